import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT } from '../../../../test/support/command.js';
import { type Files, repository } from '../../../../test/support/folder.js';
import { codingTools } from '@signoff/tools';
import { openWorkspace, type WorkspaceOptions, type WriteScope } from '@signoff/workspace';

export type Folder = ReturnType<typeof repository>;

/** Opens `repo` with a store that a later `open` shares, and takes a snapshot. */
export async function open(repo: Folder, options: WorkspaceOptions = {}) {
  const workspace = await openWorkspace(repo.root, { snapshots: path.join(repo.outside, 'store'), ...options });
  const base = await workspace.snapshot();
  const sh = (command: string | string[], more = {}) => workspace.exec(command, { timeoutMs: 150_000, ...more });
  const changed = async (from = base) =>
    (await workspace.changes(from, await workspace.snapshot())).map((change) => `${change.kind} ${change.path}`);
  /** Calls a tool as a model does. An error's message is the answer, after `ERROR: `. */
  const tools =
    (scope?: WriteScope, context = {}) =>
    (name: string, input: object) =>
      codingTools(workspace, { scope })
        .find((tool) => tool.name === name)!
        .call(input, {
          agent: 'coder',
          signal: new AbortController().signal,
          emit() {},
          report() {},
          endTurn() {},
          ...context,
        })
        .catch((error: Error) => `ERROR: ${error.message}`);
  return { repo, workspace, base, sh, changed, tools, call: tools() };
}

export const start = (files: Files = {}, options: WorkspaceOptions = {}) => open(repository(files), options);

/** Enough files that the first snapshot borrows from git instead of copying. */
export const manyFiles = (count = 220): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`many/${at % 7}/${at}.txt`, `${at}\n`]));

/** Writes a program, for the built library, that has `workspace` open on `repo`, for tests that kill it or measure it. */
export function programFor(repo: Folder, options: WorkspaceOptions, body: string) {
  const library = path.join(PROJECT, 'dist/index.js');
  const settings = JSON.stringify({ snapshots: path.join(repo.outside, 'store'), ...options });
  const program = path.join(repo.outside, 'program.mjs');
  fs.writeFileSync(
    program,
    `import { openWorkspace } from ${JSON.stringify(pathToFileURL(library).href)};
     const workspace = await openWorkspace(${JSON.stringify(repo.root)}, ${settings});
     ${body}`,
  );
  return program;
}
