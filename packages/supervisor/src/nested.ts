import type { TurnContext, TurnOutcome } from '@signoff/core';
import type { TeamEvent } from './result/events.js';
import type { RunResult } from './result/result.js';

/** Hands an inner team's events to the outer one, under names such as `backend/coder`. */
export function forwardEvent(event: TeamEvent, { agent, emit }: TurnContext): void {
  switch (event.type) {
    case 'route':
      return emit({ type: 'progress', agent, message: `${event.next.join(', ')}: ${event.reason}` });
    case 'check_end':
      return emit({ type: 'progress', agent, message: `${event.check}: ${event.result.summary}` });
    case 'run_start':
    case 'run_end':
    case 'turn_start':
    case 'turn_end':
    case 'check_start':
    case 'changed':
      return;
    default:
      return emit({ ...event, agent: event.agent ? `${agent}/${event.agent}` : agent });
  }
}

/** An inner team's ending as the outer team's turn. What stops the one from outside stops the other too. */
export function asOutcome({ status, summary, unmet, reports }: RunResult, outer: TurnContext): TurnOutcome {
  const why = unmet.map(({ reason }) => reason).join('; ');
  outer.signal.throwIfAborted();
  if (status === 'over_budget') outer.checkBudget();
  if (status === 'failed') throw new Error(`${outer.agent}: ${why}`);
  if (status === 'finished') return { ending: 'done', summary, reports };
  if (status === 'gave_up') return { ending: 'gave_up', summary, reports };
  return { ending: 'unfinished', summary: `${summary}\n\nNot signed off (${status}): ${why}`.trim(), reports };
}
