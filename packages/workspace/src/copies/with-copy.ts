import type { Revision } from '@signoff/core';
import { isInside } from '@signoff/core/system';
import type { Executor } from '../commands/executor.js';
import { withScratch } from '../files/scratch.js';
import { holdsMounts } from '../sandbox/caches.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { TreeCopy } from '../workspace.js';
import { boundCopy } from './bound-copy.js';
import type { CopyRequest } from './copy-tree.js';
import { movedCopy } from './moved-copy.js';
import { overlay } from './overlay.js';

/** A small tree is copied in no time, and a copy has none of an overlay's oddities, such as EXDEV on renaming a folder. */
const MAX_COPIED_FILES = 1000;

/** Lends a throwaway copy of the tree at `revision`. */
export function withCopy<T>(
  tracker: Tracker,
  executor: Executor,
  revision: Revision,
  use: (copy: TreeCopy) => Promise<T>,
): Promise<T> {
  return withScratch('version', async (scratch) => {
    const copy = await tracker.withLock(async () => {
      await tracker.snapshotUnderLock();
      return makeCopy({ tracker, executor, revision, scratch });
    });
    return use(copy);
  });
}

function makeCopy(request: CopyRequest): Promise<TreeCopy> {
  const { root, layout } = request.tracker;
  const { copies } = request.executor.sandbox;
  if (copies === 'moved') return movedCopy(request);
  const canOverlay = copies === 'overlaid' && !holdsMounts(root) && !isInside(root, request.scratch);
  return canOverlay && layout.files.length > MAX_COPIED_FILES ? overlay(request) : boundCopy(request);
}
