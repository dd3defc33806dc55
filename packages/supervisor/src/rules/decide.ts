import type { Revision } from '@signoff/core';
import { betterAttempt, isTakeBack } from './attempts.js';
import { unmetGates } from './gates.js';
import { type Entry, FINISH, type Journal, type Status, endOf, entriesOf, since, startOf } from './journal.js';
import { gateChoice, legalMoves } from './moves.js';
import { authorIsOwed } from './owed-turns.js';
import { answeredAuthors, pendingCalls } from './pauses.js';
import type { Rules, RunState, Unmet } from './rules.js';
import { baselineOf, stateOf } from './state.js';

export type Action =
  | { type: 'check'; name: string; revision: Revision }
  | { type: 'take_back' }
  | { type: 'route' }
  | { type: 'turn'; agents: string[] }
  | { type: 'ask' }
  | { type: 'end'; status: Status; reason?: string; setupError?: boolean }
  | { type: 'done' };

const STALL_VISITS = 3;
/** How often the subject may change with no turn between: a formatter settles, a timestamp never does. */
const MAX_CHANGES_WITHOUT_TURN = 5;

const end = (status: Status, reason?: string): Action => ({ type: 'end', status, reason });

export function positionOf({ revision }: RunState, unmet: readonly Unmet[]): string {
  return [revision, ...unmet.map(({ reason, next }) => `${next ?? ''}<${reason}`)].join('|');
}

/** What is left to do before a run that keeps its best attempt may end: to judge the last one, or take it back. */
export function towardsBest(rules: Rules, state: RunState): Action | undefined {
  const { keepBest } = rules;
  if (keepBest === undefined) return undefined;
  if (!state.checks[keepBest]) return { type: 'check', name: keepBest, revision: state.revision };
  return betterAttempt(rules, state) && { type: 'take_back' };
}

/** An ending that something in the journal forces, whatever the gates say. */
function forcedEnd(rules: Rules, state: RunState, recent: Journal): Action | undefined {
  const { journal } = state;
  const broken = entriesOf(recent, 'check').find(({ result }) => result.status === 'error');
  if (broken) {
    const isBeforeAnyTurn = entriesOf(journal, 'turn').length === 0;
    const setupError = broken.revision === startOf(journal).base || (isBeforeAnyTurn && broken.result.setupError);
    return { type: 'end', status: 'failed', reason: broken.result.summary, setupError };
  }
  const gaveUp = entriesOf(recent, 'turn').find(({ ending }) => ending === 'gave_up');
  if (gaveUp) return towardsBest(rules, state) ?? end('gave_up', `${gaveUp.agent} gave up: ${gaveUp.summary}`);
  const changes = entriesOf(
    since(recent, ({ type }) => type === 'turn' || type === 'resume'),
    'revision',
  ).filter(({ cause }) => cause !== 'turn');
  if (changes.length <= MAX_CHANGES_WITHOUT_TURN) return undefined;
  const files = changes.at(-1)?.files?.join(', ') || 'the work';
  return end(
    'stalled',
    `${files} changed again and again with no agent at work. Stop what rewrites it, or have git ignore it.`,
  );
}

/** A paused turn comes before all else: its work is half done. */
function pausedTurn({ canAsk }: Rules, journal: Journal): Action | undefined {
  const waits = pendingCalls(journal).length > 0;
  if (waits && canAsk) return { type: 'ask' };
  const agents = answeredAuthors(journal);
  if (agents.length > 0) return { type: 'turn', agents };
  return waits ? end('needs_approval') : undefined;
}

function dueCheck(rules: Rules, state: RunState): Action | undefined {
  const { checks } = rules;
  const { journal, revision } = state;
  const unmeasured = checks.find((check) => !baselineOf(journal, check));
  if (unmeasured) return { type: 'check', name: unmeasured.name, revision: startOf(journal).base };
  // A plan or a researcher's notes are not the work that the checks are for.
  if (rules.summaryIsWork && authorIsOwed(rules, state)) return undefined;
  const due = checks.find(
    ({ name, after = [] }) => !state.checks[name] && after.every((other) => state.checks[other]?.status === 'pass'),
  );
  return due && { type: 'check', name: due.name, revision };
}

/** What the last route chose and is still to happen. It outlives an interruption, so a broken-off turn is retaken. */
function pendingMoves(journal: Journal, legal: readonly string[]): string[] {
  const route = journal.findLast((entry) => entry.type === 'route');
  const later = since(journal, (entry) => entry === route);
  const served = entriesOf(later, 'turn').map(({ agent }) => agent);
  return route?.next.filter((name) => legal.includes(name) && !served.includes(name)) ?? [];
}

/** How often a turn has already set out from `position` since the user last spoke. Advice is not meant to move it. */
function visits({ roster }: Rules, recent: Journal, position: string): number {
  const advisers = roster.filter(({ advises }) => advises).map(({ name }) => name);
  const takeBacks = recent.filter(isTakeBack);
  // Going back from an attempt that was new is no circle.
  const isNewAttempt = (entry: Entry): boolean =>
    isTakeBack(entry) && entry === takeBacks.find(({ takenBack }) => takenBack.attempt === entry.takenBack.attempt);
  const moves = since(recent, (entry) => entry.type === 'answer' || isNewAttempt(entry)).filter(
    ({ type }) => type === 'route' || type === 'turn',
  );
  return moves.filter((move, index) => {
    if (move.type !== 'route' || move.position !== position || moves[index + 1]?.type !== 'turn') return false;
    return !move.next.every((name) => advisers.includes(name));
  }).length;
}

/** The next thing to do. Pure, and the only place where a run can come to `finished`. */
export function decide(rules: Rules, journal: Journal): Action {
  if (endOf(journal)) return { type: 'done' };
  const recent = since(journal, ({ type }) => type === 'end');
  const state = stateOf(rules, journal);
  const first = forcedEnd(rules, state, recent) ?? pausedTurn(rules, journal) ?? dueCheck(rules, state);
  if (first) return first;
  if (betterAttempt(rules, state)) return { type: 'take_back' };

  const unmet = unmetGates(rules, state);
  const legal = legalMoves(rules, state, unmet);
  const pending = pendingMoves(journal, legal).slice(0, state.roundsLeft);
  if (pending.length > 0) return pending[0] === FINISH ? end('finished') : { type: 'turn', agents: pending };

  const stalled = visits(rules, recent, positionOf(state, unmet)) + 1 >= STALL_VISITS;
  const exhausted = stalled || state.roundsLeft === 0;
  if (unmet.length === 0) return exhausted ? end('finished') : { type: 'route' };
  if (unmet.every(({ approval, next }) => approval && (exhausted || !next))) {
    const declined = entriesOf(recent, 'answer').some(
      ({ call, approved, message }) => !call && approved === false && !message,
    );
    return rules.canAsk && !declined ? { type: 'ask' } : end('needs_approval');
  }
  if (!gateChoice(state, unmet, legal)) return end('rejected');
  if (exhausted) return end(stalled ? 'stalled' : 'max_rounds');
  return { type: 'route' };
}
