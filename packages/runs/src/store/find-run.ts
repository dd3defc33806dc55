import path from 'node:path';
import { SetupError } from '@signoff/core';
import { findUp, isInside, realPath } from '@signoff/core/system';
import { currentRevision, entriesOf, startOf } from '@signoff/supervisor';
import { hasUnjournaledChanges } from '@signoff/workspace';
import { runsFolder, snapshotsFolder } from '../home.js';
import { readIsolation } from './isolation.js';
import { type RunHead, type StoredRun, readRun, readRuns, runHeads, storedIds } from './stored-runs.js';

/** What a command does with the run. It decides what `last` means. */
export type Purpose = 'read' | 'resume' | 'apply' | 'undo';

function gitTopOf(folder: string): string | undefined {
  const gitPath = findUp(folder, path.parse(folder).root, '.git');
  return gitPath && path.dirname(gitPath);
}

/** The runs in the current folder, around it or, in git, below it. Those of any other repository are left out. */
function headsHere(heads: readonly RunHead[]): RunHead[] {
  const here = realPath(process.cwd()) ?? process.cwd();
  const top = gitTopOf(here);
  const isNear = (folder: string): boolean => isInside(folder, here) || (top !== undefined && isInside(here, folder));
  return heads.filter(({ repo }) => repo !== undefined && isNear(repo) && gitTopOf(repo) === top);
}

/** A journal knows nothing of ignored files that a test deleted, or of what a command did as the run was killed. */
function changedItsFolder({ runId, journal, isolation }: StoredRun): boolean {
  if (isolation) return isolation.applied !== undefined;
  const hasWritten = entriesOf(journal, 'revision').some(({ cause }) => cause !== 'outside');
  const cameToNothing = currentRevision(journal) === startOf(journal).revision;
  return (hasWritten && !cameToNothing) || hasUnjournaledChanges(snapshotsFolder(runId));
}

/** An isolated run changes its folder when it is applied. */
function byTimeOfChange(heads: readonly RunHead[]): RunHead[] {
  const times = new Map(heads.map((head) => [head, readIsolation(head.runId)?.applied?.at ?? head.startedAt]));
  return heads.toSorted((a, b) => times.get(b)! - times.get(a)!);
}

async function firstOf(
  heads: readonly RunHead[],
  wanted: (run: StoredRun) => boolean = () => true,
): Promise<StoredRun | undefined> {
  for await (const run of readRuns(heads)) if (wanted(run)) return run;
  return undefined;
}

async function lastFor(purpose: Purpose, all: readonly RunHead[]): Promise<StoredRun | undefined> {
  const here = headsHere(all);
  switch (purpose) {
    case 'read':
      return firstOf([...here, ...all]);
    case 'resume':
      return firstOf(here);
    case 'apply':
      return firstOf([...here.filter(({ runId }) => readIsolation(runId)), ...here]);
    case 'undo':
      return (await firstOf(byTimeOfChange(here), changedItsFolder)) ?? firstOf(here);
  }
}

async function lastRun(purpose: Purpose): Promise<StoredRun> {
  const all = await runHeads();
  const run = await lastFor(purpose, all);
  if (run) return run;
  const [newest] = all;
  if (!newest) throw new SetupError(`There are no runs in ${runsFolder()} yet. Start one with: signoff run "TASK"`);
  const where = newest.repo ? `, in ${newest.repo}` : '';
  throw new SetupError(
    `No run has worked in ${process.cwd()}. Go to the run's folder, or give its id. The newest is ${newest.runId}${where}.`,
  );
}

/** Takes a whole id, the start of one, or `last`. */
export async function findRun(given: string, purpose: Purpose): Promise<StoredRun> {
  if (given === 'last') return lastRun(purpose);
  const ids = await storedIds();
  const matches = ids.includes(given) ? [given] : ids.filter((id) => given && id.startsWith(given));
  if (!matches[0]) throw new SetupError(`There is no run ${given}. \`signoff runs\` lists them.`);
  if (matches[1]) throw new SetupError(`${given} could be ${matches.slice(0, 5).join(' or ')}. Give more of the id.`);
  return readRun(matches[0]);
}
