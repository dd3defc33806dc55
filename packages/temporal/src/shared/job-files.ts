import { mkdir, readFile } from 'node:fs/promises';
import { writeAtomically } from '@signoff/core/system';
import { type BatchJob, batchFolder, safeSettings, settingsSchema } from '@signoff/runs';
import { JOB_KINDS, gitRef, jobInputsSchema } from '@signoff/teams';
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
  ...jobInputsSchema.shape,
  settings: settingsSchema,
  total: z.object({ tokens: z.number().optional(), usd: z.number().optional() }),
});

/** Endpoints, keys, the sandbox and programs that run outside it are the worker's. A job may only tighten them. */
function withSafeSettings(job: BatchJob): BatchJob {
  return { ...job, settings: safeSettings(job.settings) };
}

const jobFilePath = ({ batch, runId }: JobInput): string =>
  batchFolder(hex.parse(batch), 'jobs', `${hex.parse(runId)}.json`);

/** A job reaches its worker through the store, so that its task stays out of Temporal. */
export async function writeJobFiles(batch: string, jobs: readonly BatchJob[]): Promise<void> {
  await mkdir(batchFolder(batch, 'jobs'), { recursive: true, mode: 0o700 });
  for (const job of jobs) {
    const stored = jobFileSchema.parse({ ...withSafeSettings(job), edition: job.settingsHash });
    writeAtomically(jobFilePath(job), JSON.stringify(stored));
  }
}

export async function readJobFile(input: JobInput): Promise<BatchJob> {
  const text = await readFile(jobFilePath(input), 'utf8');
  const { edition, ...job } = jobFileSchema.parse(JSON.parse(text));
  return withSafeSettings({ ...job, settingsHash: edition, ...input });
}
