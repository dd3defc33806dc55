// Taking work out of a folder and bringing it back.
import type { Revision } from '@signoff/core';
import { type PrivateCopyOptions, makePrivateCopy } from './copies/private-copy.js';
import { local } from './local-workspace.js';
import { type Merge, blockedFiles, differingFiles, mergeChange } from './snapshots/merge.js';
import type { PrivateCopy, Workspace } from './workspace.js';

/** Copies a workspace into `folder`. Open the result with `openWorkspace(copy.copy, { privateCopy: copy })`. */
export function copyWorkspace(workspace: Workspace, folder: string, options: PrivateCopyOptions): Promise<PrivateCopy> {
  return makePrivateCopy(local(workspace).tracker, folder, options);
}

/** A revision that is `onto` with the step from `from` to `to`. Where they conflict, it is as `onto`. */
export async function mergeRevisions(
  workspace: Workspace,
  onto: Revision,
  from: Revision,
  to: Revision,
): Promise<Revision> {
  const { tracker } = local(workspace);
  return (await mergeChange(tracker, onto, { source: tracker, from, to })).revision;
}

export interface PlannedMerge extends Merge {
  /** What is on disk now. */
  before: Revision;
  /** The files in which the outcome differs from the source's last revision. */
  differing: string[];
}

/** Works out what a change in another workspace would make of the files on disk. It writes none of them. */
export function planMerge(
  workspace: Workspace,
  { source, from, to }: { source: Workspace; from: Revision; to: Revision },
): Promise<PlannedMerge> {
  const { tracker } = local(workspace);
  const theirs = local(source).tracker;
  return tracker.withLock(async () => {
    // Ignored files are in no snapshot unless they are named.
    await tracker.prepareWrite(theirs.store.changes(from, to).map(({ path }) => path));
    const before = await tracker.snapshotUnderLock();
    const { revision, merged, conflicts } = await mergeChange(tracker, before, { source: theirs, from, to });
    return {
      before,
      revision,
      merged,
      conflicts: [...conflicts, ...blockedFiles(tracker, before, revision)].sort(),
      differing: differingFiles(tracker, revision, theirs, to),
    };
  });
}
