import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { fsPath, listFolder, lstat, removeFolder } from '@signoff/core/system';
import { isCache, isCacheFolder } from '@signoff/ecosystems';
import { parentsOf } from '../files/paths.js';
import { ensureStored, entriesAt, writeEntry } from './contents.js';
import type { Tracker } from './tracker.js';

export function restore(tracker: Tracker, revision: Revision, paths?: readonly string[]): Promise<void> {
  const { root, store } = tracker;
  return tracker.withLock(async () => {
    const changes = store.changes(await tracker.snapshotUnderLock(), revision, paths);
    if (changes.length === 0) return;
    const changed = changes.map((change) => change.path);
    const wanted = entriesAt(tracker, revision, changed);
    await ensureStored(tracker, wanted);
    const blocking = wanted.flatMap(([file]) => blockingFiles(root, file));
    if (blocking.length > 0) {
      await tracker.prepareWrite(blocking);
      await tracker.snapshotUnderLock();
    }
    await tracker.prepareWrite(wanted.map(([file]) => file));

    const removed = changes.filter(({ kind }) => kind === 'deleted').map((change) => change.path);
    for (const file of [...removed, ...blocking]) {
      if (tracker.reader.statUnwalked(file)) fs.unlinkSync(fsPath(path.join(root, file)));
      removeEmptyParents(root, file);
    }
    for (const [file, entry] of wanted) {
      const target = path.join(root, file);
      if (lstat(target)?.isDirectory()) removeFolder(target);
      writeEntry(tracker, file, entry, target);
    }
    await tracker.snapshotUnderLock();
  });
}

/** What has to go before `file` can be written: a file or link where it needs a folder, or a folder's files. */
function blockingFiles(root: string, file: string): string[] {
  for (const parent of parentsOf(file)) {
    const stats = lstat(path.join(root, parent));
    if (!stats?.isDirectory()) return stats ? [parent] : [];
  }
  const below = (folder: string): string[] =>
    listFolder(path.join(root, folder)).flatMap((entry) =>
      entry.isDirectory() ? below(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
    );
  return lstat(path.join(root, file))?.isDirectory() ? below(file) : [];
}

function removeEmptyParents(root: string, file: string): void {
  for (let folder = path.dirname(file); folder !== '.'; folder = path.dirname(folder)) {
    const full = path.join(root, folder);
    if (!lstat(full)?.isDirectory()) return;
    // A folder that holds nothing but caches goes too, or it could still be imported as a package.
    if (!fs.readdirSync(fsPath(full)).every((name) => isCacheFolder(name) || isCache(name))) return;
    removeFolder(full);
  }
}
