// Copies of the user's ignored files. A command or a test may change or delete them, and undo then needs what they held.
import type { Stats } from 'node:fs';
import { posix } from 'node:path';
import { listInline } from '@signoff/core';
import { isBuildCache, isOutput } from '@signoff/ecosystems';
import { parentsOf } from '../files/paths.js';
import type { SnapshotContext } from './context.js';
import { idOf, stampOf } from './file-entry.js';
import type { Layout } from './walk.js';

const MAX_FILES = 2000;
const MAX_MEGABYTES = 256;
/** A file that the user's own programs keep changing is copied again before each command. */
const MAX_BYTES_IN_A_RUN = 2 ** 30;

/** Those of `files` that fit in the limits. What a build can make again comes last, and before that the deepest. */
function withinLimits({ reader }: SnapshotContext, files: readonly string[]): Map<string, Stats> {
  const ranked = files.map((file) => ({ file, rank: file.split('/').length + (isOutput(file, false) ? 100 : 0) }));
  const chosen = new Map<string, Stats>();
  let room = MAX_MEGABYTES * 2 ** 20;
  for (const { file } of ranked.sort((one, other) => one.rank - other.rank)) {
    if (chosen.size === MAX_FILES) break;
    const stats = reader.stat(file);
    if (!stats || stats.size > room) continue;
    room -= stats.size;
    chosen.set(file, stats);
  }
  return chosen;
}

/** Names what lies past the limits. `roots` are the outermost ignored paths, with a slash after a folder. */
export function warnOfUncopied(context: SnapshotContext, layout: Layout, roots: ReadonlySet<string>): void {
  const rootOf = (file: string): string | undefined =>
    [...parentsOf(file).map((folder) => `${folder}/`), file].find((name) => roots.has(name));
  const ignored = roots.size > 0 ? layout.files.filter(rootOf) : [];
  const copied = withinLimits(context, ignored);
  const folders = layout.unwatched.filter((folder) => !isBuildCache(posix.basename(folder)));
  const files = ignored.filter((file) => !copied.has(file));
  const names = [...folders.map((folder) => `${folder}/`), ...files];
  if (names.length === 0) return;
  context.warn(
    `Undo cannot bring back ${listInline(names, 5)} if a command or a test changes them. Of ignored files it keeps ` +
      `at most ${MAX_FILES.toLocaleString('en')} files and ${MAX_MEGABYTES} MB, and no other repository. ` +
      'To keep them out of reach, use --isolate.',
  );
}

export async function copyIgnoredFiles(context: SnapshotContext): Promise<void> {
  const { store, reader } = context;
  const { state } = store;
  const own = [...state.outside].flatMap(([file, record]) => (record.own ? [file] : []));
  for (const [file, stats] of withinLimits(context, own)) {
    const record = state.outside.get(file)!;
    if (record.entry !== undefined) continue;
    if (state.copiedBytes + stats.size > MAX_BYTES_IN_A_RUN) {
      context.warn(`Undo can no longer bring back ${file}: it keeps changing, and the run's copies have reached 1 GB.`);
      continue;
    }
    record.entry = await reader.read(file, stats);
    state.copiedBytes += stats.size;
    if ((stats.mode & 0o044) !== 0o044) state.permissions.set(file, stats.mode & 0o777);
  }
}

/** Frees the copies of ignored files that the run has left as they were. A resumed run takes them again. */
export function dropUnneededCopies({ store, reader }: SnapshotContext): void {
  const { state } = store;
  const unneeded = new Set<string>();
  for (const [file, record] of state.outside) {
    if (!record.entry || record.overwritten || record.stamp !== stampOf(reader.stat(file))) continue;
    unneeded.add(idOf(record.entry));
    record.entry = undefined;
  }
  if (unneeded.size === 0) return;
  // Contents are stored once, so another file may need the same.
  const needed = [
    ...store.base.values(),
    ...state.originals.values(),
    ...state.superseded.map(([, entry]) => entry),
    ...[...state.outside.values()].map(({ entry }) => entry),
    ...store.revisions().flatMap((revision) => [...store.deltaOf(revision).values()]),
  ];
  for (const entry of needed) if (entry) unneeded.delete(idOf(entry));
  state.copiedBytes = 0;
  store.save();
  reader.forget();
  for (const id of unneeded) store.blobs.remove(id);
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
