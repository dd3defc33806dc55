import {
  type CheckResult,
  type Finding,
  NO_USAGE,
  type PendingCall,
  type TurnOutcome,
  type Usage,
  addUsage,
  plural,
} from '@signoff/core';
import {
  type EndEntry,
  type Journal,
  type Status,
  type TakenBack,
  type TurnEntry,
  bestRoundOf,
  isTakeBack,
  currentRevision,
  endOf,
  entriesOf,
  isAuthorTurn,
  pendingCalls,
  startOf,
  withApproval,
} from '../rules/index.js';

export interface RunUsage extends Required<Usage> {
  byAgent: Record<string, Required<Usage>>;
}

export interface Review {
  agent: string;
  approved: boolean;
  /** Whether it was given for the final revision. */
  current: boolean;
  summary: string;
  findings: Finding[];
  score?: number;
}

export interface RunResult<Output = unknown> {
  runId: string;
  status: Status;
  rounds: number;
  /** The author's own last words, unchanged. */
  summary: string;
  /** The lead's value for the team's `output` schema. A finished run of such a team always has one. */
  output?: Output;
  /** The calls that wait for approval, when that is why the status is `needs_approval`. */
  pending?: PendingCall[];
  /** In the library, what was thrown to end the run as `failed`. It is not enumerable, so it stays out of JSON. */
  error?: unknown;
  changedFiles: string[];
  /** Why the run is not signed off. Empty when it is. */
  unmet: EndEntry['unmet'];
  usage: RunUsage;
  /** The checks' results for the final revision. */
  checks: (Omit<CheckResult, 'data'> & { name: string })[];
  /** Which changed lines the tests run on the final revision. Absent if that could not be measured. */
  changedLines?: CheckResult['changedLines'];
  /** Each reviewer's latest verdict. */
  reviews: Review[];
  /** What authors reported on the side, such as suspected bugs. */
  reports: Finding[];
  /** Doubts about the set-up, and turns that did not end by themselves, such as at the step limit. */
  warnings: string[];
  /** Present when the run could not begin because something has to be installed or set first. */
  setupError?: true;
  /** For a team that keeps score: the final score, each round's, and the round with the highest. */
  score?: number;
  scores?: EndEntry['scores'];
  /** Without scores, it is set when there is no sign-off: the round after which most tests passed. */
  bestRound?: number;
}

const CUT_SHORT: Partial<Record<TurnOutcome['ending'], string>> = {
  step_limit: 'hit its step limit',
  repeating: 'was stopped for repeating the same call',
  no_verdict: 'gave no verdict',
  no_answer: 'kept giving empty or garbled replies',
  no_result: 'submitted no valid result',
  refused: 'was refused by its model',
  cut_off: "kept running into its model's output limit",
  unfinished: 'ended without its own sign-off',
};

/** Words for a turn that did not end by itself, to follow the agent's name. */
export function cutShort({ ending }: Pick<TurnOutcome, 'ending'>): string | undefined {
  return CUT_SHORT[ending];
}

export function takeBackWords({ passed, best }: TakenBack): string {
  const count =
    passed < best
      ? `passed ${plural(passed, 'test')}, where the best so far passed ${best}`
      : 'failed tests that had passed';
  return `An attempt was taken back: it ${count}.`;
}

export function usageOf(journal: Journal): RunUsage {
  const byAgent = new Map<string, Required<Usage>>();
  for (const { agent, usage } of entriesOf(journal, 'usage'))
    byAgent.set(agent, addUsage(byAgent.get(agent) ?? NO_USAGE, usage));
  return { ...[...byAgent.values()].reduce(addUsage, NO_USAGE), byAgent: Object.fromEntries(byAgent) };
}

function lastOfEach<Item>(items: readonly Item[], key: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

function checksOf(journal: Journal): RunResult['checks'] {
  const revision = currentRevision(journal);
  const valid = entriesOf(journal, 'check').filter((entry) => entry.revision === revision && !entry.stale);
  return lastOfEach(valid, ({ name }) => name).map(({ name, result: { data: _data, ...result } }) => ({
    name,
    ...withApproval(journal, result),
  }));
}

function reviewsOf(turns: readonly TurnEntry[], final: string): Review[] {
  const reviews = turns.flatMap(({ agent, summary, verdict, revision, stale }) =>
    verdict ? [{ agent, ...verdict, current: revision === final && !stale, summary }] : [],
  );
  return lastOfEach(reviews, ({ agent }) => agent);
}

function scoresOf(scores: EndEntry['scores']): Pick<RunResult, 'score' | 'scores' | 'bestRound'> {
  if (!scores?.length) return {};
  const best = scores.reduce((best, next) => (next.score > best.score ? next : best));
  return { score: scores.at(-1)?.score, scores, bestRound: best.round };
}

/** A journal with no end belongs to a run that was killed or is still going, and reads as `cancelled`. */
export function resultOf(journal: Journal): RunResult {
  const end = endOf(journal);
  const turns = entriesOf(journal, 'turn');
  const { runId, warnings = [] } = startOf(journal);
  const { summary = '', output } = journal.findLast(isAuthorTurn) ?? {};
  const pending = pendingCalls(journal).map(({ id, tool, input }) => ({ id, tool, input }));
  const shortTurns = turns.flatMap((turn, index) =>
    cutShort(turn) ? [`${turn.agent} ${cutShort(turn)} in round ${index + 1}`] : [],
  );
  const best = end && end.status !== 'finished' && !end.scores ? bestRoundOf(journal) : undefined;
  const setbacks = [
    ...journal.filter(isTakeBack).map(({ takenBack }) => takeBackWords(takenBack)),
    ...(best?.wasLost
      ? [
          `The best round was round ${best.round}, with ${plural(best.passed, 'test')} passing. The files are as the last round left them.`,
        ]
      : []),
  ];
  const checks = checksOf(journal);
  const changedLines = checks.find((check) => check.changedLines)?.changedLines;
  return {
    runId,
    status: end?.status ?? 'cancelled',
    rounds: turns.length,
    summary,
    ...(output === undefined ? {} : { output }),
    ...(pending.length > 0 ? { pending } : {}),
    changedFiles: end?.changedFiles ?? [],
    unmet: end?.unmet ?? [{ reason: 'the run has not ended' }],
    usage: usageOf(journal),
    checks,
    ...(changedLines && { changedLines }),
    reviews: reviewsOf(turns, currentRevision(journal)),
    reports: lastOfEach(
      turns.flatMap(({ reports = [] }) => reports),
      (report) => JSON.stringify(report),
    ),
    warnings: [
      ...warnings,
      ...entriesOf(journal, 'warning').map(({ message }) => message),
      ...shortTurns,
      ...setbacks,
      ...(end?.warnings ?? []),
    ],
    ...(end?.setupError ? { setupError: true } : {}),
    ...(best ? { bestRound: best.round } : {}),
    ...scoresOf(end?.scores),
  };
}
