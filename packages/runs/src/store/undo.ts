import { SetupError } from '@signoff/core';
import { type Undone, lockFolder, openWorkspace, undoChanges } from '@signoff/workspace';
import { existingFolder } from '../folder.js';
import { snapshotsFolder } from '../home.js';
import { stepsOf } from './changes.js';
import type { StoredRun } from './stored-runs.js';

export type { Undone };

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
    return await undoChanges(workspace, stepsOf(journal));
  } finally {
    await release();
  }
}
