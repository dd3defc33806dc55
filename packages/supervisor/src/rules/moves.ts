import { FINISH } from './journal.js';
import type { Rules, RunState, Unmet } from './rules.js';
import { awaitsAuthor } from './state.js';

function mayReview(state: RunState, reviewer: string): boolean {
  const blocked = Object.values(state.checks).some(
    (result) => result?.status === 'fail' && result.blocking !== false && !result.approval,
  );
  return state.changed && !blocked && !state.verdicts[reviewer]?.approved && !awaitsAuthor(state, reviewer);
}

export function legalMoves({ roster }: Rules, state: RunState, unmet: readonly Unmet[]): string[] {
  const due = (name: string): boolean => mayReview(state, name) && unmet.some(({ next }) => next === name);
  const agents = roster
    .filter(({ name, role, after = [] }) => role === 'author' || (mayReview(state, name) && !after.some(due)))
    .map(({ name }) => name);
  return unmet.length === 0 ? [...agents, FINISH] : agents;
}

export interface Choice<Name extends string = string> {
  next: Name | typeof FINISH;
  reason: string;
}

/** The agent that the first unmet gate names, or FINISH. Undefined when nobody in the team can help. */
export function gateChoice(state: RunState, unmet: readonly Unmet[], legal: readonly string[]): Choice | undefined {
  if (!unmet[0]) return { next: FINISH, reason: 'every gate is met' };
  const first = unmet.find(({ next }) => next !== undefined && legal.includes(next));
  const next = first?.next ?? state.author;
  return next === undefined ? undefined : { next, reason: (first ?? unmet[0]).reason };
}

/** A reviewer brings along the other reviewers that the gates wait for, as far as the rounds reach. */
export function withParallelReviewers(
  rules: Rules,
  state: RunState,
  unmet: readonly Unmet[],
  chosen: string,
): string[] {
  const seat = (name: string): Rules['roster'][number] | undefined => rules.roster.find((seat) => seat.name === name);
  if (seat(chosen)?.role !== 'reviewer') return [chosen];
  const independent = (a: string, b: string): boolean => !seat(a)?.after?.includes(b) && !seat(b)?.after?.includes(a);
  const companions = legalMoves(rules, state, unmet).filter(
    (name) =>
      name !== chosen &&
      seat(name)?.role === 'reviewer' &&
      independent(name, chosen) &&
      unmet.some(({ next }) => next === name),
  );
  return [chosen, ...companions].slice(0, state.roundsLeft);
}
