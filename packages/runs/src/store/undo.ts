import { SetupError } from '@signoff/core';
import { entriesOf, startOf } from '@signoff/supervisor';
import { type Undone, lockFolder, openWorkspace, undoChanges } from '@signoff/workspace';
import { existingFolder } from '../folder.js';
import { snapshotsFolder } from '../home.js';
import type { StoredRun } from './stored-runs.js';

export type { Undone };

const CAUSES = { turn: 'agent', check: 'check', outside: 'user' } as const;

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
    const steps = entriesOf(journal, 'revision').map(({ revision, cause }) => ({ revision, cause: CAUSES[cause] }));
    return await undoChanges(workspace, [{ revision: startOf(journal).revision, cause: 'user' }, ...steps]);
  } finally {
    await release();
  }
}
