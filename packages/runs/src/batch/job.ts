import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Budget, Journal } from '@signoff/supervisor';
import { inputsOf } from '@signoff/teams';
import { signoffHome } from '../home.js';
import { type JobSpec, specOf } from '../store/spec.js';
import type { Settings } from '../settings/schema.js';
import type { BatchLine } from './line.js';
import { nameOf } from './source.js';

export interface BatchJob extends BatchLine {
  batch: string;
  /** Follows from the batch and the work, so every call and every worker finds the same run. */
  runId: string;
  /** Of the settings on the line. A new one reopens a job that was not signed off. */
  settingsHash: string;
  /** What the whole batch may spend. */
  total: Budget;
}

/** What a batch adds to the spec that it stores with a run. */
export interface BatchMeta {
  id: string;
  /** The job's `settingsHash`, in its stored spelling. */
  edition: string;
  /** The repository's own settings as they were at the start, before any agent could edit them. */
  repository: Settings;
  /** Of a clone. */
  commit?: string;
}

export const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

export const batchFolder = (batch: string, ...inside: string[]): string =>
  path.join(signoffHome(), 'batches', batch, ...inside);

export function jobOf(line: BatchLine, batch: string, total: Budget): BatchJob {
  const { id, source, kind, settings } = line;
  const { task, file, language, base, ...others } = inputsOf(line);
  // Stored batches have ids made from the first four inputs, so the others count only when they are given.
  const otherInputs = Object.entries(others).filter(([, value]) => value !== undefined);
  const ref = 'url' in source ? source.ref : undefined;
  const runId = digest([batch, id, nameOf(source), ref, kind, task, file, language, base, ...otherInputs]);
  return { ...line, batch, runId, settingsHash: digest(settings), total };
}

export const batchMetaOf = (journal: Journal): BatchMeta | undefined =>
  (specOf(journal) as (JobSpec & { batch?: BatchMeta }) | undefined)?.batch;

/** The outermost of `folders` that holds `folder`, which may be itself. */
function outermostFolder(folder: string, folders: ReadonlySet<string>): string {
  let outermost = folder;
  for (let at = folder; at !== path.dirname(at); at = path.dirname(at)) {
    if (folders.has(path.dirname(at))) outermost = path.dirname(at);
  }
  return outermost;
}

/**
 * Jobs in one folder, or in folders that hold one another, share a queue, in the order of the file. If all of them are
 * isolated, none need wait. `isolate` is the batch's own setting.
 */
export function folderQueues(jobs: readonly BatchJob[], isolate = false): BatchJob[][] {
  const folders = new Set(jobs.flatMap(({ source }) => ('folder' in source ? [source.folder] : [])));
  const queues = new Map<string, BatchJob[]>();
  for (const job of jobs) {
    const key = 'folder' in job.source ? outermostFolder(job.source.folder, folders) : job.runId;
    const queue = queues.get(key) ?? [];
    queue.push(job);
    queues.set(key, queue);
  }
  const isIsolated = (job: BatchJob): boolean => job.branch !== undefined || (job.settings.isolate ?? isolate);
  return [...queues.values()].flatMap((queue) => (queue.every(isIsolated) ? queue.map((job) => [job]) : [queue]));
}
