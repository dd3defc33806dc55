import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { SetupError, messageOf } from '@signoff/core';
import { isInside, lstat, realPath } from '@signoff/core/system';
import { scratchFolder } from './files/scratch.js';
import { requireGit } from './git/git.js';
import { findRepository } from './git/repository.js';
import { LocalWorkspace } from './local-workspace.js';
import { chooseSandbox } from './sandbox/choose.js';
import { Tracker } from './snapshots/tracker.js';
import type { Workspace, WorkspaceOptions } from './workspace.js';

/** Opens a folder for a team to work in. There is nothing to close. */
export async function openWorkspace(folder: string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const root = rootOf(folder);
  if (process.platform === 'win32') throw new SetupError('Signoff needs a POSIX system. On Windows, run it in WSL.');
  requireGit();
  if (![undefined, 'auto', 'required', 'off'].includes(options.sandbox)) {
    throw new SetupError(`"${options.sandbox}" is not a sandbox setting. Use auto, required or off.`);
  }
  const store = options.snapshots === undefined ? scratchFolder('snapshots') : makeStore(options.snapshots, root);
  const [tracker, { sandbox, warnings }] = await Promise.all([
    track(root, store, options),
    chooseSandbox(options, store, root),
  ]);
  return new LocalWorkspace(tracker, sandbox, warnings, options);
}

async function track(root: string, store: string, { privateCopy }: WorkspaceOptions): Promise<Tracker> {
  const tracker = new Tracker(root, store, await findRepository(root), !privateCopy);
  await tracker.firstWalk();
  return tracker;
}

function rootOf(folder: string): string {
  const root = realPath(path.resolve(folder));
  if (!root) throw new SetupError(`There is no folder ${folder}. Check the path, or create the folder first.`);
  if (!lstat(root)?.isDirectory()) throw new SetupError(`${folder} is a file. Name the project's folder instead.`);
  if (isInside(root, realPath(homedir()) ?? '/') && !lstat(path.join(root, '.git'))) {
    throw new SetupError(`${root} holds your whole home folder. Name a project's folder instead.`);
  }
  return root;
}

function makeStore(folder: string, root: string): string {
  const refuseInside = (store: string): string => {
    if (!isInside(root, store)) return store;
    throw new SetupError(`Snapshots cannot be kept in ${folder}, inside the workspace. Point SIGNOFF_HOME elsewhere.`);
  };
  const store = refuseInside(path.resolve(folder));
  try {
    fs.mkdirSync(store, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new SetupError(`Snapshots cannot be kept in ${folder}: ${messageOf(error)}. Point SIGNOFF_HOME elsewhere.`);
  }
  return refuseInside(fs.realpathSync(store));
}
