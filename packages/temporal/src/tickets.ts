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
import type { JobInput } from './workflow/protocol.js';

const hex = z.string().regex(/^[\da-f]+$/);

const ticketSchema = z.object({
  id: z.string(),
  line: z.int(),
  batch: hex,
  runId: hex,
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
export function workersOwn(settings: Settings): (keyof Settings)[] {
  const namesProgram = (value: unknown): boolean => JSON.stringify(value ?? '').includes('"local:');
  return [
    ...USERS_ONLY.filter((key) => settings[key]),
    ...(settings.sandbox && settings.sandbox !== 'required' ? (['sandbox'] as const) : []),
    ...(['model', 'models', 'fallbacks'] as const).filter((key) => namesProgram(settings[key])),
  ];
}

function confined(job: BatchJob): BatchJob {
  const settings = { ...job.settings };
  for (const key of workersOwn(settings)) delete settings[key];
  const reviewers = Object.entries(settings.reviewers ?? {}).map(
    ([name, { instructions, model }]) =>
      [name, model?.startsWith('local:') ? { instructions } : { instructions, model }] as const,
  );
  return { ...job, settings: { ...settings, reviewers: settings.reviewers && Object.fromEntries(reviewers) } };
}

const ticketFile = ({ batch, runId }: JobInput): string =>
  batchFolder(hex.parse(batch), 'jobs', `${hex.parse(runId)}.json`);

/** A job reaches its worker through the store, so that its task stays out of Temporal. */
export async function writeTickets(batch: string, jobs: readonly BatchJob[]): Promise<void> {
  await mkdir(batchFolder(batch, 'jobs'), { recursive: true, mode: 0o700 });
  for (const job of jobs) writeAtomically(ticketFile(job), JSON.stringify(ticketSchema.parse(confined(job))));
}

export async function readTicket(input: JobInput): Promise<BatchJob> {
  return confined({ ...ticketSchema.parse(JSON.parse(await readFile(ticketFile(input), 'utf8'))), ...input });
}
