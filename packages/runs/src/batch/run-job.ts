import { messageOf, redactor, secretValues } from '@signoff/core';
import { removeFolder } from '@signoff/core/system';
import { JOBS } from '@signoff/teams';
import { lockFolder } from '@signoff/workspace';
import { runFolder } from '../home.js';
import { hasJournal } from '../store/stored-runs.js';
import { type StartedRun, type Cleanup, type JobHost, startJobRun, waitForLock } from './start-run.js';
import { fetchedFolder } from './clone.js';
import type { BatchJob } from './job.js';
import { type JobReport, type EarlyEnding, finalReport, saveReport } from './reports.js';
import { whyOverBatchBudget } from './spending.js';

/** Abort with this to stop work on a job without ending it, so that another process can go on. */
export class HandOver extends Error {}

export const CANCELLED: EarlyEnding = { status: 'cancelled', reason: 'the batch was cancelled' };

async function attempt(
  job: BatchJob,
  host: JobHost,
  cleanups: Cleanup[],
  drive: (started: StartedRun) => Promise<unknown>,
): Promise<EarlyEnding | undefined> {
  try {
    const reason = JOBS[job.kind].modelFree ? undefined : whyOverBatchBudget(job);
    if (reason) return { status: 'over_budget', reason };
    const started = await startJobRun(job, host, cleanups);
    await drive(started);
    await started.run.stored();
    await started.deliver();
    return undefined;
  } catch (error) {
    if (host.signal.aborted) return CANCELLED;
    return { status: 'failed', reason: redactor(secretValues(process.env))(messageOf(error)) };
  }
}

/**
 * All of a job but the team loop, which `drive` supplies: in this process or through a workflow. Whatever goes wrong
 * with the job becomes its report. Rejects when it is cancelled while waiting, is handed over, or cannot save one.
 */
export async function runBatchJob(
  job: BatchJob,
  host: JobHost,
  drive: (started: StartedRun) => Promise<unknown>,
): Promise<JobReport> {
  const { runId } = job;
  const cleanups: Cleanup[] = [await waitForLock(() => lockFolder(runFolder(runId), runId), host)];
  try {
    const earlier = await finalReport(job);
    if (earlier) return earlier;
    const stop = await attempt(job, host, cleanups, drive);
    if (stop && host.signal.reason instanceof HandOver) throw host.signal.reason;
    host.assertOwner?.();
    const report = await saveReport(job, stop);
    if (!(await hasJournal(runId))) removeFolder(runFolder(runId));
    // A judged change's earlier files are read from that history, for as long as the run is kept.
    else if (report.status === 'finished' && !job.base) removeFolder(fetchedFolder(runId));
    return report;
  } finally {
    for (const cleanup of cleanups.reverse()) {
      try {
        await cleanup();
      } catch {
        // The report stands, and the other cleanups still have to run.
      }
    }
  }
}
