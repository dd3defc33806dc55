import { type Revision, SetupError } from '@signoff/core';
import { type Workspace, openWorkspace } from '@signoff/tools';
import { type Touch, touchesOf } from './changes.js';
import { snapshotsFolder } from './home.js';
import { lockFolder } from './lock.js';
import { existingFolder } from './open-job.js';
import type { StoredRun } from './stored-runs.js';

export interface Undone {
  restored: string[];
  /** Files with later work in them. If there are any, nothing was restored. */
  conflicts: string[];
  /** Files that changed only while a check ran. That may have been the user's editor, so they stay as they are. */
  left: string[];
}

/** Answers whether a file on disk differs from its state in a revision, asking git once for each revision. */
function comparer(workspace: Workspace, now: Revision): (path: string, revision: Revision) => Promise<boolean> {
  const known = new Map<Revision, Set<string>>();
  return async (path, revision) => {
    if (!known.has(revision))
      known.set(revision, new Set((await workspace.changes(revision, now)).map(({ path }) => path)));
    return known.get(revision)!.has(path);
  };
}

async function undoIn(workspace: Workspace, touched: Map<string, Touch[]>): Promise<Undone> {
  const differs = comparer(workspace, await workspace.snapshot());
  const targets = new Map<Revision, string[]>();
  const conflicts: string[] = [];
  const left: string[] = [];
  for (const [path, touches] of touched) {
    const first = touches.findIndex(({ cause }) => cause === 'turn');
    if (first < 0) {
      if (touches.some(({ cause }) => cause === 'check')) left.push(path);
      continue;
    }
    const { from } = touches[first]!;
    if (!(await differs(path, from))) continue;
    const editedMeanwhile = touches.slice(first).some(({ cause }) => cause === 'outside');
    if (editedMeanwhile || (await differs(path, touches.at(-1)!.to))) conflicts.push(path);
    else targets.set(from, [...(targets.get(from) ?? []), path]);
  }
  if (conflicts.length > 0) return { restored: [], conflicts, left };
  for (const [revision, paths] of targets) await workspace.restore(revision, paths);
  return { restored: [...targets.values()].flat().sort(), conflicts, left };
}

/** Takes back what a run changed: all of it, or nothing if that would overwrite someone's later work. */
export async function undoRun({ runId, spec, journal }: StoredRun): Promise<Undone> {
  if (!spec) throw new SetupError(`Run ${runId} was made with the library, and has no snapshots here to undo it from.`);
  const repo = await existingFolder(spec.repo);
  const release = await lockFolder(repo, runId);
  try {
    const workspace = await openWorkspace(repo, { sandbox: 'off', snapshots: snapshotsFolder(runId) });
    return await undoIn(workspace, await touchesOf(workspace, journal));
  } finally {
    await release();
  }
}
