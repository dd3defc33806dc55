import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fsPath, isInside, listFolder, lstat, writeAtomically } from '@signoff/core/system';
import { type MovedCopy, projectEnvironment } from '@signoff/ecosystems';
import { copyRepository } from '../git/copy-repository.js';
import { Secrets } from '../secrets.js';
import { revisionOf } from '../snapshots/revision-of.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { PrivateCopy } from '../workspace.js';
import { MAX_UNRECORDED_BYTES, copyTree, isFree, linkIfFree } from './copy-tree.js';
import { borrowSurroundings, planMove, redirectLinks } from './moved-copy.js';
import { movePaths } from '../files/relocation.js';

export interface PrivateCopyOptions {
  /** Copy this git ref, and leave uncommitted work out. */
  ref?: string;
  /** Copy the installed dependencies too, for when they may be written. Otherwise the copy links to them. */
  copyDependencies?: boolean;
}

/** Written last, so a copy that has it is whole. */
const RECORD = 'copy.json';
const MAX_LAUNCHER_BYTES = 64 * 1024;
const REMOVAL_WAIT_MS = 1000;
/** A command may have left folders read-only. */
const REMOVE = 'rm -rf "$1" || { chmod -R u+rwx "$1"; rm -rf "$1"; }';

/** The copy that an earlier process made in `folder`, if it is there. */
export function findPrivateCopy(folder: string): PrivateCopy | undefined {
  const record = path.join(folder, RECORD);
  return lstat(record) && (JSON.parse(fs.readFileSync(record, 'utf8')) as PrivateCopy);
}

/** Frees the path at once. Deleting a large copy can take minutes, so that goes on in the background. */
export async function removePrivateCopy(folder: string): Promise<void> {
  if (!lstat(folder)) return;
  const discarded = `${folder}-${randomUUID()}`;
  fs.renameSync(folder, discarded);
  const removal = spawn('/bin/sh', ['-c', REMOVE, 'sh', discarded], { cwd: '/', detached: true, stdio: 'ignore' });
  await once(removal, 'exit', { signal: AbortSignal.timeout(REMOVAL_WAIT_MS) }).catch(() => removal.unref());
}

/** Makes a copy in `folder` that a team can work in as in any project, with a git repository of its own. */
export async function makePrivateCopy(
  tracker: Tracker,
  folder: string,
  { ref, copyDependencies }: PrivateCopyOptions,
): Promise<PrivateCopy> {
  const { root, repository } = tracker;
  const revision = ref === undefined ? await tracker.snapshot() : await revisionOf(tracker, ref);
  await removePrivateCopy(folder);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { dependencies, unwatched } = tracker.layout;
  const copied = copyDependencies ? dependencies.filter((name) => lstat(path.join(root, name))?.isDirectory()) : [];
  const shared = dependencies.filter((name) => !copied.includes(name));
  const moved = planMove(tracker, fs.realpathSync(folder), shared);

  await copyTree(tracker, revision, moved.copy);
  if (ref === undefined) copyEmptyFolders(tracker, moved);
  for (const name of copied) copyDependencyFolder(name, moved);
  redirectLinks(moved);
  if (copied.length > 0) redirectLaunchers(moved, copied);
  const tooLarge = linkUncopiedFiles(tracker, moved);
  const relocation = borrowSurroundings(tracker, moved);
  if (repository) await copyRepository(repository, moved.copy, { ref, links: [...shared, ...unwatched, ...tooLarge] });

  const secrets = new Secrets(tracker).files().map((file) => path.join(root, file));
  const linked = [...unwatched, ...tooLarge].filter((name) => lstat(path.join(moved.copy, name))?.isSymbolicLink());
  const copy: PrivateCopy = { ...relocation, folder: moved.scratch, secrets, linked };
  writeAtomically(path.join(folder, RECORD), JSON.stringify(copy));
  return copy;
}

/** No revision holds them, but tests may expect them. */
function copyEmptyFolders({ root, layout }: Tracker, { copy }: MovedCopy): void {
  const unread = [...layout.dependencies, ...layout.unwatched].map((name) => path.join(root, name));
  for (const folder of layout.folders.keys()) {
    if (unread.some((outer) => isInside(outer, folder))) continue;
    fs.mkdirSync(fsPath(path.join(copy, path.relative(root, folder))), { recursive: true });
  }
}

function linkUncopiedFiles({ root, store, reader }: Tracker, { copy }: MovedCopy): string[] {
  const files = [...store.state.outside.keys()].filter((file) => (reader.stat(file)?.size ?? 0) > MAX_UNRECORDED_BYTES);
  for (const file of files) linkIfFree(path.join(root, file), path.join(copy, file));
  return files;
}

function copyDependencyFolder(name: string, { original, copy }: MovedCopy): void {
  if (!isFree(path.join(copy, name))) return;
  const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
  const mode = fs.constants.COPYFILE_FICLONE;
  fs.cpSync(path.join(original, name), path.join(copy, name), { ...options, mode });
}

/** Installers write absolute paths into the scripts that start their programs. */
function redirectLaunchers(moved: MovedCopy, copied: readonly string[]): void {
  for (const folder of projectEnvironment(moved.copy).programFolders) {
    if (!copied.some((name) => isInside(path.join(moved.copy, name), folder))) continue;
    for (const entry of listFolder(folder)) {
      const file = path.join(folder, entry.name);
      if (!entry.isFile() || fs.statSync(file).size > MAX_LAUNCHER_BYTES) continue;
      const text = fs.readFileSync(file, 'utf8');
      if (text.startsWith('#')) fs.writeFileSync(file, movePaths(moved, text));
    }
  }
}
