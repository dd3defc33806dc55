import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Budget, Journal } from '@signoff/supervisor';
import { signoffHome } from '../home.js';
import { type JobSpec, specOf } from '../store/spec.js';
import type { Settings } from '../settings/schema.js';
import type { BatchLine } from './line.js';
import { nameOf } from './source.js';

export interface BatchJob extends BatchLine {
  batch: string;
  /** Follows from the batch and the work, so every call and every worker finds the same run. */
  runId: string;
  /** Stands for the settings on the line. A new one reopens a job that was not signed off. */
  edition: string;
  /** What the whole batch may spend. */
  total: Budget;
}

/** What a batch adds to the spec that it stores with a run. */
export interface BatchNote {
  id: string;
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
  const { id, source, kind, task, file, language, base, settings } = line;
  const ref = 'url' in source ? source.ref : undefined;
  const runId = digest([batch, id, nameOf(source), ref, kind, task, file, language, base]);
  return { ...line, batch, runId, edition: digest(settings), total };
}

export const noteOf = (journal: Journal): BatchNote | undefined =>
  (specOf(journal) as (JobSpec & { batch?: BatchNote }) | undefined)?.batch;
