import { rm } from 'node:fs/promises';
import path from 'node:path';
import { SetupError } from '@signoff/core';
import { type Journal, type NewEntry, currentRevision, startOf } from '@signoff/supervisor';
import { JOBS } from '@signoff/teams';
import { type PlannedMerge, lockFolder, openWorkspace, planMerge } from '@signoff/workspace';
import { existingFolder } from '../folder.js';
import { runFolder } from '../home.js';
import { withSnapshots } from './changes.js';
import { NoSuchRunError, fileStore } from './file-store.js';
import { updateIsolation } from './isolation.js';
import type { StoredRun } from './stored-runs.js';
import { type Undone, undoRun } from './undo.js';

export interface Applied {
  applied: string[];
  /** Of those, the files that the user had changed too. */
  merged: string[];
  /** If there are any, nothing was changed. */
  conflicts: string[];
  /** The files in which the folder now differs from what the run tested. */
  untested: string[];
}

// What `apply` does to the folder is kept as a run in place is, in a journal with snapshots, so that undo is the same.
const APPLIED = 'applied';
const appliedSnapshots = (runId: string): string => path.join(runFolder(runId), APPLIED, 'snapshots');

async function appliedJournal(runId: string): Promise<Journal | undefined> {
  try {
    return await fileStore(runFolder(runId)).read(APPLIED);
  } catch (error) {
    if (error instanceof NoSuchRunError) return undefined;
    throw error;
  }
}

/** Called before any file is written, so that undo also covers a kill half-way. */
async function recordApply({ runId, isolation }: StoredRun, plan: PlannedMerge, changedFiles: string[]): Promise<void> {
  const { before, revision } = plan;
  const store = fileStore(runFolder(runId));
  const continues = isolation?.applied && (await appliedJournal(runId));
  if (!continues) await rm(path.join(runFolder(runId), APPLIED, 'journal.jsonl'), { force: true });
  const entries: NewEntry[] = [
    continues
      ? { type: 'revision', revision: before, cause: 'outside' }
      : { type: 'start', runId, task: 'apply', base: before, revision: before },
    { type: 'revision', revision, cause: 'turn' },
    { type: 'end', status: 'finished', unmet: [], changedFiles },
  ];
  await store.append(
    APPLIED,
    entries.map((entry) => ({ ...entry, at: Date.now() })),
  );
}

function folderToApplyTo({ runId, spec, isolation, status }: StoredRun): Promise<string> {
  if (!spec || !isolation)
    throw new SetupError(
      `Run ${runId} worked in place, so there is nothing to apply. Only --isolate runs are applied.`,
    );
  if (JOBS[spec.kind].onlyJudges) throw new SetupError(`Run ${runId} only judged a change, so it has none to apply.`);
  if (status === 'running') throw new SetupError(`Run ${runId} is still going. Wait for it to end, or stop it.`);
  return existingFolder(spec.repo);
}

/** Brings an isolated run's change into its folder, merged with what the user did since: all of it, or nothing. */
export async function applyRun(run: StoredRun): Promise<Applied> {
  const { runId, journal, isolation } = run;
  const repo = await folderToApplyTo(run);
  const release = await lockFolder(repo, runId);
  try {
    const workspace = await openWorkspace(repo, { sandbox: 'off', snapshots: appliedSnapshots(runId) });
    const to = currentRevision(journal);
    // A resumed run brings in what is new. Otherwise it is the whole change, which the user may have discarded since.
    const lastApplied = isolation?.applied?.revision;
    const from = lastApplied && lastApplied !== to ? lastApplied : startOf(journal).base;
    const plan = await withSnapshots(run, (source) => planMerge(workspace, { source, from, to }));
    const { merged, conflicts } = plan;
    if (conflicts.length > 0) return { applied: [], merged: [], conflicts, untested: [] };

    const applied = (await workspace.changes(plan.before, plan.revision)).map((change) => change.path);
    if (applied.length > 0) {
      await recordApply(run, plan, applied);
      await workspace.restore(plan.revision, applied);
      updateIsolation(runId, { applied: { revision: to, at: Date.now() } });
    }
    return { applied, merged, conflicts, untested: plan.differing };
  } finally {
    await release();
  }
}

/** Takes back what `apply` brought into the folder. An isolated run has changed nothing else there. */
export async function undoApply(run: StoredRun): Promise<Undone> {
  const journal = await appliedJournal(run.runId);
  if (!journal) return { restored: [], conflicts: [], left: [] };
  const undone = await undoRun({ ...run, journal }, appliedSnapshots(run.runId));
  if (undone.conflicts.length === 0) updateIsolation(run.runId, { applied: undefined });
  return undone;
}
