// The turns that a team's shape calls for: its hand-offs, its `after` lists and its lead. Each is an unmet gate.
import type { TurnOutcome } from '@signoff/core';
import { type TurnEntry, entriesOf } from './journal.js';
import type { MemberRule, Rules, RunState, Unmet } from './rules.js';

export const authorsOf = (roster: Rules['roster']): MemberRule[] => roster.filter(({ role }) => role === 'author');

/** The authors that have an `after`, or are named in another author's. */
export function orderedAuthors(roster: Rules['roster']): MemberRule[] {
  const authors = authorsOf(roster);
  const named = new Set(authors.flatMap(({ after = [] }) => after));
  return authors.filter(({ name, after = [] }) => after.length > 0 || named.has(name));
}

/** Whether a turn left words that can stand as the work. */
export function isAnswer({ ending }: TurnOutcome): boolean {
  return ending === 'done' || ending === 'unfinished';
}

/** Whether `agent` has had a turn whose briefing held the turn at `index`. Any turn follows index -1. */
function hasFollowed(turns: readonly TurnEntry[], agent: string, index: number): boolean {
  return turns.some((turn, at) => turn.agent === agent && (turn.briefedAfter ?? at) > index);
}

export function openHandOffs({ journal, verdicts }: RunState): Unmet[] {
  const turns = entriesOf(journal, 'turn');
  return turns.flatMap(({ agent, handOff }, index) => {
    // A reviewer that has approved this very revision has nothing to take up.
    if (!handOff || hasFollowed(turns, handOff.to, index) || verdicts[handOff.to]?.approved) return [];
    return [{ reason: `${handOff.to} has not taken up the hand-off from ${agent}`, next: handOff.to }];
  });
}

/** Each ordered author works once, and again whenever one that it follows has. */
export function owedByOrder({ roster, lead }: Rules, { journal }: RunState): Unmet[] {
  const turns = entriesOf(journal, 'turn');
  const saidNothing = (name: string): boolean => {
    const { ending } = turns.findLast(({ agent }) => agent === name) ?? {};
    return ending === 'refused' || ending === 'no_answer';
  };
  const turnToFollow = (name: string): number => {
    const isItsTurn = ({ agent }: TurnEntry): boolean => agent === name;
    // The lead also speaks last, so following each of its turns would never end.
    return name === lead ? turns.findIndex(isItsTurn) : turns.findLastIndex(isItsTurn);
  };
  return orderedAuthors(roster).flatMap(({ name, after = [] }) => {
    if (!hasFollowed(turns, name, -1)) return [{ reason: `${name} has not had its turn`, next: name }];
    if (saidNothing(name)) return [{ reason: `${name} ended its turn with no answer`, next: name }];
    const missed = after.find((other) => !hasFollowed(turns, name, turnToFollow(other)));
    return missed ? [{ reason: `${name} has not worked since ${missed} did`, next: name }] : [];
  });
}

function leadSpokeLast({ lead }: Rules, { journal }: RunState): Unmet[] {
  const turns = entriesOf(journal, 'turn');
  const lastOther = turns.findLastIndex(({ agent, role }) => role === 'author' && agent !== lead);
  return !lead || hasFollowed(turns, lead, lastOther) ? [] : [{ reason: `${lead}, the lead, has not spoken last` }];
}

function lastTurnAnswered({ lead, needsOutput, summaryIsWork }: Rules, { journal }: RunState): Unmet[] {
  const last = entriesOf(journal, 'turn').findLast(({ role }) => role === 'author');
  if (!last) return [];
  const lacks = (what: string): Unmet[] => [{ reason: `${last.agent} ${what}`, next: last.agent }];
  if (last.ending === 'refused') return lacks('was refused by its model');
  if (needsOutput && last.agent === lead && last.output === undefined) return lacks('has not submitted a valid result');
  // Where files are the work, they can stand after a turn that ran out of steps.
  const needsWords = summaryIsWork ? !isAnswer(last) : last.ending === 'no_answer';
  return needsWords ? lacks('ended its turn with no answer') : [];
}

export function owedTurns(rules: Rules, state: RunState): Unmet[] {
  return [
    ...openHandOffs(state),
    ...owedByOrder(rules, state),
    ...leadSpokeLast(rules, state),
    ...lastTurnAnswered(rules, state),
  ];
}

/** Whether an author still has to work, so that there is nothing to judge yet. */
export function authorIsOwed(rules: Rules, state: RunState): boolean {
  return owedTurns(rules, state).some(({ next }) => next === undefined || !Object.hasOwn(state.verdicts, next));
}
