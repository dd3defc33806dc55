import type { Finding, Revision } from '@signoff/core';
import { type Entry, authorsOf, entriesOf, startOf } from '../rules/index.js';
import { type ViewContext, onlyPrepares } from './view.js';
import { checkReport, fileList, instructionMessage, joinLines, opening, turnMessage } from './format.js';

/** No later author's turn could still be reviewed. */
function isLastTurn({ state, roster }: ViewContext): boolean {
  const active = new Set(
    entriesOf(state.journal, 'turn')
      .filter(({ role }) => role === 'reviewer')
      .map(({ agent }) => agent),
  );
  const reviews = Math.max(active.size, roster.some(({ role }) => role === 'reviewer') ? 1 : 0);
  return state.roundsLeft <= reviews + 1;
}

/** What failed before any work began is shown only to an author whose job it is. */
function seesChecksOf(revision: Revision, context: ViewContext): boolean {
  const { agent, state, roster, diff } = context;
  if (revision !== startOf(state.journal).base) return true;
  // With no subject there is no work at the start, and no telling which of several authors will write it.
  return diff === undefined ? authorsOf(roster).length === 1 : !onlyPrepares(agent, context);
}

function status(context: ViewContext, last: boolean): string {
  const { state, unmet, agent, changedFiles } = context;
  const seesChecks = seesChecksOf(state.revision, context);
  const results = seesChecks ? Object.entries(state.checks) : [];
  const checks = results.flatMap(([name, result]) => (result ? [checkReport(name, result)] : []));
  const mine = seesChecks ? unmet.filter(({ next }) => next === agent).map(({ reason }) => `- ${reason}`) : [];
  return joinLines(
    `[status] This is round ${state.rounds + 1} of at most ${state.rounds + state.roundsLeft}.`,
    last && state.rounds > 0 && 'It is your last turn: fix what must be fixed, and nothing else.',
    agent === context.lead &&
      authorsOf(context.roster).length > 1 &&
      "You are the lead: what you end with is the team's answer, so make it complete.",
    changedFiles.length > 0 && `Changed so far: ${fileList(changedFiles)}`,
    ...checks,
    state.rounds > 0 && mine.length > 0 && `Standing in the way of a sign-off:\n${mine.join('\n')}`,
  );
}

/** The task, what was said and what failed, in order, and the present state last. Nobody's tool traffic. */
export function authorView(context: ViewContext): string[] {
  const { journal } = context.state;
  const last = isLastTurn(context);
  const keep = ({ severity }: Finding): boolean => !last || severity === 'must_fix';
  const message = (entry: Entry): string | false => {
    switch (entry.type) {
      case 'turn':
        return turnMessage(entry, context.agent, keep);
      case 'check':
        return (
          entry.result.status === 'fail' &&
          seesChecksOf(entry.revision, context) &&
          `[check ${entry.name} failed] ${entry.result.summary}`
        );
      case 'route':
        return instructionMessage(entry, context.agent);
      case 'answer':
        return Boolean(entry.message) && `[guidance from the user]\n${entry.message}`;
      case 'revision':
        return (
          entry.cause === 'outside' && `[edited outside this run; keep these edits] ${fileList(entry.files ?? [])}`
        );
      default:
        return false;
    }
  };
  return [...opening(journal), ...journal.flatMap((entry) => message(entry) || []), status(context, last)];
}
