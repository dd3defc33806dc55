import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, isWithin, lstat, realPath } from '@signoff/core/system';
import { isOutput, isToolState } from '@signoff/ecosystems';
import type { Tracker } from '../snapshots/tracker.js';
import { SITE_CUSTOMIZE } from './python-imports.js';

export interface Places {
  copy: string;
  /** Stands for the top of the repository, of which the workspace may be a subfolder. */
  top: string;
  /** A new folder, to go on PYTHONPATH. */
  hooks: string;
}

/** Gives the copy's counterpart of a real path in the workspace's own code, and any other path as it is. */
type Move = (real: string) => string;

/** Makes a copy work at its own path. Installed packages are linked to, and links to the workspace's code are bent. */
export function relocate(tracker: Tracker, { top, copy, hooks }: Places): void {
  const { root, repository, layout } = tracker;
  const installed = layout.dependencies.flatMap((folder) => realPath(path.join(root, folder)) ?? []);
  const move: Move = (real) =>
    isWithin(root, real) && !installed.some((folder) => isWithin(folder, real)) ? copy + real.slice(root.length) : real;
  const lend = (source: string, target: string): void =>
    path.basename(source) === 'node_modules' ? mirror(source, target, move) : linkIfAbsent(source, target);

  bendLinks(root, copy, move);
  for (const folder of layout.dependencies) lend(path.join(root, folder), path.join(copy, folder));
  for (const folder of layout.unwatched) {
    const [source, target] = [path.join(root, folder), path.join(copy, folder)];
    // Through a link, a build would overwrite the user's own output. Its caches it can make again.
    if (!isOutput(`${folder}/`, true)) linkIfAbsent(source, target);
    else if (!/(^|\/)(target|\.[^/]+)$/.test(folder)) {
      fs.cpSync(source, target, { recursive: true, force: false, verbatimSymlinks: true });
    }
  }
  const realTop = repository?.top ?? root;
  for (let folder = path.dirname(root); realTop !== root && isWithin(realTop, folder); folder = path.dirname(folder)) {
    const here = top + folder.slice(realTop.length);
    for (const { name } of entriesOf(folder)) if (name !== '.git') lend(path.join(folder, name), path.join(here, name));
    if (folder === realTop) break;
  }
  fs.mkdirSync(hooks);
  fs.writeFileSync(path.join(hooks, 'sitecustomize.py'), SITE_CUSTOMIZE);
  fs.writeFileSync(path.join(hooks, 'places.json'), JSON.stringify([root, copy, installed]));
}

const isFree = (target: string): boolean => !lstat(target) && lstat(path.dirname(target))?.isDirectory() === true;

export function linkIfAbsent(source: string, target: string): void {
  if (isFree(target)) fs.symlinkSync(source, target);
}

/** A node_modules of one link for each package. */
function mirror(source: string, target: string, move: Move): void {
  if (!isFree(target)) return;
  fs.mkdirSync(target);
  for (const entry of entriesOf(source)) {
    const [from, to] = [path.join(source, entry.name), path.join(target, entry.name)];
    if (entry.name.startsWith('@') || entry.name === '.bin') mirror(from, to, move);
    // pnpm's launchers find their packages relative to themselves.
    else if (path.basename(source) === '.bin' && entry.isFile()) fs.copyFileSync(from, to);
    else if (!isToolState(entry.name)) linkIfAbsent(move(destinationOf(from)), to);
  }
}

/** Also for a link to a file that only the other version has. */
function destinationOf(file: string): string {
  const real = realPath(file);
  if (real || !lstat(file)?.isSymbolicLink()) return real ?? file;
  return path.resolve(realPath(path.dirname(file)) ?? '/', fs.readlinkSync(file));
}

/** Mends the tree's own links: absolute ones would lead to the user's files, and those that leave it to nothing. */
function bendLinks(root: string, copy: string, move: Move, folder = ''): void {
  for (const entry of entriesOf(path.join(copy, folder))) {
    const link = path.join(copy, folder, entry.name);
    if (entry.isDirectory()) bendLinks(root, copy, move, path.join(folder, entry.name));
    if (!entry.isSymbolicLink()) continue;
    const destination = move(path.resolve(root, folder, fs.readlinkSync(link)));
    if (destination === path.resolve(copy, folder, fs.readlinkSync(link))) continue;
    fs.unlinkSync(link);
    fs.symlinkSync(destination, link);
  }
}
