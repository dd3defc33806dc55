import { betterAttempt } from '../rules/index.js';
import { takeBackWords } from '../result/result.js';
import type { Run } from './run.js';

/** Goes back to the best attempt so far. */
export async function performTakeBack(run: Run): Promise<void> {
  const subject = run.team.subject!;
  if (await run.observe('outside')) return;
  const { revision, attempt, passed, best } = betterAttempt(run.team.rules, run.assess().state)!;
  await (subject.takeBack ? subject.takeBack(revision) : subject.restore(revision));
  const takenBack = { attempt, passed, best };
  run.record({ ...(await run.revisionEntry(await subject.snapshot(), 'turn')), takenBack });
  run.emit({ type: 'warning', message: takeBackWords(takenBack) });
  run.passOnWarnings();
}
