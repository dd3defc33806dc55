import fs from 'node:fs';

import { type Revision, SetupError } from '@signoff/core';
import { lstat, makeParents, replaceFile } from '@signoff/core/system';
import { type Entry, MODE, idOf, modeOf } from './entry.js';
import type { Sources } from './first-snapshot.js';

/** Makes sure that the store itself holds these files' contents. */
export async function gather({ store, reader }: Sources, files: readonly (readonly [string, Entry])[]): Promise<void> {
  const missing = (): (readonly [string, Entry])[] => files.filter(([, entry]) => !store.blobs.has(idOf(entry)));
  // A borrowed file is usually still on disk, also when the user's repository is gone.
  for (const [file] of missing()) {
    const stats = reader.statUnwalked(file);
    if (stats) await reader.read(file, stats);
  }
  await store.blobs.fetch(missing().map(([, entry]) => idOf(entry)));
  const [lost] = missing();
  if (!lost) return;
  throw new SetupError(
    `The earlier contents of ${lost[0]} were in a git commit that is no longer there. Fetch that commit, then try again.`,
  );
}

export function contentOf({ store }: Sources, entry: Entry): Buffer {
  return fs.readFileSync(store.blobs.fileOf(idOf(entry)));
}

/** Writes a gathered entry to `target`. A file that is there keeps its permissions, but for the executable bits. */
export function writeEntry(sources: Sources, file: string, entry: Entry, target: string): void {
  const existing = lstat(target);
  const plain = existing?.isFile() ? existing.mode & 0o777 : (sources.store.state.permissions.get(file) ?? 0o644);
  const executable = plain & 0o100 ? plain : plain | ((plain & 0o444) >> 2);
  makeParents(target);
  replaceFile(target, (temporary) => {
    if (modeOf(entry) === MODE.link) return fs.symlinkSync(contentOf(sources, entry), temporary);
    fs.copyFileSync(sources.store.blobs.fileOf(idOf(entry)), temporary, fs.constants.COPYFILE_FICLONE);
    fs.chmodSync(temporary, modeOf(entry) === MODE.program ? executable : plain & 0o666);
  });
}

/** Those of `files` that `revision` has, with their entries. */
export function contentsAt({ store }: Sources, revision: Revision, files: readonly string[]): [string, Entry][] {
  return files.flatMap((file): [string, Entry][] => {
    const entry = store.entryAt(revision, file);
    return entry ? [[file, entry]] : [];
  });
}
