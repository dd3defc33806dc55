// Each verification is a stored run of `verify`, so `show`, `report` and `resume` work on it.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { clip, redactor, secretValues } from '@signoff/core';
import { removeFolder } from '@signoff/core/system';
import {
  type Journal,
  type NewEntry,
  completeRun,
  currentRevision,
  endOf,
  entriesOf,
  newRunId,
} from '@signoff/supervisor';
import { JOBS } from '@signoff/teams';
import { FolderBusyError } from '@signoff/workspace';
import { runFolder, runsFolder, snapshotsFolder } from '../home.js';
import { REPOSITORY_FILE, layerSettings, repositorySettings } from '../settings/load.js';
import { type BegunRun, beginRun } from '../start/begin-run.js';
import { fileStore } from '../store/file-store.js';
import type { JobSpec } from '../store/spec.js';
import { readRun } from '../store/stored-runs.js';
import { type Work, journalBytesOf } from './conversation.js';
import { verdictOf } from './verdict.js';
import { look, workspaceOf } from './work.js';

const TITLE = "Verify a coding agent's change";
const BUSY_POLL_MS = 300;

const journalOf = (runId: string): Promise<Journal> => fileStore(runsFolder()).read(runId);

function append(runId: string, ...entries: NewEntry[]): Promise<void> {
  const stamped = entries.map((entry) => ({ ...entry, at: Date.now() }));
  return fileStore(runsFolder()).append(runId, stamped);
}

async function specOf({ root, settings }: Work): Promise<JobSpec> {
  const bytes = settings === undefined ? undefined : Buffer.from(settings);
  const chosen = await layerSettings(await repositorySettings(bytes, path.join(root, REPOSITORY_FILE)), {});
  return { kind: 'verify', repo: root, title: TITLE, settings: { ...chosen, isolate: false } };
}

/** Another verification soon ends. A run with a coder may not, and may itself be driving this agent. */
async function isWorthWaitingFor(error: unknown): Promise<boolean> {
  if (!(error instanceof FolderBusyError)) return false;
  const holder = error.runId === undefined ? undefined : await readRun(error.runId).catch(() => undefined);
  return !holder?.spec || JOBS[holder.spec.kind].onlyJudges === true;
}

async function begin(work: Work, runId: string, signal: AbortSignal): Promise<BegunRun> {
  const spec = await specOf(work);
  fs.mkdirSync(runFolder(runId), { recursive: true, mode: 0o700 });
  fs.symlinkSync(path.relative(runFolder(runId), work.snapshots), snapshotsFolder(runId));
  for (;;) {
    try {
      return await beginRun(spec, { runId, base: work.base, signal });
    } catch (error) {
      if (signal.aborted || !(await isWorthWaitingFor(error))) {
        removeFolder(runFolder(runId));
        throw error;
      }
      await sleep(BUSY_POLL_MS);
    }
  }
}

/** What earlier verifications found out about the base and about this revision, so that neither is tested twice. */
async function earlierResults({ base, verifications }: Work, revision: string): Promise<NewEntry[]> {
  const onBase = verifications.filter((earlier) => earlier.base === base);
  const source = onBase.findLast((earlier) => earlier.revision === revision) ?? onBase.at(-1);
  const journal = source ? await journalOf(source.runId).catch(() => []) : [];
  const usable = entriesOf(journal, 'check').filter(({ result }) => result.status !== 'error');
  return usable.filter((entry) => entry.revision === base || entry.revision === revision);
}

/** Takes the verdict of the work's latest verification from its journal. A sign-off moves the base. */
export async function readVerdict(work: Work): Promise<void> {
  const { runId, base } = work.verifications.at(-1)!;
  const journal = await journalOf(runId);
  const revision = currentRevision(journal);
  const verdict = verdictOf(journal, work.userEditedSource);
  const setupError = endOf(journal)?.setupError === true;
  work.latest = { runId, base, revision, verdict, setupError, journalBytes: journalBytesOf(runId) };
  if (verdict.kind !== 'signed_off') return;
  work.base = revision;
  work.signedOff = [...(work.signedOff ?? []), revision];
}

export async function verify(work: Work, signal: AbortSignal): Promise<void> {
  const runId = newRunId();
  const { run, close } = await begin(work, runId, signal);
  try {
    run.record(...(await earlierResults(work, currentRevision(run.journal))));
    await completeRun(run);
  } finally {
    await close();
  }
  work.verifications.push({ runId, base: work.base, revision: currentRevision(run.journal) });
  await readVerdict(work);
  // The tests have left caches, which change the fingerprint.
  work.seen = await look(work);
}

/** Adds the agent's own words to the latest verification. */
export async function recordGivingUp(work: Work, words: string): Promise<void> {
  const { latest } = work;
  const end = latest && endOf(await journalOf(latest.runId).catch(() => []));
  if (!latest || !end) return;
  const redact = redactor([...secretValues(process.env), ...(await workspaceOf(work)).secrets()]);
  const reason = `the agent gave up: ${clip(redact(words), 2000)}`;
  await append(latest.runId, { ...end, status: 'gave_up', unmet: [{ reason }, ...end.unmet] });
  latest.journalBytes = journalBytesOf(latest.runId);
}

/** Stores a run that only says why nothing could be verified. Returns its id. */
export async function recordFault(folder: string, reason: string): Promise<string> {
  const runId = newRunId();
  const meta: JobSpec = { kind: 'verify', repo: folder, title: TITLE, settings: {} };
  await append(
    runId,
    { type: 'start', runId, task: TITLE, base: 'none', revision: 'none', meta },
    { type: 'end', status: 'failed', unmet: [{ reason }], changedFiles: [], setupError: true },
  );
  return runId;
}
