import { messageOf } from '@signoff/core';
import { completeRun } from '@signoff/supervisor';
import type { Host } from './begin.js';
import { carryOut } from './carry-out.js';
import type { BatchJob } from './job.js';
import { lanesOf } from './lanes.js';
import type { Runner } from './run-batch.js';

/** Runs jobs in this process, where all models share one back-off for each host. */
export function localRunner({ concurrency, ...own }: Pick<Host, 'config' | 'flags'> & { concurrency: number }): Runner {
  return async (jobs, { signal, onEvent }) => {
    async function runOne(job: BatchJob): Promise<void> {
      // A signal of its own, so that listeners do not pile up on the batch's.
      const host: Host = {
        ...own,
        signal: AbortSignal.any([signal]),
        onEvent: (event) => onEvent({ ...event, job: job.id }),
      };
      onEvent({ type: 'job_start', job: job.id });
      try {
        onEvent({ type: 'job_end', job: job.id, report: await carryOut(job, host, ({ run }) => completeRun(run)) });
      } catch (error) {
        if (!signal.aborted) host.onEvent({ type: 'warning', message: messageOf(error) });
      }
    }
    const lanes = lanesOf(jobs).values();
    async function work(): Promise<void> {
      for (const lane of lanes) for (const job of lane) if (!signal.aborted) await runOne(job);
    }
    await Promise.all(Array.from({ length: concurrency }, work));
  };
}
