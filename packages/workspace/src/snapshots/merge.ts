import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { listFolder, lstat } from '@signoff/core/system';
import { parentsOf } from '../files/paths.js';
import { withScratch } from '../files/scratch.js';
import { tryGit } from '../git/git.js';
import { contentOf, ensureStored, entriesAt } from './contents.js';
import type { SnapshotContext } from './context.js';
import { type FileState, MODE, idOf, modeOf } from './file-entry.js';

/** The step from one revision to another, in any store. */
export interface Change {
  source: SnapshotContext;
  from: Revision;
  to: Revision;
}

export interface Merge {
  /** With the change in it, but for the conflicts, which are as they were. It is in the store, and not on disk. */
  revision: Revision;
  /** Files that both sides changed, in ways that fit together. */
  merged: string[];
  conflicts: string[];
}

/** Undefined when the edits overlap, or the file is binary. */
function mergeLines(ours: Buffer, base: Buffer, theirs: Buffer): Promise<Buffer | undefined> {
  return withScratch('merge', async (scratch) => {
    for (const [name, content] of Object.entries({ ours, base, theirs })) {
      fs.writeFileSync(path.join(scratch, name), content);
    }
    const { exitCode, stdout } = await tryGit(['merge-file', '--stdout', 'ours', 'base', 'theirs'], { cwd: scratch });
    return exitCode === 0 ? stdout : undefined;
  });
}

/** For a file that both sides changed, and not alike. Undefined is a conflict. */
export async function mergeFile(
  target: SnapshotContext,
  ours: FileState,
  base: FileState,
  theirs: FileState,
): Promise<FileState> {
  if (!ours || !base || !theirs || [ours, base, theirs].map(modeOf).includes(MODE.link)) return undefined;
  const mode = modeOf(ours) === modeOf(base) ? modeOf(theirs) : modeOf(ours);
  if (idOf(ours) === idOf(base)) return `${mode} ${idOf(theirs)}`;
  if (idOf(theirs) === idOf(base)) return `${mode} ${idOf(ours)}`;
  const content = await mergeLines(contentOf(target, ours), contentOf(target, base), contentOf(target, theirs));
  return content && `${mode} ${target.store.blobs.add(content)}`;
}

/** Records a revision of `target` that is `onto` with the change. */
export async function mergeChange(target: SnapshotContext, onto: Revision, change: Change): Promise<Merge> {
  const { source, from, to } = change;
  const { store } = target;
  const files = source.store.changes(from, to).map((file) => file.path);
  const incoming = [...entriesAt(source, from, files), ...entriesAt(source, to, files)];
  await ensureStored(source, incoming);
  for (const [, entry] of incoming) store.blobs.add(contentOf(source, entry));
  await ensureStored(target, entriesAt(target, onto, files));

  const outcome = new Map<string, FileState>();
  const merged: string[] = [];
  const conflicts: string[] = [];
  for (const file of files) {
    const ours = store.entryAt(onto, file);
    const base = source.store.entryAt(from, file);
    let entry = source.store.entryAt(to, file);
    if (ours === entry) continue;
    if (ours !== base) {
      entry = await mergeFile(target, ours, base, entry);
      (entry ? merged : conflicts).push(file);
      if (!entry) continue;
    }
    outcome.set(file, entry);
  }
  return { revision: store.recordWith(onto, outcome), merged, conflicts };
}

/** The new files of a change that could only be written by removing something that the change does not remove. */
export function blockedFiles({ root, store }: SnapshotContext, from: Revision, to: Revision): string[] {
  const changes = store.changes(from, to);
  const deleted = new Set(changes.filter(({ kind }) => kind === 'deleted').map((change) => change.path));
  const isFolder = (name: string): boolean | undefined => lstat(path.join(root, name))?.isDirectory();
  const stays = (name: string): boolean => {
    if (!isFolder(name)) return !deleted.has(name);
    return listFolder(path.join(root, name)).some((entry) => stays(`${name}/${entry.name}`));
  };
  const isBlocked = (file: string): boolean =>
    parentsOf(file).some((parent) => isFolder(parent) === false && stays(parent)) ||
    (isFolder(file) === true && stays(file));
  return changes.filter(({ kind, path: file }) => kind === 'added' && isBlocked(file)).map((change) => change.path);
}

/** The files that differ between two revisions, which may be in different stores. */
export function differingFiles(
  one: SnapshotContext,
  at: Revision,
  other: SnapshotContext,
  otherAt: Revision,
): string[] {
  const files = new Set([...one.store.filesAt(at), ...other.store.filesAt(otherAt)]);
  return [...files].filter((file) => one.store.entryAt(at, file) !== other.store.entryAt(otherAt, file)).sort();
}
