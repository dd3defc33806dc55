import { BudgetError, SetupError, isRecord, messageOf } from '@signoff/core';
import { type Action, type Status, awaitedPlan, decide, endOf, pendingCalls, towardsBest } from '../rules/index.js';
import { performCheck } from './check.js';
import { performEnd } from './end.js';
import { performRoute } from './route.js';
import type { Run } from './run.js';
import { performTakeBack } from './take-back.js';
import { performTurns } from './turn.js';

/** How long cancelled work has to clean up before the run ends without it. */
const GRACE_MS = 1500;

async function performAsk(run: Run): Promise<void> {
  const { reason, approval } = run.assess().unmet[0]!;
  const [waiting] = pendingCalls(run.journal);
  const call = waiting && { id: waiting.id, tool: waiting.tool, input: waiting.input };
  const plan = !call && awaitedPlan(run.team.rules, run.journal) && ({ plan: true } as const);
  const question = {
    kind: 'approval',
    message: reason,
    details: approval!.details,
    ...(call && { call }),
    ...plan,
  } as const;
  const answer = await run.team.ask!(question, { signal: run.signal });
  if (!isRecord(answer as unknown)) throw new SetupError('ask must return { approved: true } or { approved: false }.');
  const { approved, message, unattended } = answer;
  run.record({
    type: 'answer',
    id: approval!.id,
    ...(call && { call: true }),
    ...plan,
    ...(unattended && { unattended }),
    approved: approved === true,
    message: message && run.redact(message),
  });
}

async function dispatch(run: Run, action: Action): Promise<void> {
  switch (action.type) {
    case 'check':
      return performCheck(run, action);
    case 'take_back':
      return performTakeBack(run);
    case 'route':
      return performRoute(run);
    case 'turn':
      return performTurns(run, action.agents);
    case 'ask':
      return performAsk(run);
    case 'end':
      return performEnd(run, action);
    case 'done':
  }
}

/** Does the I/O of one action, and resolves once its entries are stored. Rejects soon after a cancellation. */
export async function perform(run: Run, action: Action): Promise<void> {
  const { signal } = run;
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  let onAbort = (): void => {};
  const abandoned = new Promise<never>((_resolve, reject) => {
    onAbort = () => (timer = setTimeout(() => reject(signal.reason), GRACE_MS));
    signal.addEventListener('abort', onAbort, { once: true });
  });
  try {
    await Promise.race([dispatch(run, action), abandoned]);
    await run.stored();
  } finally {
    signal.removeEventListener('abort', onAbort);
    clearTimeout(timer);
  }
}

function statusAfter(run: Run, error: unknown): Status {
  if (run.signal.aborted) return 'cancelled';
  return error instanceof BudgetError ? 'over_budget' : 'failed';
}

/** A budget can run out in the middle of an attempt. Judging it and going back cost no tokens. */
async function returnToBest(run: Run): Promise<void> {
  for (const step of ['check', 'take_back']) {
    const action = towardsBest(run.team.rules, run.assess().state);
    if (action?.type === step) await perform(run, action);
  }
}

/** Ending is data: whatever an action threw becomes the run's last entry. */
export async function endWithError(run: Run, error: unknown): Promise<void> {
  const status = statusAfter(run, error);
  run.error = error;
  if (status === 'over_budget') await returnToBest(run).catch(() => {});
  const reason = status === 'cancelled' ? 'the run was cancelled' : messageOf(error);
  const setupError =
    status === 'failed' && error instanceof SetupError && !run.journal.some(({ type }) => type === 'usage');
  await performEnd(run, { type: 'end', status, reason, setupError });
  await run
    .stored()
    .catch((cause: unknown) =>
      run.emit({ type: 'warning', message: `The run could not be stored: ${messageOf(cause)}` }),
    );
}

/** The one team loop. */
export async function runLoop(run: Run): Promise<void> {
  try {
    for (;;) {
      if (!endOf(run.journal)) run.takeGuidance();
      const action = decide(run.team.rules, run.journal);
      if (action.type === 'done') return;
      await perform(run, action);
    }
  } catch (error) {
    await endWithError(run, error);
  }
}
