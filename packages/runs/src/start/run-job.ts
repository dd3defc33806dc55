import { rm } from 'node:fs/promises';
import { SetupError } from '@signoff/core';
import { completeRun, newRunId } from '@signoff/supervisor';
import { JOBS } from '@signoff/teams';
import { hasUnjournaledChanges } from '@signoff/workspace';
import { runFolder, snapshotsFolder } from '../home.js';
import { trustedSettings } from '../settings/load.js';
import { DECLARED_SETTINGS, type Settings, mergeSettings, pickSettings } from '../settings/schema.js';
import { branchOf } from '../store/isolation.js';
import type { JobSpec } from '../store/spec.js';
import { type JobResult, type StoredRun, hasJournal } from '../store/stored-runs.js';
import { type BeginOptions, beginRun } from './begin-run.js';

export type JobRunOptions = Pick<BeginOptions, 'signal' | 'onEvent' | 'ask' | 'guidance' | 'answer'>;

async function runToEnd(spec: JobSpec, options: BeginOptions): Promise<JobResult> {
  const { run, deliver, close } = await beginRun(spec, options);
  try {
    const result = await completeRun(run);
    await deliver();
    return { ...result, ...branchOf(run.runId) };
  } finally {
    await close();
  }
}

/** Whether a run could not begin, and has no work that its user might want back. */
export function isFalseStart(
  { kind }: Pick<JobSpec, 'kind'>,
  { setupError, changedFiles }: { setupError?: boolean; changedFiles: readonly string[] },
): boolean {
  return setupError === true && (changedFiles.length === 0 || JOBS[kind].onlyJudges === true);
}

/** Runs a job as a stored run. When it cannot begin it throws a SetupError, and leaves a run only if undo needs it. */
export async function runJob(spec: JobSpec, options: JobRunOptions = {}): Promise<JobResult> {
  const runId = newRunId();
  const discard = (): Promise<void> => rm(runFolder(runId), { recursive: true, force: true });
  const result = await runToEnd(spec, { ...options, runId }).catch(async (error: unknown) => {
    if (!(await hasJournal(runId))) await discard().catch(() => {});
    throw error;
  });
  if (!result.setupError) return result;
  // Tests that got only part of the way may still have deleted a file, of which the run has the only copy.
  if (isFalseStart(spec, result) && !hasUnjournaledChanges(snapshotsFolder(runId))) await discard();
  throw new SetupError(result.unmet.map(({ reason }) => reason).join('\n'));
}

export interface ResumeOverrides {
  flags?: Settings;
  config?: string;
  message?: string;
  approvePlan?: boolean;
}

/** What the user approved earlier in a run, with what they approve now. */
function allApprovals(stored: Settings, overrides: Settings): Settings {
  const approvals: Record<string, unknown> = {};
  for (const [name, { addsOnResume }] of DECLARED_SETTINGS) {
    const items = addsOnResume ? [stored[name] ?? [], overrides[name] ?? []].flat() : [];
    if (items.length > 0) approvals[name] = [...new Set(items)];
  }
  return approvals;
}

/** A stored run's job with its own settings, under those of a new --config file and flags. */
async function specToResume(
  { runId, spec, isolation }: StoredRun,
  { flags = {}, config }: ResumeOverrides,
): Promise<JobSpec> {
  if (!spec)
    throw new SetupError(`Run ${runId} was made with the library, so only the program that made it can resume it.`);
  if (flags.isolate && !isolation)
    throw new SetupError(`Run ${runId} began in place, and goes on there. Start a new run with --isolate.`);
  const trusted = await trustedSettings(config ?? spec.config);
  const secrets = pickSettings(trusted, ({ secret }) => secret);
  const overrides = mergeSettings(config ? trusted : {}, flags);
  const settings = mergeSettings(spec.settings, secrets, overrides, allApprovals(spec.settings, overrides));
  return { ...spec, config: config ?? spec.config, settings };
}

export async function resumeJob(
  run: StoredRun,
  overrides: ResumeOverrides,
  options: JobRunOptions = {},
): Promise<JobResult> {
  const spec = await specToResume(run, overrides);
  return runToEnd(spec, {
    ...options,
    runId: run.runId,
    resume: { message: overrides.message, approvePlan: overrides.approvePlan },
  });
}
