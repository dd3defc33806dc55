import { existsSync } from 'node:fs';
import { readFile, readdir, rm } from 'node:fs/promises';
import { NO_USAGE } from '@signoff/core';
import { type Journal, type RunResult, type Status, resultOf } from '@signoff/supervisor';
import { writeAtomically } from '@signoff/core/system';
import { patchOf } from '../store/changes.js';
import { fileStore } from '../store/file-store.js';
import { runsFolder } from '../home.js';
import { hasJournal, readRun } from '../store/stored-runs.js';
import { type BatchJob, batchFolder, noteOf } from './job.js';
import { nameOf } from './source.js';
import { TOTAL_BUDGET } from './spending.js';

export interface JobReport extends Omit<RunResult, 'runId'> {
  id: string;
  repo: string;
  /** Null for a job that has not begun. */
  runId: string | null;
  /** For a clone: the commit that was checked out, and the file that holds the change. */
  commit?: string;
  patch?: string;
}

/** An ending that the journal does not hold. */
export interface Stop {
  status: Status;
  reason: string;
}

const reportFile = ({ batch, runId }: BatchJob): string => batchFolder(batch, 'reports', `${runId}.json`);

export async function journalOf({ runId }: BatchJob): Promise<Journal | undefined> {
  if (!(await hasJournal(runId))) return undefined;
  return fileStore(runsFolder())
    .read(runId)
    .catch((error: Error) => {
      // It was killed as it wrote its first entry.
      if (error.message.startsWith('There is no run')) return undefined;
      throw error;
    });
}

/** False for what another call may mend: a cancellation, the batch's budget, or a failure such as an outage. */
export function isFinal({ status, unmet }: Pick<RunResult, 'status' | 'unmet'>): boolean {
  if (status === 'over_budget') return !unmet[0]?.reason.startsWith(TOTAL_BUDGET);
  return status !== 'cancelled' && status !== 'failed';
}

export async function reportOf(job: BatchJob, stop?: Stop): Promise<JobReport> {
  const journal = await journalOf(job).catch(() => undefined);
  const nothing = { rounds: 0, summary: '', changedFiles: [], checks: [], reviews: [], reports: [], warnings: [] };
  const result = journal
    ? { ...resultOf(journal), commit: noteOf(journal)?.commit }
    : { runId: null, status: 'failed' as const, unmet: [], usage: { ...NO_USAGE, byAgent: {} }, ...nothing };
  const ending = stop && { status: stop.status, unmet: [{ reason: stop.reason }] };
  return { id: job.id, repo: nameOf(job.source), ...result, ...ending };
}

/** Work that is not signed off is kept too, in a folder where a script that applies every patch does not look. */
async function savePatch(job: BatchJob, { status, changedFiles }: JobReport): Promise<string | undefined> {
  if ('folder' in job.source || job.kind === 'verify' || job.kind === 'review') return undefined;
  const name = `${job.id.replace(/[^\w.-]+|^[.-]/g, '_')}-${job.runId}.patch`;
  const file = batchFolder(job.batch, status === 'finished' ? 'patches' : 'unfinished', name);
  if (changedFiles.length > 0) writeAtomically(file, await patchOf(await readRun(job.runId)));
  if (status === 'finished' || changedFiles.length === 0)
    await rm(batchFolder(job.batch, 'unfinished', name), { force: true });
  return changedFiles.length > 0 ? file : undefined;
}

/** A report outlives its run, so that pruning old runs does not have a batch repeat them. */
export async function saveReport(job: BatchJob, stop?: Stop): Promise<JobReport> {
  const bare = await reportOf(job, stop);
  const report = { ...bare, patch: await savePatch(job, bare) };
  writeAtomically(reportFile(job), JSON.stringify({ edition: job.edition, report }));
  return report;
}

export function savedReport(job: BatchJob): Promise<{ edition: string; report: JobReport } | undefined> {
  return readFile(reportFile(job), 'utf8')
    .then((text) => JSON.parse(text) as { edition: string; report: JobReport })
    .catch(() => undefined);
}

export const dropReport = (job: BatchJob): Promise<void> => rm(reportFile(job), { force: true });

/** The runs of a batch that have a report. */
export async function reportedRuns(batch: string): Promise<string[]> {
  return (await readdir(batchFolder(batch, 'reports'))).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
}

/** The report of a job that needs no more work. The journal has the last word: a run may have been resumed by hand. */
export async function finalReport(job: BatchJob): Promise<JobReport | undefined> {
  const saved = await savedReport(job);
  const lostPatch = saved?.report.patch !== undefined && !existsSync(saved.report.patch);
  if (saved?.report.status === 'finished' && !lostPatch) return saved.report;
  const journal = await journalOf(job).catch(() => undefined);
  const result = journal ? resultOf(journal) : saved?.report;
  const edition = journal ? noteOf(journal)?.edition : saved?.edition;
  if (!result || !isFinal(result) || (result.status !== 'finished' && edition !== job.edition)) return undefined;
  return journal ? saveReport(job) : saved?.report;
}
