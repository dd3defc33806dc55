// Putting files back as they were.
import fs from 'node:fs';
import path from 'node:path';
import { type Revision, SetupError, messageOf } from '@signoff/core';
import { errorCode, fsPath, listFolder, lstat, realPath, removeFolder } from '@signoff/core/system';
import { isCache, isCacheFolder } from '@signoff/ecosystems';
import { parentsOf } from '../files/paths.js';
import { FileTransaction } from '../files/transaction.js';
import { ensureStored, keep, writeEntry } from './contents.js';
import type { FileList, FileState } from './file-entry.js';
import { fileHistories, namesOf, stepsSince } from './history.js';
import type { Tracker } from './tracker.js';

/** The state that each of some files is to have. */
export type Wanted = Map<string, FileState>;

export function restore(tracker: Tracker, revision: Revision, paths?: readonly string[]): Promise<void> {
  return tracker.withLock(async () => {
    const wanted = differences(tracker, await tracker.snapshotUnderLock(), revision, paths);
    const { history } = tracker.store.state;
    const before = history.length;
    // A run goes on in a fresh clone this way. That the clone lacked the run's work is no edit of the user's.
    const reverses = history.at(-1)?.cause === 'user' && history.at(-2)?.revision === revision;
    await writeFiles(tracker, wanted);
    if (!reverses || tracker.store.state.latest !== revision) return;
    history.length = before - 1;
    tracker.store.save();
  });
}

/** Restores `paths`, and tells the user where what they held is kept. */
export function overrule(tracker: Tracker, revision: Revision, paths: readonly string[]): Promise<void> {
  return tracker.withLock(async () => {
    await keepAndWrite(tracker, differences(tracker, await tracker.snapshotUnderLock(), revision, paths));
  });
}

/** Takes back the agents' changes since `revision`, and leaves everyone else's. Returns the files that it wrote. */
export function takeBack(tracker: Tracker, revision: Revision, paths?: readonly string[]): Promise<string[]> {
  const { store } = tracker;
  return tracker.withLock(async () => {
    const now = await tracker.snapshotUnderLock();
    const wanted = differences(tracker, now, revision, paths);
    const histories = await fileHistories(tracker, stepsSince(tracker, revision), paths);
    for (const [file, { withoutRun }] of histories) {
      if (withoutRun === store.entryAt(now, file)) wanted.delete(file);
      else wanted.set(file, withoutRun);
    }
    // Where an agent takes back files that only its file tools have written, no save of the user's can be in them.
    const isOnlyAgents = (file: string): boolean =>
      histories.get(file)?.changes.every(({ byFileTool }) => byFileTool) ?? false;
    const overwritten = await inTheWayOf(tracker, wanted);
    if (paths && overwritten.every(([file]) => isOnlyAgents(file))) await writeFiles(tracker, wanted);
    else await keepAndWrite(tracker, wanted);
    return [...wanted.keys()].sort();
  });
}

function differences({ store }: Tracker, now: Revision, revision: Revision, paths?: readonly string[]): Wanted {
  const files = store.changes(now, revision, paths).map((change) => change.path);
  return new Map(files.map((file) => [file, store.entryAt(revision, file)]));
}

async function keepAndWrite(tracker: Tracker, wanted: Wanted): Promise<void> {
  const overwritten = await inTheWayOf(tracker, wanted);
  const folder = await keep(tracker, overwritten);
  if (folder) tracker.warn(`Changes to ${namesOf(overwritten)} were taken back. What was there is kept in ${folder}`);
  await writeFiles(tracker, wanted);
}

/** The files on disk that writing `wanted` would replace or remove. Their contents are put in the store. */
export async function inTheWayOf({ root, reader }: Tracker, wanted: Wanted): Promise<FileList> {
  const found: FileList = [];
  for (const file of new Set([...wanted.keys(), ...blockingFiles(root, wanted)])) {
    const stats = reader.statUnwalked(file);
    const entry = stats && (await reader.read(file, stats));
    if (entry) found.push([file, entry]);
  }
  return found;
}

interface Extras {
  /** Those of the files that are to stay out of revisions. */
  unrecorded?: ReadonlySet<string>;
  /** Empty folders to make. */
  folders?: readonly string[];
}

/** Writes all the files or none. Only for use inside `withLock`, after a snapshot. */
export async function writeFiles(tracker: Tracker, wanted: Wanted, extras: Extras = {}): Promise<void> {
  const { root, store, reader } = tracker;
  const { unrecorded = new Set(), folders = [] } = extras;
  if (wanted.size + folders.length === 0) return;
  const written = [...wanted].filter((pair): pair is FileList[number] => pair[1] !== undefined);
  const blocking = blockingFiles(root, wanted);
  const removed = [...new Set([...wanted.keys(), ...blocking])].filter((file) => !wanted.get(file));
  await ensureStored(tracker, written);
  await tracker.prepareWrite([...wanted.keys(), ...blocking].filter((file) => !unrecorded.has(file) && !isCache(file)));
  store.state.saved = store.state.saved.filter((file) => !wanted.has(file));

  let current = '';
  try {
    FileTransaction.run((transaction) => {
      for (current of removed) if (reader.statUnwalked(current)) transaction.remove(path.join(root, current));
      for (const [file, entry] of written) {
        current = file;
        const target = path.join(root, file);
        transaction.write(target, (temporary) => writeEntry(tracker, file, entry, temporary, lstat(target)));
      }
      for (current of folders) transaction.makeFolder(path.join(root, current));
    });
    for (const file of removed) removeEmptyParents(tracker, file);
  } catch (error) {
    throw new SetupError(
      `No file was changed, because ${current} cannot be written (${errorCode(error) ?? messageOf(error)}). ` +
        'Check its folder and the free space, then try again.',
    );
  } finally {
    tracker.restamp(unrecorded);
    await tracker.snapshotUnderLock();
  }
}

/** What has to go before the files can be written: a file or link where one needs a folder, or a folder's files. */
export function blockingFiles(root: string, wanted: Wanted): string[] {
  const below = (folder: string): string[] =>
    listFolder(path.join(root, folder)).flatMap((entry) =>
      entry.isDirectory() ? below(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
    );
  return [...wanted].flatMap(([file, entry]) => {
    if (!entry) return [];
    for (const parent of parentsOf(file)) {
      const stats = lstat(path.join(root, parent));
      if (!stats?.isDirectory()) return stats ? [parent] : [];
    }
    return lstat(path.join(root, file))?.isDirectory() ? below(file) : [];
  });
}

function removeEmptyParents({ root, store }: Tracker, file: string): void {
  for (const folder of parentsOf(file).toReversed()) {
    const full = path.join(root, folder);
    if (store.state.emptyFolders.has(folder) || realPath(full) !== full || !lstat(full)?.isDirectory()) return;
    // A folder that holds nothing but caches goes too, or it could still be imported as a package.
    if (!fs.readdirSync(fsPath(full)).every((name) => isCacheFolder(name) || isCache(name))) return;
    try {
      removeFolder(full);
    } catch {
      return; // The files are as they should be, and an empty folder does no harm.
    }
  }
}
