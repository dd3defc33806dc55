import type { Finding } from '@signoff/core';
import { type Entry, entriesOf } from '../rules/index.js';
import type { ViewContext } from './view.js';
import { checkReport, fileList, joinLines, opening, turnMessage } from './format.js';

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

function status(context: ViewContext, last: boolean): string {
  const { state, unmet, agent, changedFiles } = context;
  const checks = Object.entries(state.checks).flatMap(([name, result]) => (result ? [checkReport(name, result)] : []));
  const mine = unmet.filter(({ next }) => next === agent).map(({ reason }) => `- ${reason}`);
  return joinLines(
    `[status] This is round ${state.rounds + 1} of at most ${state.rounds + state.roundsLeft}.`,
    last && state.rounds > 0 && 'It is your last turn: fix what must be fixed, and nothing else.',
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
        return entry.result.status === 'fail' && `[check ${entry.name} failed] ${entry.result.summary}`;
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
