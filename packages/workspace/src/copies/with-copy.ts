import { isInside } from '@signoff/core/system';
import { withScratch } from '../files/scratch.js';
import { holdsMounts } from '../sandbox/caches.js';
import type { TreeCopy } from '../workspace.js';
import { boundCopy } from './bound-copy.js';
import type { CopyRequest } from './copy-tree.js';
import { movedCopy } from './moved-copy.js';
import { overlay } from './overlay.js';

/** A small tree is copied in no time, and a copy has none of an overlay's oddities, such as EXDEV on renaming a folder. */
export const MAX_COPIED_FILES = 1000;

/** Lends a throwaway copy of the tree at `revision`. */
export function withCopy<T>(request: Omit<CopyRequest, 'scratch'>, use: (copy: TreeCopy) => Promise<T>): Promise<T> {
  const { tracker } = request;
  return withScratch('version', async (scratch) => {
    const copy = await tracker.withLock(async () => {
      await tracker.snapshotUnderLock();
      return makeCopy({ ...request, scratch });
    });
    return use(copy);
  });
}

function makeCopy(request: CopyRequest): Promise<TreeCopy> {
  const { root, layout } = request.tracker;
  const { copies } = request.executor.sandbox;
  if (copies === 'moved') return movedCopy(request);
  const canOverlay = copies === 'overlaid' && !holdsMounts(root) && !isInside(root, request.scratch);
  // An overlay shows all that is on disk.
  const isWorthOverlay = layout.files.length > MAX_COPIED_FILES && !request.without?.length;
  return canOverlay && isWorthOverlay ? overlay(request) : boundCopy(request);
}
