// What commands run with, apart from the files of a revision.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { isInside, listFolder, lstat, realPath } from '@signoff/core/system';
import {
  ENVIRONMENTS,
  type Variables,
  isBookkeeping,
  isCacheFolder,
  isOutput,
  isToolState,
  projectEnvironment,
} from '@signoff/ecosystems';
import { commandEnvironment, userVariables } from './commands/environment.js';
import type { Executor } from './commands/executor.js';
import { MAX_COPIED_FILES } from './copies/with-copy.js';
import { readSecretFile, variablesIn } from './files/secret-files.js';
import type { Tracker } from './snapshots/tracker.js';
import type { SetUp, WorkspaceOptions } from './workspace.js';

export function setUpOf(tracker: Tracker, executor: Executor, options: WorkspaceOptions): SetUp {
  const { root, layout, store } = tracker;
  const { passEnv = [], allowNetwork = false, writable = [], hide = [] } = options;
  const sandbox = executor.sandbox.name;
  const variables = commandEnvironment({ passEnv, network: allowNetwork || sandbox === 'none', installing: false });

  const installed = installedFolders(tracker);
  const ignored = [...store.state.outside.keys()].filter((file) => !isOutput(file, false)).toSorted();
  const identity = {
    sandbox: [sandbox, allowNetwork, writable, hide],
    root,
    variables: Object.entries(variables).toSorted(([one], [other]) => one.localeCompare(other)),
    installed: installed.map((folder) => [folder, packagesIn(folder).toSorted()]),
    shared: sharedFolders(root, variables).map((folder) => [folder, lstat(realPath(folder) ?? folder)?.ctimeMs]),
    ignored,
  };

  // A large tree's copy is an overlay on the folder itself, and every copy borrows the folders that are not watched.
  const sharesFiles = layout.files.length > MAX_COPIED_FILES || layout.unwatched.length > 0 || writable.length > 0;
  return {
    id: createHash('sha256').update(JSON.stringify(identity)).digest('hex'),
    hasChangedSince: (time) =>
      ignored.some((file) => isTouched(path.join(root, file), time)) ||
      installed.some((folder) => packagesIn(folder).some((name) => isTouched(`${folder}/${name}`, time))),
    keepsVersionsApart: sandbox === 'bubblewrap' && !allowNetwork && !sharesFiles,
    withheldVariables: userVariables((name) => !(name in variables)),
    hiddenFiles: (sandbox === 'none' ? [] : executor.hiddenFiles()).map((file) => ({
      path: file,
      variables: variablesIn(readSecretFile(path.join(root, file))),
    })),
  };
}

/** The project's own folders of dependencies, in it or outside. */
function installedFolders({ root, layout }: Tracker): string[] {
  const inside = layout.dependencies.map((folder) => path.join(root, folder));
  const active = projectEnvironment(root).programFolders.map((folder) => path.dirname(folder));
  const outside = active.filter((folder) => !isInside(root, folder));
  return [...new Set([...inside, ...outside].flatMap((folder) => realPath(folder) ?? []))];
}

/** The machine's folders of programs and packages. Installing something changes the time of one of them. */
function sharedFolders(root: string, variables: Variables): string[] {
  const lists = ['PATH', ...ENVIRONMENTS.flatMap(({ importPaths = [] }) => importPaths)];
  const listed = lists.flatMap((name) => variables[name]?.split(path.delimiter) ?? []);
  const packages = ENVIRONMENTS.flatMap((environment) => environment.sharedPackages?.(root, variables) ?? []);
  return [...listed, ...packages].filter((folder) => path.isAbsolute(folder) && !isInside(root, folder));
}

function packagesIn(folder: string): string[] {
  const names = listFolder(folder).map(({ name }) => name);
  return names.filter((name) => !isCacheFolder(name) && !isToolState(name) && !isBookkeeping(name));
}

/** Deleting or renaming a file changes the time of its folder. */
function isTouched(file: string, time: number): boolean {
  const stats = lstat(file);
  if (!stats || stats.ctimeMs > time) return true;
  return stats.isDirectory() && packagesIn(file).some((name) => isTouched(`${file}/${name}`, time));
}
