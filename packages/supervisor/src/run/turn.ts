import { type Member, type Subject, type TurnContext, type TurnOutcome, traced } from '@signoff/core';
import { currentRevision, follows, isAuthorTurn, isTakeBack, since, startOf } from '../rules/index.js';
import { anyOverlap } from '../team/subjects.js';
import type { Team } from '../team/team.js';
import { checkBriefing, checkOutcome } from '../team/validate.js';
import { authorNews, authorView, authorsConcerns } from '../views/author-view.js';
import { describeOutsideEdits } from '../views/outside-edits.js';
import { reviewerView } from '../views/reviewer-view.js';
import type { ViewContext } from '../views/view.js';
import { authorTurn } from './author-turn.js';
import { testTrials } from './check.js';
import { reviewInParts } from './review-in-parts.js';
import type { Run } from './run.js';

type Shared = Omit<ViewContext, 'agent'>;

async function sharedView(run: Run): Promise<Shared> {
  const { subject, rules } = run.team;
  const { state, unmet } = run.assess();
  const { base } = startOf(run.journal);
  const [diff, changedFiles] = await Promise.all([
    subject &&
      (base === state.revision
        ? ''
        : (subject.shortDiff?.(base, state.revision) ?? subject.diff(base, state.revision))),
    run.changedFiles(base, state.revision),
  ]);
  const outsideEdits = await describeOutsideEdits(await run.outsideEdits());
  return {
    state,
    unmet,
    roster: rules.roster,
    lead: rules.lead,
    plan: rules.plan,
    diff: diff && run.redact(diff),
    changedFiles,
    outsideEdits,
  };
}

/** Adds what would otherwise cost an author its first steps. */
async function withAuthorsFiles({ team: { subject }, journal }: Run, view: ViewContext): Promise<ViewContext> {
  const takeBack = since(journal, isAuthorTurn).find(isTakeBack);
  return {
    ...view,
    excerpts: await subject?.excerpts?.(authorsConcerns(view), view.agent),
    takenBackDiff: takeBack && (await subject?.diff(takeBack.revision, takeBack.takenBack.attempt)),
  };
}

async function brief(run: Run, member: Member, view: ViewContext, context: TurnContext): Promise<TurnOutcome> {
  const { agent } = view;
  const standard = member.role === 'author' ? authorView(view) : reviewerView(view);
  const shown = (await run.team.views[agent]?.(view, standard)) ?? standard;
  checkBriefing(agent, shown);
  const briefing = shown.map(run.redact);
  const hasStandardView = member.role === 'author' && !run.team.views[agent];
  const news = hasStandardView ? authorNews(view).map(run.redact) : undefined;
  const turn = (): Promise<TurnOutcome> => member.takeTurn(briefing, { ...context, news });
  const outcome = await traced('invoke_agent', agent, { 'gen_ai.agent.name': agent }, turn);
  checkOutcome(agent, outcome);
  return run.redacted(outcome);
}

async function reviewerTurn(run: Run, agent: string, member: Member, shared: Shared): Promise<TurnOutcome> {
  const { revision } = shared.state;
  const context = { ...run.turnContext(agent), ...(member.triesTests && { tryTest: testTrials(run, revision) }) };
  const seenFrom = run.journal.length;
  const { ending, summary, verdict, reports } = await reviewInParts(shared.diff, (part) =>
    brief(run, member, { ...shared, ...part, agent }, context),
  );
  const outcome = { ending, summary, verdict, reports };
  await run.observe('outside');
  const moved =
    currentRevision(run.journal) !== revision || run.journal.slice(seenFrom).some(({ type }) => type === 'revision');
  run.record({ type: 'turn', agent, role: 'reviewer', ...outcome, revision, ...(moved && { stale: true }) });
  return outcome;
}

/** Those of the routed agents that can work now, at the same time. `decide` comes back to the others. */
function firstGroup(team: Team, agents: readonly string[]): string[] {
  const unblocked = agents.filter((agent) => !agents.some((other) => follows(team.rules, agent, other)));
  const group: string[] = [];
  const taken: Subject[] = [];
  for (const agent of unblocked.length > 0 ? unblocked : agents.slice(0, 1)) {
    const written = team.writes.get(agent)!;
    if (anyOverlap(written, taken)) continue;
    taken.push(...written);
    group.push(agent);
  }
  return group;
}

/** The turns of agents that work at the same time. Each is recorded as soon as it ends. */
export async function performTurns(run: Run, routed: readonly string[]): Promise<void> {
  // Someone else's edit is not the author's work, and is no revision to review: it goes to the checks first.
  if (await run.observe('outside')) return;
  const shared = await sharedView(run);
  const { rounds, roundsLeft } = shared.state;
  const agents = firstGroup(run.team, routed);
  const writers = agents.filter((agent) => run.team.writes.get(agent)!.length > 0);

  function takeTurn(agent: string): Promise<TurnOutcome> {
    const member = run.team.members.get(agent)!;
    if (member.role === 'reviewer') return reviewerTurn(run, agent, member, shared);
    return authorTurn(run, {
      agent,
      rounds,
      besideWriter: writers.length > 0 && !writers.includes(agent),
      takeTurn: async (context) => brief(run, member, await withAuthorsFiles(run, { ...shared, agent }), context),
    });
  }

  const turns = agents.map(async (agent, index) => {
    const round = rounds + index + 1;
    if (!run.openTurns.has(agent)) run.emit({ type: 'turn_start', agent, round, maxRounds: rounds + roundsLeft });
    run.openTurns.add(agent);
    const outcome = await takeTurn(agent);
    if (outcome.ending === 'paused') return;
    run.openTurns.delete(agent);
    run.emit({ type: 'turn_end', agent, round, ...outcome });
  });
  // One agent's failure does not throw away what another has been paid for.
  await Promise.allSettled(turns);
  await Promise.all(turns);
}
