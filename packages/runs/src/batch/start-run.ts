import { setTimeout as sleep } from 'node:timers/promises';
import type { Ask } from '@signoff/core';
import {
  type Journal,
  type Run,
  type RunOptions,
  type Team,
  type TeamEvent,
  checkPrices,
  currentRevision,
  endOf,
  resumeRun,
  startRun,
} from '@signoff/supervisor';
import { removeFolder } from '@signoff/core/system';
import { policyOf } from '@signoff/teams';
import type { Policy } from '@signoff/teams/rules';
import { runFolder } from '../home.js';
import { FolderBusyError } from '../store/lock.js';
import { existingFolder } from '../folder.js';
import { openJob } from '../start/open-job.js';
import { type JobSpec, storable } from '../store/spec.js';
import { layerSettings, repositoryLayer } from '../settings/load.js';
import { type Settings, mergeSettings } from '../settings/schema.js';
import { type Tree, checkOut } from './clone.js';
import { type BatchJob, type BatchMeta, batchMetaOf } from './job.js';
import { journalOf } from './reports.js';
import { addSpending, checkBatchBudget } from './spending.js';

/** The process that carries a job out. Its settings lie under the job's own. */
export interface JobHost {
  config?: string;
  flags: Settings;
  signal: AbortSignal;
  onEvent: (event: TeamEvent) => void;
  /** Throws once the job is no longer this process's to write to. */
  assertOwner?: () => void;
}

export interface StartedRun {
  run: Run;
  policy: Policy;
}

export type Cleanup = () => void | Promise<void>;

const BUSY_POLL_MS = 500;

const refuseCommands: Ask = () => ({
  approved: false,
  message: 'This is a batch with no sandbox and without --yes, so no command can be run. Go on without commands.',
});

/** Takes a lock, waiting for as long as another run has it. */
export async function waitForLock<T>(take: () => Promise<T>, { signal, onEvent }: JobHost): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await take();
    } catch (error) {
      if (!(error instanceof FolderBusyError)) throw error;
      if (tries === 2) onEvent({ type: 'warning', message: `${error.situation} This job waits.` });
      // Uneven, so that two runs in nested folders do not keep giving way to each other.
      await sleep(BUSY_POLL_MS * (0.5 + Math.random()), undefined, { signal });
    }
  }
}

const onlyJudges = ({ kind }: BatchJob): boolean => kind === 'verify' || kind === 'review';

/** A run that could not begin is not gone on with: its user has fixed the folder since, and that is the new start. */
async function journalToResume(job: BatchJob): Promise<Journal | undefined> {
  const journal = await journalOf(job);
  const end = journal && endOf(journal);
  if (journal && !(end?.setupError && (end.changedFiles.length === 0 || onlyJudges(job)))) return journal;
  removeFolder(runFolder(job.runId));
  return undefined;
}

async function specFor(
  job: BatchJob,
  host: JobHost,
  repo: string,
  earlier: BatchMeta | undefined,
): Promise<{ spec: JobSpec; repository: Settings }> {
  const { kind, task, file, language, base } = job;
  const { config } = host;
  const warn = (message: string): void => host.onEvent({ type: 'warning', message });
  const judging = onlyJudges(job) ? { base, warn } : undefined;
  const repository = earlier?.repository ?? (await repositoryLayer({ repo, config, judging }));
  const settings = mergeSettings(await layerSettings(repository, host), job.settings);
  return { spec: { kind, repo, task, file, language, base, settings, config }, repository };
}

/** `refuseCommands` turns commands down. An approval has to wait for a person, so the rules are told that there is none. */
function unattended(team: Team, { assertOwner }: JobHost): Team {
  const store = team.store!;
  return {
    ...team,
    rules: { ...team.rules, canAsk: false },
    store: {
      read: (runId) => store.read(runId),
      append: async (runId, entries) => {
        assertOwner?.();
        return store.append(runId, entries);
      },
    },
  };
}

function runOptions(job: BatchJob, { signal, onEvent }: JobHost): RunOptions {
  return {
    signal,
    checkBudget: () => checkBatchBudget(job),
    onEvent(event) {
      if (event.type === 'usage') addSpending(job.batch, event.usage);
      onEvent(event);
    },
  };
}

/** Starts a job's run, or resumes it. What has to be let go of afterwards is added to `cleanups`, also on a failure. */
export async function startJobRun(job: BatchJob, host: JobHost, cleanups: Cleanup[]): Promise<StartedRun> {
  const { runId, source, id, settingsHash } = job;
  const { signal } = host;
  const journal = await journalToResume(job);
  let checkout: Tree | undefined;
  if ('url' in source) {
    checkout = await checkOut(runId, source, { history: job.base !== undefined, signal });
    cleanups.push(checkout.remove);
  }
  const repo = 'folder' in source ? await existingFolder(source.folder) : checkout!.folder;
  const open = await waitForLock(async () => {
    const { spec, repository } = await specFor(job, host, repo, journal && batchMetaOf(journal));
    const batch: BatchMeta = { id, edition: settingsHash, repository, commit: checkout?.commit };
    return { ...(await openJob(spec, runId, { ask: refuseCommands, signal })), meta: { ...storable(spec), batch } };
  }, host);
  cleanups.push(() => open.close());
  const { workspace, meta } = open;
  const { plan } = open.job;
  for (const message of workspace.warnings) host.onEvent({ type: 'warning', message });

  const team = unattended(open.job.team.team, host);
  await checkPrices({ ...team, budget: job.total });
  if (journal && checkout) await workspace.restore(currentRevision(journal));
  signal.throwIfAborted();
  const options = { ...runOptions(job, host), meta };
  const run = journal
    ? await resumeRun(team, runId, options)
    : await startRun(team, plan.task, { ...options, runId, base: await plan.base?.() });
  return { run, policy: policyOf(plan) };
}
