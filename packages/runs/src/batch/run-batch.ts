import { randomBytes } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { SetupError, type Usage, messageOf } from '@signoff/core';
import type { Budget, TeamEvent } from '@signoff/supervisor';
import { writeAtomically } from '@signoff/core/system';
import { FolderBusyError, lockFolder } from '@signoff/workspace';
import { signoffHome } from '../home.js';
import { CANCELLED } from './run-job.js';
import type { BatchFile } from './file.js';
import { type BatchJob, batchFolder, digest, jobOf } from './job.js';
import { type JobReport, type EarlyEnding, dropReport, finalReport, reportOf, savedReport } from './reports.js';
import { spendingOf } from './spending.js';

export type BatchEvent =
  | { type: 'batch_start'; batch: string; jobs: number; endedEarlier: number }
  | { type: 'job_start'; job: string }
  | { type: 'job_end'; job: string; report: JobReport }
  /** A worker has stopped work on a job that has not ended. */
  | { type: 'job_left'; job: string; reason: string }
  | (TeamEvent & { job?: string });

export interface BatchContext {
  signal: AbortSignal;
  onEvent: (event: BatchEvent) => void;
}

/** Carries out the jobs that are left, each of which saves its own report. */
export type BatchRunner = (jobs: BatchJob[], context: BatchContext) => Promise<void>;

export interface BatchResult {
  batch: string;
  /** In the order of the file. */
  jobs: JobReport[];
  /** Of all calls together. */
  usage: Required<Usage>;
}

const LOST: EarlyEnding = { status: 'failed', reason: 'it was broken off before it could report' };

/** One call of a batch at a time. */
async function lockBatch(pointer: string, file: string): Promise<() => Promise<void>> {
  try {
    await mkdir(path.dirname(pointer), { recursive: true, mode: 0o700 });
    return await lockFolder(pointer, 'batch');
  } catch (error) {
    if (error instanceof FolderBusyError) {
      const who = error.pid ? `Another call (process ${error.pid})` : 'Another call';
      throw new SetupError(`${who} is already running ${file}. Wait for it to end, or stop it.`);
    }
    throw new SetupError(
      `Cannot keep run data in ${signoffHome()}: ${messageOf(error)}. Set SIGNOFF_HOME to a folder that you can write.`,
    );
  }
}

async function batchId(pointer: string, fresh: boolean): Promise<string> {
  const earlier = fresh ? '' : await readFile(pointer, 'utf8').catch(() => '');
  const batch = earlier || randomBytes(6).toString('hex');
  for (const part of ['reports', 'spent', 'patches', 'unfinished'])
    await mkdir(batchFolder(batch, part), { recursive: true, mode: 0o700 });
  if (!earlier) writeAtomically(pointer, batch);
  return batch;
}

/** Runs what earlier calls with this file have left, and reports on every job. */
export async function runBatch(
  file: BatchFile,
  runner: BatchRunner,
  { fresh = false, total = {}, ...context }: BatchContext & { fresh?: boolean; total?: Budget },
): Promise<BatchResult> {
  const pointer = batchFolder('by-file', digest(file.path));
  const release = await lockBatch(pointer, file.path);
  try {
    const batch = await batchId(pointer, fresh);
    const jobs = file.lines.map((line) => jobOf(line, batch, total));
    const left: BatchJob[] = [];
    for (const job of jobs) {
      if (await finalReport(job)) continue;
      await dropReport(job);
      left.push(job);
    }
    context.onEvent({ type: 'batch_start', batch, jobs: jobs.length, endedEarlier: jobs.length - left.length });
    if (left.length > 0) await runner(left, context);

    const stop = context.signal.aborted ? CANCELLED : LOST;
    const reports: JobReport[] = [];
    for (const job of jobs) reports.push((await savedReport(job))?.report ?? (await reportOf(job, stop)));
    return { batch, jobs: reports, usage: spendingOf(batch) };
  } finally {
    await release();
  }
}
