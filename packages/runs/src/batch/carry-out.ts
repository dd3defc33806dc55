import { messageOf, redactor, secretValues } from '@signoff/core';
import { removeFolder } from '@signoff/core/system';
import { runFolder } from '../home.js';
import { lockFolder } from '../store/lock.js';
import { hasJournal } from '../store/stored-runs.js';
import { type Begun, type Closer, type Host, beginJob, inTurn } from './begin.js';
import { fetchedFolder } from './clone.js';
import type { BatchJob } from './job.js';
import { type JobReport, type Stop, finalReport, saveReport } from './reports.js';
import { overTotal } from './spending.js';

/** Abort with this to stop work on a job without ending it, so that another process can go on. */
export class HandOver extends Error {}

export const CANCELLED: Stop = { status: 'cancelled', reason: 'the batch was cancelled' };

async function attempt(
  job: BatchJob,
  host: Host,
  closers: Closer[],
  drive: (begun: Begun) => Promise<unknown>,
): Promise<Stop | undefined> {
  try {
    const reason = job.kind === 'verify' ? undefined : overTotal(job);
    if (reason) return { status: 'over_budget', reason };
    const begun = await beginJob(job, host, closers);
    await drive(begun);
    await begun.run.stored();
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
export async function carryOut(
  job: BatchJob,
  host: Host,
  drive: (begun: Begun) => Promise<unknown>,
): Promise<JobReport> {
  const { runId } = job;
  const closers: Closer[] = [await inTurn(() => lockFolder(runFolder(runId), runId), host)];
  try {
    const earlier = await finalReport(job);
    if (earlier) return earlier;
    const stop = await attempt(job, host, closers, drive);
    if (stop && host.signal.reason instanceof HandOver) throw host.signal.reason;
    host.fence?.();
    const report = await saveReport(job, stop);
    if (!(await hasJournal(runId))) removeFolder(runFolder(runId));
    // A judged change's earlier files are read from that history, for as long as the run is kept.
    else if (report.status === 'finished' && !job.base) removeFolder(fetchedFolder(runId));
    return report;
  } finally {
    for (const close of closers.reverse()) await Promise.allSettled([(async () => close())()]);
  }
}
