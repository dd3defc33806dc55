// Undoing a stored run, and keeping what that needs.
import type { Revision } from '@signoff/core';
import { lstat } from '@signoff/core/system';
import { local } from './local-workspace.js';
import { dropUnneededCopies } from './snapshots/backups.js';
import { changedBy, fileHistories } from './snapshots/history.js';
import type { Step } from './snapshots/state.js';
import { SnapshotStore } from './snapshots/store.js';
import { type Undone, undo } from './snapshots/undo.js';
import { hasLosses } from './snapshots/unrecorded.js';
import type { Workspace } from './workspace.js';

export type { Step, Undone };

/** Takes back all that the run changed, or nothing. `journal` has the run's revisions, beginning with its first. */
export function undoChanges(workspace: Workspace, journal: readonly Step[]): Promise<Undone> {
  return undo(local(workspace).tracker, journal);
}

/** The first of `steps` with the user's later edits alone. One to the run's own lines cannot be told apart, and is left out. */
export async function withoutRun(workspace: Workspace, steps: readonly Step[]): Promise<Revision> {
  const { tracker } = local(workspace);
  const start = steps[0]!.revision;
  if (steps.slice(1).every(({ cause }) => cause !== 'user')) return start;
  const usersEdits = [...(await fileHistories(tracker, steps))].filter(
    ([, history]) => changedBy(history, 'user') && !history.entangled,
  );
  return tracker.store.recordWith(
    start,
    usersEdits.map(([file, history]) => [file, history.withoutRun]),
  );
}

/** Whether the run with these snapshots has changed the user's files in a way that its journal may not show. */
export function hasUnjournaledChanges(snapshots: string): boolean {
  if (!lstat(snapshots)) return false;
  const { state } = new SnapshotStore(snapshots, undefined);
  const hasWritten = state.history.some(({ cause }) => cause !== 'user');
  const cameToNothing = state.latest === state.first && state.undoneAt === 0;
  return state.activity !== undefined || (hasWritten && !cameToNothing) || hasLosses(state);
}

/** Call when a run stops. It frees the space of copies that undo will not need. */
export function releaseWorkspace(workspace: Workspace): Promise<void> {
  const { tracker } = local(workspace);
  return tracker.withLock(async () => dropUnneededCopies(tracker));
}
