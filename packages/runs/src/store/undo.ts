import { type Revision, SetupError } from '@signoff/core';
import { type Journal, currentRevision, endOf } from '@signoff/supervisor';
import { openWorkspace, type Workspace } from '@signoff/workspace';
import { touchesOf } from './changes.js';
import { snapshotsFolder } from '../home.js';
import { lockFolder } from './lock.js';
import { existingFolder } from '../folder.js';
import type { StoredRun } from './stored-runs.js';

export interface Undone {
  restored: string[];
  /** Files with later work in them. If there are any, nothing was restored. */
  conflicts: string[];
  /** Files that changed only during a check, or as the run was killed. That may be the user's work, so they stay. */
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

/** What changed between a kill and the next look at the files: by the command that was running, or by the user. */
async function changedAroundKills(workspace: Workspace, journal: Journal, now: Revision): Promise<string[]> {
  const gaps: [Revision, Revision][] = endOf(journal) ? [] : [[currentRevision(journal), now]];
  for (const [index, { type }] of journal.entries()) {
    const before = journal.slice(0, type === 'resume' ? index : 0);
    if (before.length === 0 || endOf(before)) continue;
    const next = journal.slice(index + 1).find((entry) => entry.type !== 'answer');
    if (next?.type === 'revision') gaps.push([currentRevision(before), next.revision]);
  }
  const paths: string[] = [];
  for (const [from, to] of gaps) paths.push(...(await workspace.changes(from, to)).map(({ path }) => path));
  return paths;
}

async function undoIn(workspace: Workspace, journal: Journal): Promise<Undone> {
  const now = await workspace.snapshot();
  const touched = await touchesOf(workspace, journal);
  const differs = comparer(workspace, now);
  const targets = new Map<Revision, string[]>();
  const conflicts: string[] = [];
  const doubtful = new Set(await changedAroundKills(workspace, journal, now));
  for (const [path, touches] of touched) {
    const first = touches.findIndex(({ cause }) => cause === 'turn');
    if (first < 0) {
      if (touches.some(({ cause }) => cause === 'check')) doubtful.add(path);
      continue;
    }
    doubtful.delete(path);
    const { from } = touches[first]!;
    if (!(await differs(path, from))) continue;
    const editedMeanwhile = touches.slice(first).some(({ cause }) => cause === 'outside');
    if (editedMeanwhile || (await differs(path, touches.at(-1)!.to))) conflicts.push(path);
    else targets.set(from, [...(targets.get(from) ?? []), path]);
  }
  const left = [...doubtful].sort();
  if (conflicts.length > 0) return { restored: [], conflicts, left };
  for (const [revision, paths] of targets) await workspace.restore(revision, paths);
  return { restored: [...targets.values()].flat().sort(), conflicts, left };
}

/** Takes back what a run changed: all of it, or nothing if that would overwrite someone's later work. */
export async function undoRun(
  { runId, spec, journal }: StoredRun,
  snapshots = snapshotsFolder(runId),
): Promise<Undone> {
  if (!spec) throw new SetupError(`Run ${runId} was made with the library, and has no snapshots here to undo it from.`);
  const repo = await existingFolder(spec.repo);
  const release = await lockFolder(repo, runId);
  try {
    const workspace = await openWorkspace(repo, { sandbox: 'off', snapshots });
    return await undoIn(workspace, journal);
  } finally {
    await release();
  }
}
