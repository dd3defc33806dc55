import { rm } from 'node:fs/promises';
import { type Ask, SetupError } from '@signoff/core';
import { type RunOptions, type RunResult, newRunId } from '@signoff/supervisor';
import { trustedSettings } from '../settings/load.js';
import { type Settings, mergeSettings } from '../settings/schema.js';
import { runFolder } from '../home.js';
import { type OpenJob, openJob } from './open-job.js';
import { type JobSpec, storable } from '../store/spec.js';
import { type StoredRun, hasJournal } from '../store/stored-runs.js';

export interface JobRunOptions extends Pick<RunOptions, 'signal' | 'onEvent'> {
  ask?: Ask;
}

async function withJob(
  spec: JobSpec,
  runId: string,
  options: JobRunOptions,
  use: (open: OpenJob) => Promise<RunResult>,
): Promise<RunResult> {
  const open = await openJob(spec, runId, options);
  try {
    for (const message of open.workspace.warnings) options.onEvent?.({ type: 'warning', message });
    return await use(open);
  } finally {
    await open.close();
  }
}

/** Runs a job as a stored run. Throws a SetupError, and leaves no run behind, when it cannot begin. */
export async function runJob(
  spec: JobSpec,
  { runId = newRunId(), ...options }: JobRunOptions & { runId?: string } = {},
): Promise<RunResult> {
  const { signal, onEvent } = options;
  const discard = (): Promise<void> => rm(runFolder(runId), { recursive: true, force: true });
  const result = await withJob(spec, runId, options, async ({ job: { team, plan } }) =>
    team.run(plan.task, { signal, onEvent, runId, base: await plan.base?.(), meta: storable(spec) }),
  ).catch(async (error: unknown) => {
    if (!(await hasJournal(runId))) await discard().catch(() => {});
    throw error;
  });
  if (!result.setupError) return result;
  if (result.changedFiles.length === 0 || spec.kind === 'verify' || spec.kind === 'review') await discard();
  throw new SetupError(result.unmet.map(({ reason }) => reason).join('\n'));
}

export interface ResumeOverrides {
  flags?: Settings;
  config?: string;
  message?: string;
}

/** A stored run's job with its own settings, under those of a new --config file and flags. */
export async function specToResume(
  { runId, spec }: StoredRun,
  { flags = {}, config }: ResumeOverrides = {},
): Promise<JobSpec> {
  if (!spec)
    throw new SetupError(`Run ${runId} was made with the library, so only the program that made it can resume it.`);
  const { providers, mcpServers } = await trustedSettings(config ?? spec.config);
  const overrides = mergeSettings(config ? await trustedSettings(config) : {}, flags);
  const allowed = [...new Set([...(spec.settings.allowTestChanges ?? []), ...(overrides.allowTestChanges ?? [])])];
  const allowTestChanges = allowed.length > 0 ? allowed : undefined;
  const settings = mergeSettings(spec.settings, { providers, mcpServers }, overrides, { allowTestChanges });
  return { ...spec, config: config ?? spec.config, settings };
}

export async function resumeJob(
  run: StoredRun,
  overrides: ResumeOverrides,
  options: JobRunOptions = {},
): Promise<RunResult> {
  const spec = await specToResume(run, overrides);
  const { signal, onEvent } = options;
  return withJob(spec, run.runId, options, ({ job }) =>
    job.team.resume(run.runId, { signal, onEvent, message: overrides.message, meta: storable(spec) }),
  );
}
