import type { Revision } from '@signoff/core';
import { readIndex } from '../git/repository.js';
import type { SnapshotContext } from './context.js';
import { type Delta, idOf, stampOf } from './file-entry.js';
import { type Attribution, recordSteps } from './history.js';
import { isRegenerated } from './membership.js';
import { admitFiles } from './unrecorded.js';
import type { Layout } from './walk.js';

/**
 * Looks at the disk and records a revision. A file that revisions hold stays in them for as long as it exists.
 * `layout` is given when files have come or gone since the last scan.
 */
export async function scan(
  context: SnapshotContext,
  layout: Layout | undefined,
  attribution: Attribution,
): Promise<Revision> {
  const { store, reader } = context;
  const { state, base } = store;
  const { madeBy } = attribution;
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
  const admitted = await admitFiles(context, newFiles, attribution);

  const delta: Delta = new Map();
  const byCheck = new Map<string, string>();
  for (const file of new Set([...candidates, ...admitted])) {
    const stats = walked?.has(file) ? reader.stat(file) : reader.statUnwalked(file);
    const original = store.original(file);
    const before = previous.has(file) ? (previous.get(file) ?? undefined) : original;
    let entry = before;
    if (!state.rewritten.has(file) || state.rewritten.get(file) !== stampOf(stats)) {
      const wasRewritten = state.rewritten.delete(file);
      if (wasRewritten && before && !madeBy(file, stats)) state.superseded.push([file, before]);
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
  const revision = store.record(delta);
  await recordSteps(context, revision, attribution);
  state.latest = revision;
  return revision;
}

async function regenerated({ root, repository, ignoreRules }: SnapshotContext, files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const [ignored, index] = await Promise.all([ignoreRules.among(files), repository && readIndex(root)]);
  return files.filter((file) => !index?.has(file) && isRegenerated(file, ignored.has(file)));
}
