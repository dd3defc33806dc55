import path from 'node:path';
import { lstat } from '@signoff/core/system';
import type { SnapshotContext } from './context.js';
import type { Layout } from './walk.js';

interface Walks {
  /** Undefined in a process that has not looked before. */
  before: Layout | undefined;
  now: Layout;
  /** Whether an agent or a check was at work between the two. */
  byRun: boolean;
}

/** Revisions hold only files, so the user's empty folders are listed beside them. */
export function followEmptyFolders({ root, store }: SnapshotContext, { before, now, byRun }: Walks): void {
  const { emptyFolders } = store.state;
  for (const [folder, removedByRun] of emptyFolders) {
    if (lstat(path.join(root, folder))) emptyFolders.set(folder, false);
    else if (byRun || removedByRun) emptyFolders.set(folder, true);
    else emptyFolders.delete(folder);
  }
  if (byRun) return;
  for (const folder of now.emptyFolders) {
    if (!before?.folders.has(`${root}/${folder}`)) emptyFolders.set(folder, false);
  }
}
