import { type StoredRun, readRun } from '@signoff/teams';

/** The run from the store, if it is there: a result may come from another machine, or from the library. */
export const storedRun = (runId: string): Promise<StoredRun | undefined> => readRun(runId).catch(() => undefined);

/** Whether the job judges someone else's change, and so has no coder and nothing to undo. */
export const onlyJudges = (run: StoredRun | undefined): boolean =>
  run?.spec?.kind === 'verify' || run?.spec?.kind === 'review';
