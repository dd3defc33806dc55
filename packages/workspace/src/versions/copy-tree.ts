import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { isWithin, lstat, makeParents, onDisk } from '@signoff/core/system';
import { isReport } from '@signoff/ecosystems';
import { contentsAt, gather, writeEntry } from '../snapshots/contents.js';
import type { Tracker } from '../snapshots/tracker.js';

const LARGEST_COPIED = 64 * 1024 * 1024;

/** Fills `copy` with the files of `revision`, and with those on disk that no revision holds, such as build output. */
export async function copyTree(tracker: Tracker, revision: Revision, copy: string): Promise<void> {
  const { root, store, reader } = tracker;
  const made = new Set<string>();
  fs.mkdirSync(copy, { recursive: true });
  const copyFromDisk = (file: string, stats: fs.Stats): void => {
    const [source, target] = [path.join(root, file), path.join(copy, file)];
    if (!made.has(path.dirname(target))) makeParents(target);
    made.add(path.dirname(target));
    if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(onDisk(source)), onDisk(target));
    else fs.copyFileSync(onDisk(source), onDisk(target), fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
  };

  // These go first, so that a build that compares times finds its output older than the source.
  const files = contentsAt(tracker, revision, store.filesAt(revision));
  const taken = new Set(files.flatMap(([file]) => lineage(file)));
  const held = new Set(files.map(([file]) => file));
  for (const file of store.state.outside.keys()) {
    const stats = reader.statUnwalked(file);
    if (!stats || stats.size > LARGEST_COPIED || isReport(file)) continue;
    if (taken.has(file) || lineage(file).some((part) => held.has(part))) continue;
    try {
      copyFromDisk(file, stats);
    } catch {
      // An ignored file that has just gone, or cannot be read, is no part of the revision.
    }
  }
  const fromStore = files.filter(([file, entry]) => {
    const stats = reader.stat(file);
    if (!stats || reader.cached(file, stats) !== entry) return true;
    copyFromDisk(file, stats);
    return false;
  });
  await gather(tracker, fromStore);
  for (const [file, entry] of fromStore) writeEntry(tracker, file, entry, path.join(copy, file));
}

function lineage(file: string): string[] {
  return file.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));
}

/** Writes in a copy, and never through a link, which may lead back to the user's files. */
export function writeInCopy(copy: string, file: string, content: Buffer | string | null): void {
  const target = path.resolve(copy, file);
  const parents = lineage(path.relative(copy, target)).slice(0, -1);
  if (!isWithin(copy, target) || parents.some((parent) => lstat(path.join(copy, parent))?.isSymbolicLink())) {
    throw new Error(`${file} is not inside this version of the tree.`);
  }
  const old = lstat(target);
  fs.rmSync(target, { force: true });
  if (content === null) return;
  makeParents(target);
  fs.writeFileSync(target, content, old?.isFile() ? { mode: old.mode } : {});
}

/** Whether nothing is at `target`, and its folder is a real one. */
export function isFree(target: string): boolean {
  return !lstat(target) && lstat(path.dirname(target))?.isDirectory() === true;
}

export function linkIfFree(source: string, target: string): void {
  if (isFree(target)) fs.symlinkSync(source, target);
}
