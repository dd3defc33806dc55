import fs from 'node:fs';
import path from 'node:path';
import { isInside, listFolder, realPath } from '@signoff/core/system';
import { ENVIRONMENTS, type MovedCopy, isBuildCache, isOutput } from '@signoff/ecosystems';
import type { Tracker } from '../snapshots/tracker.js';
import type { Relocation, TreeCopy } from '../workspace.js';
import { type CopyRequest, copyTree, fileAccess, isFree, linkIfFree } from './copy-tree.js';
import { moveCommand, moveVariables } from '../files/relocation.js';

/** A copy at a path of its own, arranged so that nothing in it leads back to the workspace's code. */
export async function movedCopy({ tracker, executor, revision, scratch, without }: CopyRequest): Promise<TreeCopy> {
  const moved = planMove(tracker, scratch, tracker.layout.dependencies);
  const { copy } = moved;
  await copyTree(tracker, revision, copy, without);
  redirectLinks(moved);
  const relocation = borrowSurroundings(tracker, moved);
  const exec: TreeCopy['exec'] = (command, options) => {
    const env = moveVariables(relocation, options.env);
    return executor.run(moveCommand(relocation, command), { ...options, env, purpose: 'check', copy });
  };
  return { ...fileAccess(tracker, copy), root: copy, exec };
}

/** Gives a copy of the files all else that its code needs in order to run. */
export function borrowSurroundings(tracker: Tracker, moved: MovedCopy): Relocation {
  lendUnrecordedFolders(tracker, moved);
  lendOuterFolders(tracker, moved);
  const importFirst = ENVIRONMENTS.map((environment) => environment.redirectImports?.(moved) ?? {});
  return { original: moved.original, copy: moved.copy, importFirst };
}

/**
 * The copy keeps the workspace's place in its repository, as a project may refer to the folders above it. `shared` are
 * the folders of installed dependencies that it will borrow.
 */
export function planMove({ root, repository }: Tracker, scratch: string, shared: readonly string[]): MovedCopy {
  const top = repository?.top ?? root;
  const copy = path.join(scratch, 'tree', path.basename(top), path.relative(top, root));
  const installed = shared.flatMap((folder) => realPath(path.join(root, folder)) ?? []);
  const counterpart = (file: string): string => {
    const isOwnCode = isInside(root, file) && !installed.some((folder) => isInside(folder, file));
    return isOwnCode ? copy + file.slice(root.length) : file;
  };
  return { original: root, copy, installed, scratch, counterpart };
}

/** Corrects the tree's own links: absolute ones would lead to the user's files, and those that leave it to nothing. */
export function redirectLinks(moved: MovedCopy, folder = ''): void {
  for (const entry of listFolder(path.join(moved.copy, folder))) {
    if (entry.isDirectory()) redirectLinks(moved, path.join(folder, entry.name));
    if (!entry.isSymbolicLink()) continue;
    const link = path.join(moved.copy, folder, entry.name);
    const target = fs.readlinkSync(link);
    const destination = moved.counterpart(path.resolve(moved.original, folder, target));
    if (destination === path.resolve(moved.copy, folder, target)) continue;
    fs.unlinkSync(link);
    fs.symlinkSync(destination, link);
  }
}

/** Gives the copy what no revision holds: installed dependencies and large ignored folders. */
function lendUnrecordedFolders({ root, layout }: Tracker, moved: MovedCopy): void {
  for (const folder of layout.dependencies) lend(path.join(root, folder), path.join(moved.copy, folder), moved);
  for (const folder of layout.unwatched) {
    const source = path.join(root, folder);
    const target = path.join(moved.copy, folder);
    const name = path.basename(folder);
    // Through a link, a build would overwrite the user's own output. Its caches it can make again.
    if (!isOutput(`${folder}/`, true)) linkIfFree(source, target);
    else if (!isBuildCache(name) && !name.startsWith('.')) {
      fs.cpSync(source, target, { recursive: true, force: false, verbatimSymlinks: true });
    }
  }
}

/** Where the workspace is a subfolder of a repository, surrounds the copy with the rest of it. */
function lendOuterFolders({ root, repository }: Tracker, moved: MovedCopy): void {
  let source = root;
  let target = moved.copy;
  while (repository && source !== repository.top && isInside(repository.top, source)) {
    source = path.dirname(source);
    target = path.dirname(target);
    for (const { name } of listFolder(source)) {
      // Git reads no ignore rules or attributes through a link.
      if (/^\.git(ignore|attributes)$/.test(name)) fs.copyFileSync(path.join(source, name), path.join(target, name));
      else if (name !== '.git') lend(path.join(source, name), path.join(target, name), moved);
    }
  }
}

function lend(source: string, target: string, moved: MovedCopy): void {
  if (!isFree(target)) return;
  const isLent = ENVIRONMENTS.some((environment) => environment.lendDependencies?.(source, target, moved));
  if (!isLent) fs.symlinkSync(source, target);
}
