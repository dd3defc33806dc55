import type { Stats } from 'node:fs';
import type { Revision } from '@signoff/core';
import { type Delta, idOf, stampOf } from './entry.js';
import type { Sources } from './first-snapshot.js';
import { admitsChanged, admitsNew, isRegenerated } from './placement.js';
import { readIndex } from './repository.js';
import type { Activity } from './state.js';
import { type Layout, foldersOf, walk } from './walk.js';

/** Who made a change, going by the file's stats, which a deleted file lacks. Undefined is the user. */
export type Author = (file: string, stats: Stats | undefined) => Activity | undefined;

/** Looks at the disk and records a revision. A file that revisions hold stays in them for as long as it exists. */
export async function scan(sources: Sources, madeBy: Author): Promise<{ revision: Revision; layout: Layout }> {
  const { root, store, reader } = sources;
  const { state, base } = store;
  const previous = store.deltaOf(state.latest!);
  const holdsMembers = foldersOf(() => [...base.keys(), ...previous.keys()]);
  const layout = walk(root, { unwatched: new Set(state.unwatched), holdsMembers });
  const walked = new Set(layout.files);

  const added = new Set([...state.originals.keys(), ...previous.keys(), ...state.adopting]);
  const strangers = layout.files.filter((file) => !base.has(file) && !added.has(file) && !state.outside.has(file));
  for (const file of [...reviewOutsiders(sources, madeBy), ...(await placeNew(sources, strangers, madeBy))])
    added.add(file);

  const delta: Delta = new Map();
  const byCheck = new Map<string, string>();
  for (const file of [...base.keys(), ...[...added].filter((name) => !base.has(name))]) {
    const stats = walked.has(file) ? reader.stat(file) : reader.statUnwalked(file);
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
  for (const file of await regenerated(sources, [...byCheck.keys()])) {
    state.rewritten.set(file, byCheck.get(file)!);
    if (previous.has(file)) delta.set(file, previous.get(file)!);
    else delta.delete(file);
  }

  const newlyChanged = [...delta.keys()].filter((file) => !previous.has(file));
  await store.blobs.fetch(newlyChanged.flatMap((file) => base.get(file) ?? []).map(idOf));
  state.latest = store.record(delta);
  return { revision: state.latest, layout };
}

/** Returns the files outside revisions that now come into them. */
function reviewOutsiders({ store: { state }, reader }: Sources, madeBy: Author): string[] {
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

async function placeNew({ store, reader, ignoreRules }: Sources, files: string[], madeBy: Author): Promise<string[]> {
  const ignoredFiles = await ignoreRules.among(files);
  return files.filter((file) => {
    const stats = reader.stat(file);
    const activity = madeBy(file, stats);
    const ignored = ignoredFiles.has(file);
    if (admitsNew(file, ignored, activity)) return true;
    store.state.outside.set(file, { stamp: stampOf(stats), ignored, own: !activity, generated: Boolean(activity) });
    return false;
  });
}

async function regenerated({ root, repository, ignoreRules }: Sources, files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const [ignored, index] = await Promise.all([ignoreRules.among(files), repository && readIndex(root)]);
  return files.filter((file) => !index?.has(file) && isRegenerated(file, ignored.has(file)));
}
