import { idOf } from './entry.js';
import type { Sources } from './first-snapshot.js';
import { isOutput } from '@signoff/ecosystems';

const MOST_COPIED = { files: 2000, bytes: 256 * 1024 * 1024 };

/** A command may change or delete the user's ignored files, and undo then needs what they held. */
export async function copyIgnoredFiles({ store: { state }, reader }: Sources): Promise<void> {
  let room = MOST_COPIED.bytes;
  const own = [...state.outside].filter(([, outsider]) => outsider.own);
  const ranked = own.map(([file, outsider]) => ({
    file,
    outsider,
    rank: file.split('/').length + (isOutput(file, true) ? 100 : 0),
  }));
  for (const { file, outsider } of ranked.sort((one, other) => one.rank - other.rank).slice(0, MOST_COPIED.files)) {
    const stats = reader.stat(file);
    if (!stats || stats.size > room) continue;
    room -= stats.size;
    outsider.entry ??= await reader.read(file, stats);
    if ((stats.mode & 0o044) !== 0o044) state.permissions.set(file, stats.mode & 0o777);
  }
}

/** Call before anything that could destroy the user's repository, from which the first snapshot may borrow. */
export async function stopBorrowing({ store }: Sources): Promise<void> {
  if (store.state.packed) return;
  // Packing fails when the user has pruned some of the contents since. What is left is then fetched one by one.
  const ids = [...store.base.values()].map(idOf);
  await store.blobs.pack(ids).catch(() => store.blobs.fetch(ids));
  store.state.packed = true;
  store.save();
}
