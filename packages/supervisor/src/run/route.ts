import { oneLine } from '@signoff/core';
import {
  type Choice,
  type RouteEntry,
  type Rules,
  type RunState,
  type Unmet,
  companionsOf,
  gateChoice,
  hasRealChoice,
  isAuthor,
  legalMoves,
  openHandOffs,
  positionOf,
} from '../rules/index.js';
import { SUPERVISOR } from '../team/validate.js';
import type { Run } from './run.js';

interface Decision {
  choices: [Choice, ...Choice[]];
  by: RouteEntry['by'];
  /** Whether it is the gates' own choice, and not a router's idea. */
  byGates: boolean;
}

/** Only authors are routed together: a review beside them would be out of date at once. */
function usableChoices(rules: Rules, proposed: readonly Choice[], legal: readonly string[]): Choice[] {
  const choices = proposed.filter((choice) => legal.includes(choice?.next));
  const authors = choices.filter(({ next }) => isAuthor(rules, next));
  return authors.length > 0 ? authors : choices.slice(0, 1);
}

async function choose(run: Run, state: RunState, unmet: readonly Unmet[]): Promise<Decision> {
  const { team, signal } = run;
  const { rules } = team;
  const legal = legalMoves(rules, state, unmet);
  const handOff = openHandOffs(state).find(({ next = '' }) => legal.includes(next));
  if (handOff) return { choices: [{ next: handOff.next!, reason: handOff.reason }], by: 'hand_off', byGates: false };

  const suggested = gateChoice(state, unmet, legal)!;
  const worthAsking = team.routerIsModel ? hasRealChoice(rules, state, unmet, suggested.next) : legal.length > 1;
  if (!worthAsking) return { choices: [suggested], by: 'only_move', byGates: true };

  const roster = [...team.members].map(([name, { role, description }]) => ({ name, role, description }));
  const turn = run.turnContext(SUPERVISOR);
  const proposal = await team.router({ state, roster, lead: rules.lead, unmet, legal, suggested, signal, turn });
  const [first, ...more] = usableChoices(rules, [proposal ?? []].flat(), legal);
  if (!first) return { choices: [suggested], by: 'fallback', byGates: true };
  return { choices: [first, ...more], by: 'router', byGates: proposal === suggested };
}

/** An agent that is chosen twice gets both instructions. */
function instructionsFor(agents: readonly string[], choices: readonly Choice[]): RouteEntry['instructions'] {
  const entries = agents.flatMap((agent) => {
    const given = choices.flatMap(({ next, instruction }) => (next === agent && instruction?.trim()) || []);
    return given.length > 0 ? [[agent, given.join('\n\n')] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The router proposes, and code decides: whatever is not legal gives way to the first unmet gate. */
export async function performRoute(run: Run): Promise<void> {
  const { rules } = run.team;
  const { state, unmet } = run.assess();
  const { choices, by, byGates } = await choose(run, state, unmet);
  const [first] = choices;
  // Reviewers that are due always work together. Authors do only if nobody has picked among them.
  const companions = byGates || !isAuthor(rules, first.next) ? companionsOf(rules, state, unmet, first.next) : [];
  const next = [...new Set([...choices.map((choice) => choice.next), ...companions])].slice(0, state.roundsLeft);
  const instructions = run.redacted(instructionsFor(next, choices));
  const reason = oneLine(run.redact(first.reason ?? ''), 300);
  const route = { type: 'route', next, reason, ...(instructions && { instructions }), by } as const;
  run.record({ ...route, position: positionOf(state, unmet) });
  run.emit(route);
}
