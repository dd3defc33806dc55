import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '@signoff/core';
import { removeFolder } from '@signoff/core/system';
import { type Journal, type RunResult, type Status, endOf, resultOf, startOf } from '@signoff/supervisor';
import { activeRuns } from '@signoff/workspace';
import { runFolder, runsFolder } from '../home.js';
import { fileStore, readStart } from './file-store.js';
import { type Branch, type Isolation, branchOf, readIsolation } from './isolation.js';
import { type JobSpec, specOf } from './spec.js';

/** The result of a run that the command made. */
export interface JobResult extends RunResult {
  /** Where --branch has committed the change. */
  branch?: Branch;
}

export interface StoredRun {
  runId: string;
  journal: Journal;
  /** Undefined for a run that a program stored through the library. */
  spec: JobSpec | undefined;
  /** Undefined for a run that works in place. */
  isolation: Isolation | undefined;
  result: JobResult;
  /** The result's, or for a run with no end: `running`, or `interrupted` if its process is gone. */
  status: Status | 'running' | 'interrupted';
  startedAt: number;
  updatedAt: number;
}

/** What the first entry of a journal says. Thousands of these fit in memory, where their journals would not. */
export interface RunHead {
  runId: string;
  startedAt: number;
  repo: string | undefined;
}

type Warn = (message: string) => void;

export const hasJournal = (runId: string): Promise<boolean> =>
  stat(path.join(runFolder(runId), 'journal.jsonl')).then(
    () => true,
    () => false,
  );

export async function storedIds(): Promise<string[]> {
  const names = await readdir(runsFolder()).catch(() => []);
  const stored = await Promise.all(names.map(hasJournal));
  return names.filter((_name, index) => stored[index]);
}

async function load(runId: string, active: readonly { runId: string }[]): Promise<StoredRun> {
  const journal = await fileStore(runsFolder()).read(runId);
  return {
    runId,
    journal,
    spec: specOf(journal),
    isolation: readIsolation(runId),
    result: { ...resultOf(journal), ...branchOf(runId) },
    status: endOf(journal)?.status ?? (active.some((run) => run.runId === runId) ? 'running' : 'interrupted'),
    startedAt: startOf(journal).at,
    updatedAt: journal.at(-1)!.at,
  };
}

export async function readRun(runId: string): Promise<StoredRun> {
  return load(runId, await activeRuns());
}

/** Newest first. A run that cannot be read is reported and passed over. */
export async function runHeads(warn: Warn = () => {}): Promise<RunHead[]> {
  const heads: RunHead[] = [];
  for (const runId of await storedIds()) {
    try {
      const { at, meta } = await readStart(runsFolder(), runId);
      heads.push({ runId, startedAt: at, repo: (meta as Partial<JobSpec> | undefined)?.repo });
    } catch (error) {
      warn(messageOf(error));
    }
  }
  return heads.sort((a, b) => b.startedAt - a.startedAt);
}

/** Reads these runs one at a time, and passes over any that cannot be read. */
export async function* readRuns(heads: readonly RunHead[], warn: Warn = () => {}): AsyncGenerator<StoredRun> {
  const active = await activeRuns();
  for (const { runId } of heads) {
    const run = await load(runId, active).catch((error: unknown) => warn(messageOf(error)));
    if (run) yield run;
  }
}

export const DAY_MS = 86_400_000;

/** Deletes runs that have been idle for `days`, with their snapshots, except the newest `keep` and any under way. */
export async function pruneRuns({ days, keep = 0 }: { days: number; keep?: number }): Promise<string[]> {
  const isOld = (time: number): boolean => Date.now() - time >= days * DAY_MS;
  const candidates = (await runHeads()).slice(keep).filter(({ startedAt }) => isOld(startedAt));
  const deleted: string[] = [];
  for await (const { runId, status, updatedAt, isolation } of readRuns(candidates)) {
    if (status === 'running' || !isOld(Math.max(updatedAt, isolation?.applied?.at ?? 0))) continue;
    removeFolder(runFolder(runId));
    deleted.push(runId);
  }
  return deleted;
}
