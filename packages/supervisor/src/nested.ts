// A team as a member of another. All its turns are one inner run, whose journal is kept in the outer one.
import type { TurnContext, TurnOutcome } from '@signoff/core';
import type { TeamEvent } from './result/events.js';
import type { RunResult } from './result/result.js';
import { type Entry, entriesOf, pendingCalls, startOf } from './rules/index.js';
import type { Run } from './run/run.js';
import { continueRun, startRun } from './run/start.js';
import { asTaskMessage } from './run/task.js';
import type { Team } from './team/team.js';

/** Names the inner team in the outer run's reason. Its `cause` is the error that the caller gets. */
export class InnerTeamError extends Error {}

/** Hands an inner team's events to the outer one, under names such as `backend/coder`. */
function forwardEvent(event: TeamEvent, { agent, emit }: TurnContext): void {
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

/** What the inner team has not been told yet, as guidance. A paused turn has its briefing already. */
function newsFor(journal: Entry[], briefing: readonly string[], { answers }: TurnContext): string | undefined {
  const told = [startOf(journal).task, ...entriesOf(journal, 'answer').map(({ message }) => message)].join('\n\n');
  const news = (answers?.guidance ?? briefing).filter((part) => !told.includes(part)).join('\n\n');
  if (answers) return news || undefined;
  return news || 'The work is not done yet. Go on with it.';
}

/** What only the user can allow is put to the outer team's person, if the inner team has none. */
function withAsk(team: Team, { ask }: TurnContext): Team {
  return team.ask || !ask ? team : { ...team, ask, rules: { ...team.rules, canAsk: true } };
}

/** Going on with the earlier run keeps its baseline and its reviewers' rejections, so a new turn hides nothing. */
export function beginInnerRun(inner: Team, briefing: readonly string[], outer: TurnContext): Promise<Run> {
  const team = withAsk(inner, outer);
  const { signal, context, conversation = [], images, answers } = outer;
  const options = { signal, context, outer, onEvent: (event: TeamEvent) => forwardEvent(event, outer) };
  const journal = (outer.log?.all ?? []).flat() as Entry[];
  if (journal.length === 0) {
    const messages = [...conversation, { role: 'user', content: briefing.join('\n\n'), images } as const];
    return startRun(team, messages.map(asTaskMessage), options);
  }
  const pending = pendingCalls(journal).map(({ id }) => id);
  const approve = pending.filter((id) => answers?.approved.get(id) === true);
  const deny = pending.filter((id) => answers?.approved.get(id) === false);
  // A process may have died between the inner run's pause and the outer one's.
  const unasked = pending.length > 0 && !answers;
  const message = unasked ? undefined : newsFor(journal, briefing, outer);
  return continueRun(team, journal, { ...options, approve, deny, message });
}

/** An inner team's ending as the outer team's turn. What stops the one from outside stops the other too. */
export function asOutcome(result: RunResult, error: unknown, outer: TurnContext): TurnOutcome {
  const { status, summary, unmet, reports, output, pending } = result;
  const why = unmet.map(({ reason }) => reason).join('; ');
  outer.signal.throwIfAborted();
  if (status === 'over_budget') outer.checkBudget();
  if (status === 'failed') throw new InnerTeamError(`${outer.agent}: ${why}`, { cause: error });
  if (status === 'finished') return { ending: 'done', summary, reports, output };
  if (status === 'gave_up') return { ending: 'gave_up', summary, reports };
  if (status === 'needs_approval' && pending) return { ending: 'paused', summary, pending };
  return { ending: 'unfinished', summary: `${summary}\n\nNot signed off (${status}): ${why}`.trim(), reports };
}
