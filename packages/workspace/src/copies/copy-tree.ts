import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { fsPath, isInside, lstat, makeParentFolders } from '@signoff/core/system';
import { isReport } from '@signoff/ecosystems';
import type { Executor } from '../commands/executor.js';
import { globIn, readFileIn } from '../files/folder-reader.js';
import { parentsOf } from '../files/paths.js';
import { ensureStored, entriesAt, writeEntry } from '../snapshots/contents.js';
import type { FileList } from '../snapshots/file-entry.js';
import { emptyFolders } from '../snapshots/loose-files.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { TreeCopy, VersionOptions } from '../workspace.js';

export const MAX_UNRECORDED_BYTES = 64 * 1024 * 1024;

export interface CopyRequest extends VersionOptions {
  tracker: Tracker;
  executor: Executor;
  revision: Revision;
  /** An empty folder that lasts as long as the copy. */
  scratch: string;
}

type CopyFromDisk = (file: string, stats: fs.Stats) => void;

/** Fills `copy` with the files of `revision`, and with those on disk that no revision holds, such as build output. */
export async function copyTree(
  tracker: Tracker,
  revision: Revision,
  copy: string,
  without: readonly string[] = [],
): Promise<void> {
  const { root, store, reader } = tracker;
  fs.mkdirSync(copy, { recursive: true });
  const leftOut = new Set(without);
  const copyFromDisk = diskCopier(root, copy);
  const files = store.filesAt(revision).filter((file) => !leftOut.has(file));
  // These go first, so that a build that compares times finds its output older than the source.
  copyUnrecorded(tracker, files, (file, stats) => leftOut.has(file) || copyFromDisk(file, stats));

  const fromStore: FileList = [];
  for (const [file, entry] of entriesAt(tracker, revision, files)) {
    const stats = reader.stat(file);
    if (stats && reader.cached(file, stats) === entry) copyFromDisk(file, stats);
    else fromStore.push([file, entry]);
  }
  await ensureStored(tracker, fromStore);
  for (const [file, entry] of fromStore) writeEntry(tracker, file, entry, path.join(copy, file));
  for (const folder of emptyFolders(tracker)) if (!leftOut.has(folder)) makeFolderIfFree(copy, folder);
}

/** Does nothing where the revision has a file or a link in the way, or lacks the folder above. */
function makeFolderIfFree(copy: string, folder: string): void {
  const isInRealFolders = parentsOf(folder).every((parent) => lstat(path.join(copy, parent))?.isDirectory());
  if (isInRealFolders && !lstat(path.join(copy, folder))) fs.mkdirSync(fsPath(path.join(copy, folder)));
}

function diskCopier(root: string, copy: string): CopyFromDisk {
  const made = new Set<string>();
  return (file, stats) => {
    const source = fsPath(path.join(root, file));
    const target = path.join(copy, file);
    if (!made.has(path.dirname(target))) makeParentFolders(target);
    made.add(path.dirname(target));
    if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), fsPath(target));
    else fs.copyFileSync(source, fsPath(target), fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
  };
}

/** Leaves out whatever would be in the way of the revision's own files, which are `recorded`. */
function copyUnrecorded({ store, reader }: Tracker, recorded: readonly string[], copyFromDisk: CopyFromDisk): void {
  const files = new Set(recorded);
  const folders = new Set(recorded.flatMap(parentsOf));
  for (const file of store.state.outside.keys()) {
    const stats = reader.statUnwalked(file);
    if (!stats || stats.size > MAX_UNRECORDED_BYTES || isReport(file)) continue;
    if (files.has(file) || folders.has(file) || parentsOf(file).some((parent) => files.has(parent))) continue;
    try {
      copyFromDisk(file, stats);
    } catch {
      // An ignored file that has just gone, or cannot be read, is no part of the revision.
    }
  }
}

/** Reads and writes the files of a copy in the folder `copy`. What it borrows is read from the workspace. */
export function fileAccess({ root, layout }: Tracker, copy: string): Omit<TreeCopy, 'root' | 'exec'> {
  const borrowed = [...layout.dependencies, ...layout.unwatched];
  return {
    readFile(file) {
      const isBorrowed = borrowed.some((folder) => isInside(folder, path.normalize(file)));
      return readFileIn(isBorrowed && !lstat(path.join(copy, file)) ? root : copy, file);
    },
    glob: (pattern) => globIn(copy, pattern),
    writeFile: async (file, content) => writeInCopy(copy, file, content),
  };
}

/** Never writes through a link, which may lead back to the user's files. */
function writeInCopy(copy: string, file: string, content: Buffer | string | null): void {
  const target = path.resolve(copy, file);
  const parents = parentsOf(path.relative(copy, target));
  if (!isInside(copy, target) || parents.some((parent) => lstat(path.join(copy, parent))?.isSymbolicLink())) {
    throw new Error(`${file} is not inside this version of the tree.`);
  }
  const old = lstat(target);
  fs.rmSync(target, { force: true });
  if (content === null) return;
  makeParentFolders(target);
  fs.writeFileSync(target, content, old?.isFile() ? { mode: old.mode } : {});
}

/** Whether nothing is at `target`, and its folder is a real one. */
export function isFree(target: string): boolean {
  return !lstat(target) && lstat(path.dirname(target))?.isDirectory() === true;
}

export function linkIfFree(source: string, target: string): void {
  if (isFree(target)) fs.symlinkSync(source, target);
}
