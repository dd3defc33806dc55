import { isOutput } from '@signoff/ecosystems';
import type { SnapshotContext } from './context.js';
import { idOf } from './file-entry.js';

const MAX_FILES = 2000;
const MAX_BYTES = 256 * 1024 * 1024;

/** A command may change or delete the user's ignored files, and undo then needs what they held. */
export async function copyIgnoredFiles({ store: { state }, reader }: SnapshotContext): Promise<void> {
  let room = MAX_BYTES;
  const own = [...state.outside].filter(([, record]) => record.own);
  const ranked = own.map(([file, record]) => ({
    file,
    record,
    rank: file.split('/').length + (isOutput(file, true) ? 100 : 0),
  }));
  for (const { file, record } of ranked.sort((one, other) => one.rank - other.rank).slice(0, MAX_FILES)) {
    const stats = reader.stat(file);
    if (!stats || stats.size > room) continue;
    room -= stats.size;
    record.entry ??= await reader.read(file, stats);
    if ((stats.mode & 0o044) !== 0o044) state.permissions.set(file, stats.mode & 0o777);
  }
}

/** Call before anything that could destroy the user's repository, from which the first snapshot may borrow. */
export async function stopBorrowing({ store }: SnapshotContext): Promise<void> {
  if (store.state.packed) return;
  // Packing fails when the user has pruned some of the contents since. What is left is then fetched one by one.
  const ids = [...store.base.values()].map(idOf);
  await store.blobs.pack(ids).catch(() => store.blobs.fetch(ids));
  store.state.packed = true;
  store.save();
}
