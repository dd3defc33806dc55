import { isTakeBack } from './attempts.js';
import { type Entry, isAuthorTurn, isGuidance, since } from './journal.js';
import { owedTurns } from './owed-turns.js';
import { pendingCalls } from './pauses.js';
import { awaitedPlan } from './plan.js';
import type { Gate, Rules, RunState, Unmet } from './rules.js';
import { awaitsAuthor, isApproved } from './state.js';

/** Met once there is a change: doing nothing is not success. */
export function somethingChanged(): Gate<never> {
  return ({ changed, writer }) => (changed ? [] : [{ reason: 'nothing has changed', next: writer as never }]);
}

/** Whether an author has had a turn since the first check result that matches. */
export function authorHasSeen({ journal }: RunState, matches: (entry: Entry & { type: 'check' }) => boolean): boolean {
  const first = journal.findIndex((entry) => entry.type === 'check' && matches(entry));
  return first >= 0 && journal.slice(first).some(isAuthorTurn);
}

function failure(state: RunState, name: string): Unmet<never>[] {
  const result = state.checks[name];
  if (result?.status === 'pass') return [];
  if (!result) return [{ reason: `${name}: no result for this revision` }];
  const { approval } = result;
  const unmet = { reason: `${name}: ${result.summary}`, approval };
  // The author is told once. If it keeps the change, the matter is the user's.
  const told =
    approval && (approval.explained || authorHasSeen(state, (entry) => entry.result.approval?.id === approval.id));
  return [told ? unmet : { ...unmet, next: state.writer as never }];
}

/** Met once the named checks, or all of them, have passed on the revision that is there now. */
export function checksPass(...names: string[]): Gate<never> {
  return (state) => (names.length > 0 ? names : Object.keys(state.checks)).flatMap((name) => failure(state, name));
}

/** Met once `reviewer` has approved the revision that is there now. */
export function approvedBy<Name extends string>(reviewer: Name): Gate<Name> {
  return (state) => {
    const verdict = state.verdicts[reviewer];
    if (verdict?.approved) return [];
    if (awaitsAuthor(state, reviewer)) return [{ reason: `${reviewer} requested changes` }];
    const reason = verdict ? 'has not lifted its rejection' : 'has not approved this revision';
    return [{ reason: `${reviewer} ${reason}`, next: reviewer }];
  };
}

/** Met once a person has said yes to this revision. They are asked last, through the team's `ask`. */
export function approvedByPerson(): Gate<never> {
  return ({ journal, revision, summary }) => {
    // A result can be submitted again with no change to the subject, and is then another thing to approve.
    const results = journal.filter((entry) => isAuthorTurn(entry) && entry.output !== undefined).length;
    const approval = { id: `revision:${revision}${results > 0 ? `:${results}` : ''}`, details: summary };
    return isApproved(journal, approval.id) ? [] : [{ reason: 'a person has not approved this revision', approval }];
  };
}

/** Something changed, every check passes, and every reviewer approved. */
export function defaultGates(roster: Rules['roster']): Gate[] {
  const reviewers = roster.filter(({ role }) => role === 'reviewer');
  return [somethingChanged(), checksPass(), ...reviewers.map(({ name }) => approvedBy(name))];
}

/** Part of every team: what the user said is never passed over. */
const guidanceHeard: Gate = ({ journal, author }) =>
  author && since(journal, isAuthorTurn).some(isGuidance) ? [{ reason: "the user's guidance awaits an author" }] : [];

/** Going back may undo the answer to a rejection, so the author hears of it before anyone judges again. */
const takeBackHeard: Gate = ({ journal, checks }) =>
  since(journal, isAuthorTurn).some(isTakeBack) && Object.values(checks).every((result) => result?.status === 'pass')
    ? [{ reason: 'the last attempt broke tests, and was taken back' }]
    : [];

/** Part of every team too: the reviewers and checks of a team inside it have their veto. */
const innerTeamsSignedOff: Gate = ({ journal }) => {
  const latest = new Map(journal.filter(isAuthorTurn).map(({ agent, ending }) => [agent, ending]));
  return [...latest].flatMap(([next, ending]) =>
    ending === 'unfinished' ? [{ reason: `${next} ended without its own sign-off`, next }] : [],
  );
};

/** While calls wait for the user, a turn is half done, and the other gates have nothing to say yet. */
function waitingCalls({ journal }: RunState): Unmet[] {
  return pendingCalls(journal).map(({ id, agent, tool, input }) => ({
    reason: `${agent} waits for approval to call ${tool}`,
    approval: { id, details: JSON.stringify(input, null, 2) },
  }));
}

/** As for `fix` when the tests pass already. There is then nothing to plan. */
function isDoneFromTheStart({ checks, gates }: Rules, state: RunState): boolean {
  return checks.length > 0 && state.rounds === 0 && [guidanceHeard, ...gates].every((gate) => gate(state).length === 0);
}

export function unmetGates(rules: Rules, state: RunState): Unmet[] {
  const waiting = waitingCalls(state);
  if (waiting.length > 0) return waiting;
  const plan = awaitedPlan(rules, state.journal);
  if (plan) return isDoneFromTheStart(rules, state) ? [] : [plan];
  return [guidanceHeard, takeBackHeard, innerTeamsSignedOff, (): Unmet[] => owedTurns(rules, state), ...rules.gates]
    .flatMap((gate) => gate(state))
    .map((unmet) => (unmet.approval || unmet.next ? unmet : { ...unmet, next: state.author }));
}
