import { existsSync } from 'node:fs';
import path from 'node:path';
import { findProgram } from '@signoff/core/system';
import { projectEnvironment, type Project, type RevisionFiles } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';
import { inFolder } from './command-line.js';

const PROBE_TIMEOUT_MS = 60_000;

/** A folder of the workspace as detection sees it. `revision` has the files of the whole workspace. */
export function projectOf(workspace: Workspace, revision: RevisionFiles, folder = '.'): Project {
  const root = path.join(workspace.root, folder);
  const prefix = folder === '.' ? '' : `${folder}/`;
  return {
    root,
    files: revision.files.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length)),
    has: (file) => revision.has(prefix + file),
    text: (file) => revision.text(prefix + file),
    installed: (file) => existsSync(path.join(root, file)),
    async succeeds(command) {
      const { exitCode } = await workspace.exec(inFolder(folder, command), { timeoutMs: PROBE_TIMEOUT_MS });
      return exitCode === 0;
    },
    hasProgram(name) {
      const own = [root, workspace.root].flatMap((each) => projectEnvironment(each).programFolders);
      return findProgram(name, [...own, process.env.PATH].join(path.delimiter)) !== undefined;
    },
    hasNetwork: workspace.sandbox === 'none' || workspace.options.allowNetwork === true,
    inFolder: (inner) => projectOf(workspace, revision, prefix + inner),
  };
}
