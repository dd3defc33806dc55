// The files on disk that are in no revision: which come in, and which of the user's the run has overwritten.
import type { Stats } from 'node:fs';
import { listInline } from '@signoff/core';
import { isOutput, outputFolder } from '@signoff/ecosystems';
import { mayBeSecret } from '../files/secret-files.js';
import type { SnapshotContext } from './context.js';
import { idOf, stampOf } from './file-entry.js';
import type { Attribution } from './history.js';
import { type Candidate, admitsChanged, admitsNew } from './membership.js';
import type { State, UnrecordedFile } from './state.js';
import { MAX_IN_IGNORED_FOLDER } from './walk.js';

/** Looks at the unrecorded files and at `newFiles`, and returns those that come into revisions. */
export async function admitFiles(
  context: SnapshotContext,
  newFiles: string[],
  attribution: Attribution,
): Promise<string[]> {
  const isCopy = copyFinder(context);
  const changed = await reviewChanged(context, attribution, isCopy);
  return [...changed, ...(await reviewNew(context, newFiles, attribution, isCopy))];
}

type CopyFinder = (file: string) => Promise<boolean>;

function copyFinder({ store, reader }: SnapshotContext): CopyFinder {
  const latest = store.state.latest!;
  let ids: Set<string> | undefined;
  return async (file) => {
    ids ??= new Set(store.filesAt(latest).map((member) => idOf(store.entryAt(latest, member)!)));
    const stats = reader.stat(file);
    const entry = stats && (await reader.read(file, stats));
    return entry !== undefined && ids.has(idOf(entry));
  };
}

async function reviewChanged(
  context: SnapshotContext,
  { madeBy, afterKill }: Attribution,
  isCopy: CopyFinder,
): Promise<string[]> {
  const { store, reader } = context;
  const { state } = store;
  const admitted: string[] = [];
  const damaged: string[] = [];
  for (const [file, was] of state.outside) {
    const stats = reader.stat(file);
    const stamp = stampOf(stats);
    if (stamp === was.stamp) continue;
    const activity = madeBy(file, stats);
    if (await admitsChanged({ file, ignored: was.ignored, activity, isCopy }, was)) {
      admitted.push(file);
      if (was.own && was.entry) state.originals.set(file, was.entry);
      state.outside.delete(file);
    } else if (!activity) {
      if (was.entry && (was.overwritten || afterKill)) state.superseded.push([file, was.entry]);
      // What the user has written is theirs, whoever made the file.
      if (stats) state.outside.set(file, { stamp, ignored: was.ignored, own: true, generated: false, saved: true });
      else state.outside.delete(file);
    } else if (was.entry || stats) {
      const overwritten = was.overwritten || (await differsFromCopy(context, file, stats, was));
      const now = { ...was, stamp, overwritten, generated: was.generated || activity.kind === 'check' };
      state.outside.set(file, now);
      if (!was.overwritten && isLoss(file, now)) damaged.push(file);
    } else {
      state.outside.delete(file);
    }
  }
  if (damaged.length > 0 && context.isUsersFolder) {
    const names = listInline(damaged, 5);
    context.warn(`A test or a command changed or deleted ${names}, which git ignores. Undoing the run restores that.`);
  }
  return admitted;
}

async function differsFromCopy(
  { reader }: SnapshotContext,
  file: string,
  stats: Stats | undefined,
  { entry }: UnrecordedFile,
): Promise<boolean> {
  return entry !== undefined && (!stats || (await reader.read(file, stats, entry)) !== entry);
}

/** Whether the run has done more to a file of the user's than to build it again, or to add to a log. */
function isLoss(file: string, { overwritten, stamp }: UnrecordedFile): boolean {
  if (!overwritten) return false;
  const isDeleted = stamp === stampOf(undefined);
  return isDeleted ? outputFolder(file, false) === undefined : !isOutput(file, true);
}

export function hasLosses({ outside }: State): boolean {
  return [...outside].some(([file, record]) => isLoss(file, record));
}

async function reviewNew(
  { store: { state }, reader, ignoreRules }: SnapshotContext,
  files: string[],
  { madeBy }: Attribution,
  isCopy: Candidate['isCopy'],
): Promise<string[]> {
  const ignoredFiles = await ignoreRules.among(files);
  const bulky = bulkyOutput([...ignoredFiles]);
  state.unwatched.push(...bulky);
  const admitted: string[] = [];
  for (const file of files) {
    const ignored = ignoredFiles.has(file);
    if (ignored && bulky.includes(outputFolder(file, true) ?? '')) continue;
    const stats = reader.stat(file);
    const activity = madeBy(file, stats);
    const own = !activity;
    if (!own && mayBeSecret(file)) state.planted.push(file);
    if (await admitsNew({ file, ignored, activity, isCopy })) admitted.push(file);
    else state.outside.set(file, { stamp: stampOf(stats), ignored, own, generated: !own, saved: own });
  }
  return admitted;
}

/** The output folders that are too large to go on watching. */
function bulkyOutput(ignored: string[]): string[] {
  const counts = new Map<string, number>();
  for (const folder of ignored.flatMap((file) => outputFolder(file, true) ?? [])) {
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count > MAX_IN_IGNORED_FOLDER).map(([folder]) => folder);
}
