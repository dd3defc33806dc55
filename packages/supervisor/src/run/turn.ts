import { type Member, type TurnContext, type TurnOutcome, traced } from '@signoff/core';
import { type NewEntry, type TurnEntry, currentRevision, entriesOf, startOf } from '../rules/index.js';
import { authorView } from '../views/author-view.js';
import { reviewerView } from '../views/reviewer-view.js';
import type { ViewContext } from '../views/view.js';
import { reviewInParts } from './review-in-parts.js';
import type { Run } from './run.js';

type Shared = Omit<ViewContext, 'agent'>;

async function sharedView(run: Run): Promise<Shared> {
  const { subject, rules } = run.team;
  const { state, unmet } = run.assess();
  const { base } = startOf(run.journal);
  const [diff, changedFiles] = await Promise.all([
    subject && (base === state.revision ? '' : subject.diff(base, state.revision)),
    run.changedFiles(base, state.revision),
  ]);
  return { state, unmet, roster: rules.roster, diff: diff && run.redact(diff), changedFiles };
}

async function brief(run: Run, member: Member, view: ViewContext, context: TurnContext): Promise<TurnOutcome> {
  const { agent } = view;
  const standard = member.role === 'author' ? authorView(view) : reviewerView(view);
  const briefing = ((await run.team.views[agent]?.(view, standard)) ?? standard).map(run.redact);
  const turn = (): Promise<TurnOutcome> => member.takeTurn(briefing, context);
  return run.redacted(await traced('invoke_agent', agent, { 'gen_ai.agent.name': agent }, turn));
}

async function authorTurn(run: Run, agent: string, member: Member, shared: Shared): Promise<NewEntry[]> {
  const context = run.turnContext(agent);
  const { store } = run.team;
  // A stored run can be undone, so it notes each write as it happens. What changes between them is someone else's.
  if (store) {
    context.writing ??= async (write) => {
      await run.observe('outside');
      return write().finally(() => run.observe('turn').then(() => run.stored()));
    };
  }
  const { verdict: _none, ...outcome } = await brief(run, member, { ...shared, agent }, context).finally(() =>
    run.observe(store ? 'outside' : 'turn'),
  );
  const turn = { type: 'turn', agent, role: 'author', ...outcome } as const;
  if (run.team.subject) return [{ ...turn, revision: currentRevision(run.journal) }];
  const revision = `turn-${entriesOf(run.journal, 'turn').length + 1}`;
  return [
    { type: 'revision', revision, cause: 'turn' },
    { ...turn, revision },
  ];
}

async function reviewerTurn(run: Run, agent: string, member: Member, shared: Shared): Promise<NewEntry[]> {
  const { revision } = shared.state;
  const context = run.turnContext(agent);
  const seenFrom = run.journal.length;
  const outcome = await reviewInParts(shared.diff, (part) =>
    brief(run, member, { ...shared, ...part, agent }, context),
  );
  await run.observe('outside');
  const moved =
    currentRevision(run.journal) !== revision || run.journal.slice(seenFrom).some(({ type }) => type === 'revision');
  return [{ type: 'turn', agent, role: 'reviewer', ...outcome, revision, ...(moved ? { stale: true } : {}) }];
}

/** One author's turn, or those of reviewers at the same time. Each is recorded as soon as it ends. */
export async function performTurns(run: Run, agents: readonly string[]): Promise<void> {
  // Someone else's edit is not the author's work, and is no revision to review: it goes to the checks first.
  if (await run.observe('outside')) return;
  const shared = await sharedView(run);
  const { rounds, roundsLeft } = shared.state;
  const turns = agents.map(async (agent, index) => {
    const member = run.team.members.get(agent)!;
    const round = rounds + index + 1;
    run.emit({ type: 'turn_start', agent, round, maxRounds: rounds + roundsLeft });
    const entries = await (member.role === 'author' ? authorTurn : reviewerTurn)(run, agent, member, shared);
    run.record(...entries);
    const { ending, summary, verdict, reports } = entries.at(-1) as TurnEntry;
    run.emit({ type: 'turn_end', agent, round, ending, summary, verdict, reports });
  });
  // One reviewer's failure does not throw away what another has been paid for.
  await Promise.allSettled(turns);
  await Promise.all(turns);
}
