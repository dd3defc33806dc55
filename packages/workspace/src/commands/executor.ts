import fs from 'node:fs';
import path from 'node:path';
import { redactor, secretValues } from '@signoff/core';
import { lstat, realPath } from '@signoff/core/system';
import { isTestSupport } from '@signoff/ecosystems';
import { moveCommand, moveVariables } from '../files/relocation.js';
import { scratchFolder, withScratch } from '../files/scratch.js';
import { hidingAttributes, settingLines } from '../git/secrets.js';
import { notStarted, runProcess } from '../processes/run-process.js';
import { privatePaths } from '../sandbox/private-paths.js';
import type { Confinement, Sandbox } from '../sandbox/sandbox.js';
import type { Secrets } from '../secrets.js';
import { stopBorrowing } from '../snapshots/backups.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { CommandOptions, CommandResult, WorkspaceOptions } from '../workspace.js';
import { commandEnvironment } from './environment.js';
import { neededPaths } from './needed-paths.js';
import { writablePaths } from './writable-paths.js';

interface CommandRequest extends CommandOptions {
  purpose: Confinement['purpose'];
  /** Another version of the tree, to run in instead of the workspace. */
  copy?: string;
  layers?: Confinement['layers'];
  /** For Signoff's own scripts. */
  showSecrets?: boolean;
}

const SHELL = ['/bin/bash', '/usr/bin/bash'].find((shell) => lstat(shell)) ?? '/bin/sh';

/** Keys among the tests guard nothing, and the tests need them. A .env beside the tests may well be real. */
const isFixture = (file: string): boolean =>
  isTestSupport(file) && (!/\.env\b/.test(file) || /fixture|testdata/.test(file));

/** Runs commands for a workspace, with its environment and in its sandbox. */
export class Executor {
  readonly sandbox: Sandbox;
  readonly #tracker: Tracker;
  readonly #secrets: Secrets;
  readonly #options: WorkspaceOptions;
  #temporary: string | undefined;

  constructor(tracker: Tracker, sandbox: Sandbox, secrets: Secrets, options: WorkspaceOptions) {
    this.sandbox = sandbox;
    this.#tracker = tracker;
    this.#secrets = secrets;
    this.#options = options;
  }

  async run(command: string | readonly string[], request: CommandRequest): Promise<CommandResult> {
    const { privateCopy } = this.#options;
    const { committed } = await this.#secrets.learnFromGit(privateCopy ? [privateCopy.original] : []);
    const hidden = committed.filter(({ file }) => !isFixture(file));
    if (hidden.length === 0 || request.purpose !== 'command') return this.#runRelocated(command, request);

    // To git, a tracked file that the sandbox shows as empty has lost every line, and `git diff` would list them.
    const result = await withScratch('attributes', (folder) => {
      const attributes = path.join(folder, 'attributes');
      fs.writeFileSync(attributes, hidingAttributes(hidden.map(({ file }) => file)));
      const setting = {
        GIT_CONFIG_COUNT: '1',
        GIT_CONFIG_KEY_0: 'core.attributesFile',
        GIT_CONFIG_VALUE_0: attributes,
      };
      const writable = [...(request.writable ?? []), folder];
      return this.#runRelocated(command, { ...request, writable, env: { ...setting, ...request.env } });
    });
    // Elsewhere the same lines may come from an ordinary file, such as .env.example.
    const runsGit = /\bgit\b/.test(String(command));
    return runsGit ? { ...result, output: redactor(settingLines(hidden))(result.output) } : result;
  }

  #runRelocated(command: string | readonly string[], request: CommandRequest): Promise<CommandResult> {
    const { privateCopy } = this.#options;
    if (!privateCopy) return this.#run(command, request);
    return this.#run(moveCommand(privateCopy, command), { ...request, env: moveVariables(privateCopy, request.env) });
  }

  /** The secret files that the sandbox shows to commands as empty. */
  hiddenFiles(): string[] {
    return this.#secrets.files().filter((file) => !isFixture(file));
  }

  async #run(command: string | readonly string[], request: CommandRequest): Promise<CommandResult> {
    const argv = typeof command === 'string' ? [SHELL, '-c', command] : command;
    if (argv.some((word) => word.includes('\0'))) return notStarted('it holds a NUL character');
    const { passEnv = [], allowNetwork = false } = this.#options;
    const installing = request.purpose === 'install';
    const confined = this.sandbox.name !== 'none';
    if (!confined && request.purpose !== 'check') await stopBorrowing(this.#tracker);
    const network = allowNetwork || installing || !confined;
    const env = { ...commandEnvironment({ passEnv, network, installing }), ...request.env };
    const cwd = (this.sandbox.copies === 'moved' && request.copy) || this.#tracker.root;
    const secrets = [...this.#secrets.values(), ...secretValues(process.env)];
    const start = (temporary: string): Promise<CommandResult> => {
      const confinement = {
        ...this.#paths(request, cwd),
        needed: neededPaths(this.#tracker, command, env),
        temporary,
        network,
      };
      return this.sandbox.confine({ argv, cwd, env }, confinement, (launch) => runProcess(launch, request, secrets));
    };
    // An agent finds its temporary files again in its next command. A check never sees them.
    return request.purpose === 'command'
      ? start((this.#temporary ??= scratchFolder('tmp')))
      : withScratch('tmp', start);
  }

  #paths(
    { purpose, copy, layers, showSecrets, writable = [] }: CommandRequest,
    cwd: string,
  ): Omit<Confinement, 'needed' | 'temporary' | 'network'> {
    const { root, layout, store, repository } = this.#tracker;
    const resolve = (files: readonly string[]): string[] =>
      files.flatMap((file) => realPath(path.resolve(root, file)) ?? []);

    const secrets = showSecrets ? [] : this.hiddenFiles();
    const copiedSecrets = cwd === root ? [] : secrets.map((file) => path.join(cwd, file));
    const { privateCopy } = this.#options;
    const aroundCopy = privateCopy ? [privateCopy.folder, privateCopy.original] : [];
    const gitDirs = repository ? [repository.gitDir, repository.commonDir] : [];
    return {
      root: cwd,
      copy: cwd === root ? copy : undefined,
      layers,
      purpose,
      dependencies: purpose === 'install' ? [] : resolve(layout.dependencies),
      borrowed: copy ? resolve(layout.unwatched) : [],
      readOnly: [...new Set(resolve([...layout.gitPaths, ...gitDirs, ...aroundCopy]))],
      writable: [...writable.map((folder) => path.resolve(folder)), ...writablePaths(this.#tracker, this.#options)],
      hidden: [
        ...privatePaths(purpose === 'install'),
        ...resolve([...secrets, ...copiedSecrets, ...(privateCopy?.secrets ?? []), ...(this.#options.hide ?? [])]),
        store.folder,
      ],
    };
  }
}
