import { mkdir, readFile } from 'node:fs/promises';
import { writeAtomically } from '@signoff/core/system';
import {
  JOB_KINDS,
  USERS_ONLY,
  batchFolder,
  gitRef,
  settingsSchema,
  type BatchJob,
  type Settings,
} from '@signoff/runs';
import * as z from 'zod';
import type { JobInput } from '../workflow/protocol.js';

const hex = z.string().regex(/^[\da-f]+$/);

const jobFileSchema = z.object({
  id: z.string(),
  line: z.int(),
  batch: hex,
  runId: hex,
  /** The job's `settingsHash`, in its stored spelling. */
  edition: z.string(),
  source: z.union([z.object({ folder: z.string() }), z.object({ url: z.string(), ref: gitRef.optional() })]),
  kind: z.enum(JOB_KINDS),
  task: z.string().optional(),
  file: z.string().optional(),
  language: z.enum(['python', 'typescript']).optional(),
  base: gitRef.optional(),
  settings: settingsSchema,
  total: z.object({ tokens: z.number().optional(), usd: z.number().optional() }),
});

/** Endpoints, keys, the sandbox and programs that run outside it are the worker's. A job may only tighten them. */
export function workerOnlySettings(settings: Settings): (keyof Settings)[] {
  const namesProgram = (value: unknown): boolean => JSON.stringify(value ?? '').includes('"local:');
  return [
    ...USERS_ONLY.filter((key) => settings[key]),
    ...(settings.sandbox && settings.sandbox !== 'required' ? (['sandbox'] as const) : []),
    ...(['model', 'models', 'fallbacks'] as const).filter((key) => namesProgram(settings[key])),
  ];
}

function withoutWorkerOnlySettings(job: BatchJob): BatchJob {
  const settings = { ...job.settings };
  for (const key of workerOnlySettings(settings)) delete settings[key];
  const reviewers = Object.entries(settings.reviewers ?? {}).map(
    ([name, { instructions, model }]) =>
      [name, model?.startsWith('local:') ? { instructions } : { instructions, model }] as const,
  );
  return { ...job, settings: { ...settings, reviewers: settings.reviewers && Object.fromEntries(reviewers) } };
}

const jobFilePath = ({ batch, runId }: JobInput): string =>
  batchFolder(hex.parse(batch), 'jobs', `${hex.parse(runId)}.json`);

/** A job reaches its worker through the store, so that its task stays out of Temporal. */
export async function writeJobFiles(batch: string, jobs: readonly BatchJob[]): Promise<void> {
  await mkdir(batchFolder(batch, 'jobs'), { recursive: true, mode: 0o700 });
  for (const job of jobs) {
    const stored = jobFileSchema.parse({ ...withoutWorkerOnlySettings(job), edition: job.settingsHash });
    writeAtomically(jobFilePath(job), JSON.stringify(stored));
  }
}

export async function readJobFile(input: JobInput): Promise<BatchJob> {
  const text = await readFile(jobFilePath(input), 'utf8');
  const { edition, ...job } = jobFileSchema.parse(JSON.parse(text));
  return withoutWorkerOnlySettings({ ...job, settingsHash: edition, ...input });
}
