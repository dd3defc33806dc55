import type { Stats } from 'node:fs';
import path from 'node:path';
import { SetupError } from '@signoff/core';
import { isCache, mattersThoughIgnored } from '@signoff/ecosystems';
import { type IndexEntry, type Repository, cleanFiles, readIndex } from '../git/repository.js';
import type { SnapshotContext } from './context.js';
import { type FileEntry, idOf, modeOnDisk, stampOf } from './file-entry.js';
import type { Layout } from './walk.js';

/** Up to this many files are simply copied. Past it, asking git which ones it already has is quicker. */
const MAX_COPIED_FILES = 200;
const MAX_GIGABYTES = 4;
const MAX_IGNORED_BYTES = 16 * 1024 * 1024;

/** Decides what the run starts with: tracked files, files that are not ignored, and ignored tests and settings. */
export async function takeFirstSnapshot(context: SnapshotContext, layout: Layout): Promise<void> {
  const { root, repository, store, reader, ignoreRules } = context;
  const asOf = Date.now();
  const index = repository ? await readIndex(root) : new Map<string, IndexEntry>();
  const borrowing = borrow(repository, index);
  const tracked = new Set(index.keys());
  for (const nested of layout.gitPaths.map((file) => path.posix.dirname(file))) {
    if (nested === '.' || layout.unwatched.includes(nested)) continue;
    for (const file of (await readIndex(path.join(root, nested))).keys()) tracked.add(`${nested}/${file}`);
  }
  const ignored = await ignoreRules.among(layout.files.filter((file) => !tracked.has(file)));

  // Lets git start on its part while this thread reads the stats.
  await new Promise(setImmediate);
  const members = new Map<string, Stats>();
  for (const file of layout.files) {
    const stats = reader.stat(file);
    if (!stats) continue;
    if (!ignored.has(file) || (mattersThoughIgnored(file) && stats.size <= MAX_IGNORED_BYTES)) members.set(file, stats);
    else store.state.outside.set(file, { stamp: stampOf(stats), ignored: true, own: true, generated: false });
  }
  for (const file of tracked) {
    const stats = members.has(file) || isCache(file) ? undefined : reader.statUnwalked(file);
    if (stats) members.set(file, stats);
  }

  const clean = await borrowing;
  const files = new Map<string, FileEntry>();
  const toCopy: [string, Stats][] = [];
  for (const [file, stats] of members) {
    if ((stats.mode & 0o044) !== 0o044) store.state.permissions.set(file, stats.mode & 0o777);
    const blob = clean.get(file);
    // A conversion of line endings changes the size, so a file of its blob's size holds its blob's bytes.
    if (blob?.size === stats.size && stats.isFile() && stats.ctimeMs < asOf) {
      const entry = `${modeOnDisk(stats)} ${idOf(blob.entry)}`;
      files.set(file, entry);
      reader.remember(file, stats, entry, asOf);
    } else toCopy.push([file, stats]);
  }
  refuseIfHuge(root, toCopy);
  for (const [file, stats] of toCopy) {
    const entry = await reader.read(file, stats);
    if (entry) files.set(file, entry);
  }
  store.state.unwatched = layout.unwatched;
  store.state.emptyFolders = new Map(layout.emptyFolders.map((folder) => [folder, false]));
  store.state.packed = toCopy.length === members.size;
  store.begin(files);
}

type Clean = Awaited<ReturnType<typeof cleanFiles>>;

async function borrow(repository: Repository | undefined, index: Map<string, IndexEntry>): Promise<Clean> {
  const nothing: Clean = new Map();
  return repository && index.size > MAX_COPIED_FILES ? cleanFiles(repository, index).catch(() => nothing) : nothing;
}

function refuseIfHuge(root: string, files: [string, Stats][]): void {
  if (files.reduce((sum, [, { size }]) => sum + size, 0) <= MAX_GIGABYTES * 2 ** 30) return;
  const [largest] = files.reduce((one, other) => (other[1].size > one[1].size ? other : one));
  throw new SetupError(
    `A snapshot of ${root} would copy more than ${MAX_GIGABYTES} GB, which is the limit; the largest file is ` +
      `${largest}. List large data in .gitignore, or work in a subfolder.`,
  );
}
