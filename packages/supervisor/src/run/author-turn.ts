import type { Member, TurnContext, TurnOutcome } from '@signoff/core';
import {
  type Journal,
  callAnswers,
  currentRevision,
  entriesOf,
  isAnswer,
  openPauses,
  sinceLastTurnOf,
  startOf,
} from '../rules/index.js';
import { handOffTool } from '../team/team-tools.js';
import { askUserTools } from './ask-user.js';
import type { Run } from './run.js';

type Writing = NonNullable<TurnContext['writing']>;

const NO_WAY_ON = 'A call needs approval, and this run cannot be resumed. Give the team a "store", or an "ask".';

const justWrite: Writing = (write) => write();

/** Tells the subject of each write, and a stored run's journal too. What changes between them is someone else's. */
function notingWrites(run: Run, outer: Writing = justWrite): Writing {
  const { subject, store } = run.team;
  return (write, knownTo) => {
    const announced = (): ReturnType<typeof write> =>
      subject?.writing && subject !== knownTo ? subject.writing(write) : write();
    const journaled = async (): ReturnType<typeof write> => {
      await run.observe('outside');
      return announced().finally(() => run.observe('turn').then(() => run.stored()));
    };
    return outer(store && subject ? () => run.withWriteLock(journaled) : announced, knownTo);
  };
}

function answersFor(journal: Journal, agent: string): TurnContext['answers'] {
  const thisTurn = sinceLastTurnOf(journal, agent);
  const firstPause = thisTurn.findIndex((entry) => entry.type === 'pause' && entry.agent === agent);
  if (firstPause < 0) return undefined;
  const later = thisTurn.slice(firstPause);
  return { approved: callAnswers(later), guidance: entriesOf(later, 'answer').flatMap(({ message }) => message || []) };
}

/** Undefined unless the gates wait for this author, and the run has no change yet. */
function changeWatch(run: Run, agent: string): TurnContext['hasChanged'] {
  const { subject } = run.team;
  const { state, unmet } = run.assess();
  if (!subject || state.changed || !unmet.some(({ next }) => next === agent)) return undefined;
  return async () => (await subject.snapshot()) !== state.revision;
}

function authorContext(run: Run, agent: string, { handoffs = [] }: Member): TurnContext {
  const { members, output, rules } = run.team;
  const submit = agent === rules.lead ? output?.tool : undefined;
  const context = run.turnContext(agent);
  return {
    ...context,
    writing: notingWrites(run, context.writing),
    conversation: startOf(run.journal).conversation,
    tools: [
      ...(handoffs.length > 0 ? [handOffTool(handoffs, members)] : []),
      ...(submit ? [submit] : []),
      ...(agent === rules.plan?.by ? [] : askUserTools(run)),
    ],
    takeGuidance: run.takeGuidance,
    endsWith: submit?.name,
    hasChanged: changeWatch(run, agent),
    answers: answersFor(run.journal, agent),
  };
}

/** Keeps only what this author may say: no verdict, no hand-off off its list, and no result unless it leads. */
async function settle(run: Run, agent: string, given: TurnOutcome): Promise<TurnOutcome> {
  const { members, output: schema, rules } = run.team;
  const { verdict: _verdict, output, ...outcome } = given;
  const { handOff } = outcome;
  if (handOff && !members.get(agent)?.handoffs?.includes(handOff.to)) {
    throw new Error(`${agent} handed off to "${handOff.to}", who is not in its handoffs.`);
  }
  const settled = { ...outcome, summary: outcome.summary || (handOff?.note ?? '') };
  if (schema && agent === rules.lead) return schema.settle({ ...settled, output });
  const isBlank = settled.ending === 'done' && !handOff && !settled.summary.trim();
  const wordsAreWork = rules.summaryIsWork || members.get(agent)?.readOnly;
  return isBlank && wordsAreWork ? { ...settled, ending: 'no_answer' } : settled;
}

interface TurnFacts {
  briefedAfter: number;
  hasInstalled: boolean;
}

function recordTurn(run: Run, agent: string, outcome: TurnOutcome, { briefedAfter, hasInstalled }: TurnFacts): void {
  if (outcome.ending === 'paused') {
    if (!outcome.pending?.length) throw new Error(`${agent} paused its turn with no pending call.`);
    if (!run.canGoOnAfterPause) run.emit({ type: 'warning', message: NO_WAY_ON });
    return run.record({ type: 'pause', agent, pending: outcome.pending, briefedAfter });
  }
  const rounds = entriesOf(run.journal, 'turn').length;
  const turn = {
    type: 'turn',
    agent,
    role: 'author',
    ...outcome,
    ...(briefedAfter < rounds && { briefedAfter }),
    ...(hasInstalled && { retriesChecks: true as const }),
  } as const;
  if (run.team.subject || !isAnswer(outcome)) return run.record({ ...turn, revision: currentRevision(run.journal) });
  const revision = `turn-${rounds + 1}`;
  run.record({ type: 'revision', revision, cause: 'turn' }, { ...turn, revision });
}

interface AuthorTurn {
  agent: string;
  /** How many turns its briefing holds. */
  rounds: number;
  /** It only reads, and whatever changes meanwhile is for a colleague to account for. */
  besideWriter: boolean;
  takeTurn: (context: TurnContext) => Promise<TurnOutcome>;
}

export async function authorTurn(
  run: Run,
  { agent, rounds, besideWriter, takeTurn }: AuthorTurn,
): Promise<TurnOutcome> {
  const member = run.team.members.get(agent)!;
  const briefedAfter = openPauses(run.journal).find((pause) => pause.agent === agent)?.briefedAfter ?? rounds;
  const context = authorContext(run, agent, member);
  const take = (): Promise<TurnOutcome> => {
    if (member.reportsWrites) return takeTurn(context);
    const unreported = (): Promise<TurnOutcome> => takeTurn({ ...context, writing: justWrite });
    return besideWriter ? unreported() : context.writing!(unreported);
  };
  const installsBefore = run.team.subject?.installCount;
  const given = await take().finally(
    () => besideWriter || run.withWriteLock(() => run.observe(run.team.store ? 'outside' : 'turn')),
  );
  const outcome = await settle(run, agent, given);
  recordTurn(run, agent, outcome, { briefedAfter, hasInstalled: run.team.subject?.installCount !== installsBefore });
  return outcome;
}
