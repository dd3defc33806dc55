import { messageOf } from '@signoff/core';
import { completeRun } from '@signoff/supervisor';
import type { JobHost } from './start-run.js';
import { runBatchJob } from './run-job.js';
import { type BatchJob, folderQueues } from './job.js';
import type { BatchRunner } from './run-batch.js';

/** Runs jobs in this process, where all models share one back-off for each host. */
export function localRunner({
  concurrency,
  ...own
}: Pick<JobHost, 'config' | 'flags'> & { concurrency: number }): BatchRunner {
  return async (jobs, { signal, onEvent }) => {
    async function runOne(job: BatchJob): Promise<void> {
      // A signal of its own, so that listeners do not pile up on the batch's.
      const host: JobHost = {
        ...own,
        signal: AbortSignal.any([signal]),
        onEvent: (event) => onEvent({ ...event, job: job.id }),
      };
      onEvent({ type: 'job_start', job: job.id });
      try {
        onEvent({ type: 'job_end', job: job.id, report: await runBatchJob(job, host, ({ run }) => completeRun(run)) });
      } catch (error) {
        if (!signal.aborted) host.onEvent({ type: 'warning', message: messageOf(error) });
      }
    }
    // The workers share one iterator, so each queue goes to one of them.
    const queues = folderQueues(jobs, own.flags.isolate).values();
    async function work(): Promise<void> {
      for (const queue of queues) {
        for (const job of queue) {
          if (!signal.aborted) await runOne(job);
        }
      }
    }
    await Promise.all(Array.from({ length: concurrency }, work));
  };
}
