import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { entriesOf, lstat, onDisk, removeFolder } from '@signoff/core/system';
import { isCache, isCacheFolder } from '@signoff/ecosystems';
import { contentsAt, gather, writeEntry } from './contents.js';
import type { Tracker } from './tracker.js';

export function restore(tracker: Tracker, revision: Revision, paths?: readonly string[]): Promise<void> {
  const { root, store } = tracker;
  return tracker.inTurn(async () => {
    const changes = store.changes(await tracker.look(), revision, paths);
    if (changes.length === 0) return;
    const wanted = contentsAt(
      tracker,
      revision,
      changes.map((change) => change.path),
    );
    await gather(tracker, wanted);
    const obstacles = wanted.flatMap(([file]) => inTheWay(root, file));
    if (obstacles.length > 0) {
      await tracker.adopt(obstacles);
      await tracker.look();
    }
    await tracker.adopt(wanted.map(([file]) => file));

    const doomed = changes.filter(({ kind }) => kind === 'deleted').map((change) => change.path);
    for (const file of [...doomed, ...obstacles]) {
      if (tracker.reader.statUnwalked(file)) fs.unlinkSync(onDisk(path.join(root, file)));
      removeEmptyParents(root, file);
    }
    for (const [file, entry] of wanted) {
      const target = path.join(root, file);
      if (lstat(target)?.isDirectory()) removeFolder(target);
      writeEntry(tracker, file, entry, target);
    }
    await tracker.look();
  });
}

/** What has to go before `file` can be written: a file or link where it needs a folder, or a folder's files. */
function inTheWay(root: string, file: string): string[] {
  const parts = file.split('/');
  for (let depth = 1; depth < parts.length; depth++) {
    const parent = parts.slice(0, depth).join('/');
    const stats = lstat(path.join(root, parent));
    if (!stats?.isDirectory()) return stats ? [parent] : [];
  }
  const below = (folder: string): string[] =>
    entriesOf(path.join(root, folder)).flatMap((entry) =>
      entry.isDirectory() ? below(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
    );
  return lstat(path.join(root, file))?.isDirectory() ? below(file) : [];
}

function removeEmptyParents(root: string, file: string): void {
  for (let folder = path.dirname(file); folder !== '.'; folder = path.dirname(folder)) {
    const full = path.join(root, folder);
    if (!lstat(full)?.isDirectory()) return;
    // Python imports a folder that holds nothing but __pycache__ as a package.
    if (!fs.readdirSync(onDisk(full)).every((name) => isCacheFolder(name) || isCache(name))) return;
    removeFolder(full);
  }
}
