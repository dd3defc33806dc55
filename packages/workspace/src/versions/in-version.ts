import type { Revision } from '@signoff/core';
import { isWithin } from '@signoff/core/system';
import { withScratch } from '../files/scratch.js';
import { holdsMounts } from '../sandbox/caches.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { Executor } from '../workspace/executor.js';
import type { TreeCopy } from '../workspace/workspace.js';
import { boundCopy } from './copies.js';
import { movedCopy } from './moved-copy.js';
import { overlay } from './overlay.js';

/** A small tree is copied in no time, and a copy has none of an overlay's oddities, such as EXDEV on renaming a folder. */
const MOST_COPIED = 1000;

export function inVersion<T>(
  tracker: Tracker,
  executor: Executor,
  revision: Revision,
  use: (place: TreeCopy) => Promise<T>,
): Promise<T> {
  const { root } = tracker;
  const { versions } = executor.sandbox;
  return withScratch('version', async (scratch) => {
    const place = await tracker.inTurn(async () => {
      await tracker.look();
      const version = { tracker, executor, revision, scratch };
      if (versions === 'moved') return movedCopy(version);
      const isLarge = tracker.layout.files.length > MOST_COPIED;
      const canOverlay = versions === 'overlaid' && !holdsMounts(root) && !isWithin(root, scratch);
      return isLarge && canOverlay ? overlay(version) : boundCopy(version);
    });
    return use(place);
  });
}
