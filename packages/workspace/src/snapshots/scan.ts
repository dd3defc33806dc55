import type { Stats } from 'node:fs';
import type { Revision } from '@signoff/core';
import { outputFolder } from '@signoff/ecosystems';
import { mayBeSecret } from '../files/secret-files.js';
import { readIndex } from '../git/repository.js';
import type { SnapshotContext } from './context.js';
import { type Delta, idOf, stampOf } from './file-entry.js';
import { admitsChanged, admitsNew, isRegenerated } from './membership.js';
import type { Activity } from './state.js';
import { type Layout, MAX_IN_IGNORED_FOLDER } from './walk.js';

/** Who made a change, going by the file's stats, which a deleted file lacks. Undefined is the user. */
export type ChangeAttribution = (file: string, stats: Stats | undefined) => Activity | undefined;

/**
 * Looks at the disk and records a revision. A file that revisions hold stays in them for as long as it exists.
 * `layout` is given when files have come or gone since the last scan.
 */
export async function scan(
  context: SnapshotContext,
  layout: Layout | undefined,
  madeBy: ChangeAttribution,
): Promise<Revision> {
  const { store, reader } = context;
  const { state, base } = store;
  const previous = store.deltaOf(state.latest!);
  const walked = layout && new Set(layout.files);
  const candidates = new Set([
    ...state.originals.keys(),
    ...previous.keys(),
    ...state.adopting,
    ...reader.possiblyChanged(base),
  ]);
  if (walked) for (const file of base.keys()) if (!walked.has(file)) candidates.add(file);
  const isNew = (file: string): boolean => !base.has(file) && !candidates.has(file) && !state.outside.has(file);
  const newFiles = layout?.files.filter(isNew) ?? [];
  const admitted = [...reviewUnrecorded(context, madeBy), ...(await sortNewFiles(context, newFiles, madeBy))];

  const delta: Delta = new Map();
  const byCheck = new Map<string, string>();
  for (const file of new Set([...candidates, ...admitted])) {
    const stats = walked?.has(file) ? reader.stat(file) : reader.statUnwalked(file);
    const original = store.original(file);
    const before = previous.has(file) ? (previous.get(file) ?? undefined) : original;
    let entry = before;
    if (!state.rewritten.has(file) || state.rewritten.get(file) !== stampOf(stats)) {
      state.rewritten.delete(file);
      entry = stats && (reader.cached(file, stats) ?? (await reader.read(file, stats, before)));
      if (entry !== before && before && madeBy(file, stats)?.kind === 'check') byCheck.set(file, stampOf(stats));
    }
    if (entry !== original) delta.set(file, entry ?? null);
  }
  for (const file of await regenerated(context, [...byCheck.keys()])) {
    state.rewritten.set(file, byCheck.get(file)!);
    if (previous.has(file)) delta.set(file, previous.get(file)!);
    else delta.delete(file);
  }

  const newlyChanged = [...delta.keys()].filter((file) => !previous.has(file));
  await store.blobs.fetch(newlyChanged.flatMap((file) => base.get(file) ?? []).map(idOf));
  state.latest = store.record(delta);
  return state.latest;
}

/** Returns the files outside revisions that now come into them. */
function reviewUnrecorded({ store: { state }, reader }: SnapshotContext, madeBy: ChangeAttribution): string[] {
  const admitted: string[] = [];
  for (const [file, was] of state.outside) {
    const stats = reader.stat(file);
    if (stampOf(stats) === was.stamp) continue;
    const activity = madeBy(file, stats);
    const admit = admitsChanged(file, was, activity);
    if (admit) admitted.push(file);
    if (admit && was.own && was.entry) state.originals.set(file, was.entry);
    const generated = was.generated || activity?.kind === 'check';
    if (admit || !stats) state.outside.delete(file);
    else state.outside.set(file, { ...was, stamp: stampOf(stats), generated, entry: undefined });
  }
  return admitted;
}

async function sortNewFiles(
  { store: { state }, reader, ignoreRules }: SnapshotContext,
  files: string[],
  madeBy: ChangeAttribution,
): Promise<string[]> {
  const ignoredFiles = await ignoreRules.among(files);
  const bulky = bulkyOutput([...ignoredFiles]);
  state.unwatched.push(...bulky);
  return files.filter((file) => {
    const ignored = ignoredFiles.has(file);
    if (ignored && bulky.includes(outputFolder(file, true) ?? '')) return false;
    const stats = reader.stat(file);
    const activity = madeBy(file, stats);
    if (activity && mayBeSecret(file)) state.planted.push(file);
    if (admitsNew(file, ignored, activity)) return true;
    state.outside.set(file, { stamp: stampOf(stats), ignored, own: !activity, generated: Boolean(activity) });
    return false;
  });
}

/** The output folders that are too large to go on watching. */
function bulkyOutput(ignored: string[]): string[] {
  const counts = new Map<string, number>();
  for (const folder of ignored.flatMap((file) => outputFolder(file, true) ?? [])) {
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count > MAX_IN_IGNORED_FOLDER).map(([folder]) => folder);
}

async function regenerated({ root, repository, ignoreRules }: SnapshotContext, files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const [ignored, index] = await Promise.all([ignoreRules.among(files), repository && readIndex(root)]);
  return files.filter((file) => !index?.has(file) && isRegenerated(file, ignored.has(file)));
}
