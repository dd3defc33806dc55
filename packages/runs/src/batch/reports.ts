import { existsSync } from 'node:fs';
import { readFile, readdir, rm } from 'node:fs/promises';
import { NO_USAGE } from '@signoff/core';
import { type Journal, type Status, resultOf, usageOf, whyOverBudget } from '@signoff/supervisor';
import { writeAtomically } from '@signoff/core/system';
import { JOBS } from '@signoff/teams';
import { patchOf } from '../store/changes.js';
import { NoSuchRunError, fileStore } from '../store/file-store.js';
import { runsFolder } from '../home.js';
import { branchOf } from '../store/isolation.js';
import { specOf } from '../store/spec.js';
import { type JobResult, hasJournal, readRun } from '../store/stored-runs.js';
import { type BatchJob, batchFolder, batchMetaOf } from './job.js';
import { nameOf } from './source.js';

export interface JobReport extends Omit<JobResult, 'runId'> {
  id: string;
  repo: string;
  /** Null for a job that has not begun. */
  runId: string | null;
  /** For a clone: the commit that was checked out, and the file that holds the change. */
  commit?: string;
  patch?: string;
  /** Set when it was the job's own budget that stopped it, and not the batch's. */
  overOwnBudget?: true;
}

/** An ending that the journal does not hold. */
export interface EarlyEnding {
  status: Status;
  reason: string;
}

interface SavedReport {
  /** The job's `settingsHash`, in its stored spelling. */
  edition: string;
  report: JobReport;
}

const reportFile = ({ batch, runId }: BatchJob): string => batchFolder(batch, 'reports', `${runId}.json`);

export async function journalOf({ runId }: BatchJob): Promise<Journal | undefined> {
  if (!(await hasJournal(runId))) return undefined;
  return fileStore(runsFolder())
    .read(runId)
    .catch((error: Error) => {
      // It was killed as it wrote its first entry.
      if (error instanceof NoSuchRunError) return undefined;
      throw error;
    });
}

/** A run that is over budget with room left in its own was stopped by the batch's. */
function hasSpentOwnBudget(journal: Journal): boolean {
  const { budgetTokens: tokens, budgetUsd: usd } = specOf(journal)?.settings ?? {};
  return whyOverBudget({ tokens, usd }, usageOf(journal)) !== undefined;
}

/** False for what another call may get past: a cancellation, the batch's budget, or a failure such as an outage. */
export function isFinal({ status, overOwnBudget }: JobReport): boolean {
  if (status === 'over_budget') return overOwnBudget === true;
  return status !== 'cancelled' && status !== 'failed';
}

export async function reportOf(job: BatchJob, stop?: EarlyEnding): Promise<JobReport> {
  const journal = await journalOf(job).catch(() => undefined);
  const nothing = { rounds: 0, summary: '', changedFiles: [], checks: [], reviews: [], reports: [], warnings: [] };
  const result = journal
    ? { ...resultOf(journal), ...branchOf(job.runId), commit: batchMetaOf(journal)?.commit }
    : { runId: null, status: 'failed' as const, unmet: [], usage: { ...NO_USAGE, byAgent: {} }, ...nothing };
  const ending = stop && { status: stop.status, unmet: [{ reason: stop.reason }] };
  const report: JobReport = { id: job.id, repo: nameOf(job.source), ...result, ...ending };
  if (report.status === 'over_budget' && journal && hasSpentOwnBudget(journal)) report.overOwnBudget = true;
  return report;
}

/** Work that is not signed off is kept too, in a folder where a script that applies every patch does not look. */
async function savePatch(job: BatchJob, { status, changedFiles }: JobReport): Promise<string | undefined> {
  if ('folder' in job.source || JOBS[job.kind].onlyJudges) return undefined;
  const name = `${job.id.replace(/[^\w.-]+|^[.-]/g, '_')}-${job.runId}.patch`;
  const file = batchFolder(job.batch, status === 'finished' ? 'patches' : 'unfinished', name);
  if (changedFiles.length > 0) writeAtomically(file, await patchOf(await readRun(job.runId)));
  if (status === 'finished' || changedFiles.length === 0)
    await rm(batchFolder(job.batch, 'unfinished', name), { force: true });
  return changedFiles.length > 0 ? file : undefined;
}

/** A report outlives its run, so that pruning old runs does not have a batch repeat them. */
export async function saveReport(job: BatchJob, stop?: EarlyEnding): Promise<JobReport> {
  const bare = await reportOf(job, stop);
  const report = { ...bare, patch: await savePatch(job, bare) };
  writeAtomically(reportFile(job), JSON.stringify({ edition: job.settingsHash, report }));
  return report;
}

export function savedReport(job: BatchJob): Promise<SavedReport | undefined> {
  return readFile(reportFile(job), 'utf8')
    .then((text) => JSON.parse(text) as SavedReport)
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
  const result = journal ? await reportOf(job) : saved?.report;
  const settingsHash = journal ? batchMetaOf(journal)?.edition : saved?.edition;
  if (!result || !isFinal(result) || (result.status !== 'finished' && settingsHash !== job.settingsHash))
    return undefined;
  return journal ? saveReport(job) : saved?.report;
}
