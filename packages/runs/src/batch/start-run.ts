import { setTimeout as sleep } from 'node:timers/promises';
import type { Ask } from '@signoff/core';
import { removeFolder } from '@signoff/core/system';
import {
  type Journal,
  type RunOptions,
  type Team,
  type TeamEvent,
  checkPrices,
  currentRevision,
  endOf,
} from '@signoff/supervisor';
import { JOBS, inputsOf } from '@signoff/teams';
import { FolderBusyError, type Workspace } from '@signoff/workspace';
import { existingFolder } from '../folder.js';
import { runFolder } from '../home.js';
import { type BegunRun, beginRun } from '../start/begin-run.js';
import { isFalseStart } from '../start/run-job.js';
import type { JobSpec } from '../store/spec.js';
import { layerSettings, repositoryLayer } from '../settings/load.js';
import { type Settings, mergeSettings } from '../settings/schema.js';
import { type Checkout, checkOut } from './clone.js';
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

export type StartedRun = Omit<BegunRun, 'close'>;

export type Cleanup = () => void | Promise<void>;

const BUSY_POLL_MS = 500;

const refuseCommands: Ask = () => ({
  approved: false,
  unattended: true,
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

/** A run that could not begin is not gone on with: its user has fixed the folder since, and that is the new start. */
async function journalToResume(job: BatchJob): Promise<Journal | undefined> {
  const journal = await journalOf(job);
  const end = journal && endOf(journal);
  if (journal && !(end && isFalseStart(job, end))) return journal;
  removeFolder(runFolder(job.runId));
  return undefined;
}

async function specFor(
  job: BatchJob,
  host: JobHost,
  { repo, commit, journal }: { repo: string; commit?: string; journal?: Journal },
): Promise<JobSpec & { batch: BatchMeta }> {
  const { config } = host;
  const warn = (message: string): void => host.onEvent({ type: 'warning', message });
  const judging = JOBS[job.kind].onlyJudges ? { base: job.base, head: job.head, warn } : undefined;
  const earlier = journal && batchMetaOf(journal);
  const repository = earlier?.repository ?? (await repositoryLayer({ repo, config, judging }));
  // A clone is a private copy already.
  const fixed = 'url' in job.source ? { isolate: false } : {};
  const settings = mergeSettings(await layerSettings(repository, host), job.settings, fixed);
  const batch = { id: job.id, edition: job.settingsHash, repository, commit };
  return { kind: job.kind, repo, ...inputsOf(job), settings, config, batch };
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
  const { runId, source } = job;
  const { signal } = host;
  const journal = await journalToResume(job);
  let checkout: Checkout | undefined;
  if ('url' in source) {
    checkout = await checkOut(runId, source, { history: job.base !== undefined, signal });
    cleanups.push(checkout.remove);
  }
  const repo = 'folder' in source ? await existingFolder(source.folder) : checkout!.folder;

  async function prepare(team: Team, workspace: Workspace): Promise<Team> {
    await checkPrices({ ...team, budget: job.total });
    if (journal && checkout) await workspace.restore(currentRevision(journal));
    signal.throwIfAborted();
    return unattended(team, host);
  }
  const options = { ...runOptions(job, host), runId, resume: journal && {}, ask: refuseCommands, prepare };
  // The settings are read on each try, since the run that has the folder may be editing them.
  const { close, ...started } = await waitForLock(async () => {
    const spec = await specFor(job, host, { repo, commit: checkout?.commit, journal });
    return beginRun(spec, options);
  }, host);
  cleanups.push(close);
  return started;
}
