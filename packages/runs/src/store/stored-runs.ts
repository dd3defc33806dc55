import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { SetupError, messageOf } from '@signoff/core';
import { type Journal, type RunResult, type Status, endOf, resultOf, startOf } from '@signoff/supervisor';
import { fileStore } from './file-store.js';
import { runFolder, runsFolder } from '../home.js';
import { activeRuns } from './lock.js';
import { type JobSpec, specOf } from './spec.js';

export interface StoredRun {
  runId: string;
  journal: Journal;
  /** Undefined for a run that a program stored through the library. */
  spec: JobSpec | undefined;
  result: RunResult;
  /** The result's, or for a run with no end: `running`, or `interrupted` if its process is gone. */
  status: Status | 'running' | 'interrupted';
  startedAt: number;
  updatedAt: number;
}

export const hasJournal = (runId: string): Promise<boolean> =>
  stat(path.join(runFolder(runId), 'journal.jsonl')).then(
    () => true,
    () => false,
  );

async function storedIds(): Promise<string[]> {
  const names = await readdir(runsFolder()).catch(() => []);
  const stored = await Promise.all(names.map(hasJournal));
  return names.filter((_name, index) => stored[index]);
}

async function load(runId: string, active: readonly { runId: string }[]): Promise<StoredRun> {
  const journal = await fileStore(runsFolder()).read(runId);
  const status = endOf(journal)?.status ?? (active.some((run) => run.runId === runId) ? 'running' : 'interrupted');
  const times = { startedAt: startOf(journal).at, updatedAt: journal.at(-1)!.at };
  return { runId, journal, spec: specOf(journal), result: resultOf(journal), status, ...times };
}

export async function readRun(runId: string): Promise<StoredRun> {
  return load(runId, await activeRuns());
}

/** Newest first. A run that cannot be read is reported and passed over. */
export async function listRuns(warn: (message: string) => void = () => {}): Promise<StoredRun[]> {
  const active = await activeRuns();
  const runs: StoredRun[] = [];
  for (const runId of await storedIds()) {
    await load(runId, active).then(
      (run) => runs.push(run),
      (error: unknown) => warn(messageOf(error)),
    );
  }
  return runs.sort((a, b) => b.startedAt - a.startedAt);
}

/** Takes a whole id, the start of one, or `last`. */
export async function findRun(given: string): Promise<StoredRun> {
  if (given === 'last') {
    const [last] = await listRuns();
    if (!last) throw new SetupError(`There are no runs in ${runsFolder()} yet. Start one with: signoff run "TASK"`);
    return last;
  }
  const ids = await storedIds();
  const matches = ids.includes(given) ? [given] : ids.filter((id) => given && id.startsWith(given));
  if (!matches[0]) throw new SetupError(`There is no run ${given}. \`signoff runs\` lists them.`);
  if (matches[1]) throw new SetupError(`${given} could be ${matches.slice(0, 5).join(' or ')}. Give more of the id.`);
  return readRun(matches[0]);
}

const DAY_MS = 86_400_000;

/** Deletes runs that have been idle for `days`, with their snapshots, except the newest `keep` and any under way. */
export async function pruneRuns({ days, keep = 0 }: { days: number; keep?: number }): Promise<string[]> {
  const old = (await listRuns())
    .slice(keep)
    .filter(({ status, updatedAt }) => status !== 'running' && Date.now() - updatedAt >= days * DAY_MS);
  for (const { runId } of old) await rm(runFolder(runId), { recursive: true, force: true });
  return old.map(({ runId }) => runId);
}
