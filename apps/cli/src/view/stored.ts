import { NO_USAGE, type Usage } from '@signoff/core';
import { usageOf } from '@signoff/supervisor';
import { readRun, type StoredRun } from '@signoff/runs';
import { JOBS } from '@signoff/teams';

/** The run from the store, if it is there: a result may come from another machine, or from the library. */
export const storedRun = (runId: string): Promise<StoredRun | undefined> => readRun(runId).catch(() => undefined);

/** Whether the job judges someone else's change, and so has no coder and nothing to undo. */
export function onlyJudges(run: StoredRun | undefined): boolean {
  return Boolean(run?.spec && JOBS[run.spec.kind]?.onlyJudges);
}

/** What the run had spent at the time of this call, whatever is stored while it is being read. */
export async function spentSoFar(runId: string): Promise<Usage> {
  const now = Date.now();
  const run = await storedRun(runId);
  return run ? usageOf(run.journal.filter(({ at }) => at < now)) : NO_USAGE;
}

export function onlyAnswers(run: StoredRun | undefined): boolean {
  return Boolean(run?.spec && JOBS[run.spec.kind]?.onlyAnswers);
}
