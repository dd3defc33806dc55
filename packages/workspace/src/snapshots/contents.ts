import fs from 'node:fs';
import path from 'node:path';
import { type Revision, SetupError } from '@signoff/core';
import { lstat, makeParentFolders, replaceFile } from '@signoff/core/system';
import { parentsOf } from '../files/paths.js';
import type { SnapshotContext } from './context.js';
import { type FileEntry, type FileList, MODE, idOf, modeOf } from './file-entry.js';

/** Makes sure that the store itself holds these files' contents. */
export async function ensureStored({ store, reader }: SnapshotContext, files: FileList): Promise<void> {
  const missing = (): FileList => files.filter(([, entry]) => !store.blobs.has(idOf(entry)));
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

export function contentOf({ store }: SnapshotContext, entry: FileEntry): Buffer {
  return fs.readFileSync(store.blobs.fileOf(idOf(entry)));
}

/** Writes a stored entry to `target`, with the permissions of the file that it replaces, but for the executable bits. */
export function writeEntry(
  context: SnapshotContext,
  file: string,
  entry: FileEntry,
  target: string,
  existing = lstat(target),
): void {
  const plain = existing?.isFile() ? existing.mode & 0o777 : (context.store.state.permissions.get(file) ?? 0o644);
  const executable = plain & 0o100 ? plain : plain | ((plain & 0o444) >> 2);
  makeParentFolders(target);
  replaceFile(target, (temporary) => {
    if (modeOf(entry) === MODE.link) return fs.symlinkSync(contentOf(context, entry), temporary);
    fs.copyFileSync(context.store.blobs.fileOf(idOf(entry)), temporary, fs.constants.COPYFILE_FICLONE);
    fs.chmodSync(temporary, modeOf(entry) === MODE.program ? executable : plain & 0o666);
  });
}

/** Copies stored files to a new folder outside the workspace, where the user can open them. Returns that folder. */
export async function keep(context: SnapshotContext, files: FileList): Promise<string | undefined> {
  if (files.length === 0) return undefined;
  await ensureStored(context, files);
  const folder = context.newKeptFolder();
  for (const [file, entry] of files) writeEntry(context, file, entry, freeName(folder, file));
  return folder;
}

/** A second version of a file, or one whose path is taken by another, goes into a subfolder. */
function freeName(folder: string, file: string): string {
  const isTaken =
    lstat(path.join(folder, file)) ??
    parentsOf(file).some((parent) => lstat(path.join(folder, parent))?.isDirectory() === false);
  return isTaken ? freeName(fs.mkdtempSync(path.join(folder, 'other-version-')), file) : path.join(folder, file);
}

/** Those of `files` that `revision` has, with their entries. */
export function entriesAt({ store }: SnapshotContext, revision: Revision, files: readonly string[]): FileList {
  return files.flatMap((file): FileList => {
    const entry = store.entryAt(revision, file);
    return entry ? [[file, entry]] : [];
  });
}
