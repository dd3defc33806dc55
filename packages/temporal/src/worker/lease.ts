import { mkdirSync, readFileSync } from 'node:fs';
import { writeAtomically } from '@signoff/core/system';
import { HandOver, batchFolder } from '@signoff/runs';
import type { JobInput } from '../workflow/protocol.js';

/**
 * Takes a job from whichever worker had it. That one may only be asleep or cut off, so each worker calls the function
 * that this returns before it writes or spends, and `lost` hears when the job has moved on.
 */
export function takeLease(
  { batch, runId }: JobInput,
  sessionId: string,
  lost: (error: HandOver) => void,
): () => boolean {
  const file = batchFolder(batch, 'leases', runId);
  mkdirSync(batchFolder(batch, 'leases'), { recursive: true, mode: 0o700 });
  writeAtomically(file, sessionId);
  return () => {
    try {
      if (readFileSync(file, 'utf8') === sessionId) return true;
    } catch {
      // A worker that cannot see the store cannot know that the job is still its own.
    }
    lost(new HandOver('another worker has taken it over'));
    return false;
  };
}
