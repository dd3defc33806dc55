import { oneLine } from '@signoff/core';
import { gateChoice, legalMoves, positionOf, withParallelReviewers } from '../rules/index.js';
import { SUPERVISOR } from '../team/team.js';
import type { Run } from './run.js';

/** The router proposes, and code decides: whatever is not legal gives way to the first unmet gate. */
export async function performRoute(run: Run): Promise<void> {
  const { team, signal } = run;
  const { state, unmet } = run.assess();
  const legal = legalMoves(team.rules, state, unmet);
  const suggested = gateChoice(state, unmet, legal)!;
  const roster = [...team.members].map(([name, { role, description }]) => ({ name, role, description }));
  const turn = run.turnContext(SUPERVISOR);
  const proposed =
    legal.length > 1 ? await team.router({ state, roster, unmet, legal, suggested, signal, turn }) : undefined;
  const choice = proposed && legal.includes(proposed.next) ? proposed : suggested;
  const route = {
    type: 'route',
    next: withParallelReviewers(team.rules, state, unmet, choice.next),
    reason: oneLine(run.redact(choice.reason ?? ''), 300),
    by: choice === proposed ? 'router' : legal.length > 1 ? 'fallback' : 'only_move',
  } as const;
  run.record({ ...route, position: positionOf(state, unmet) });
  run.emit(route);
}
