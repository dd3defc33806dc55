import { randomBytes } from 'node:crypto';
import { type Revision, SetupError } from '@signoff/core';
import {
  type AnswerEntry,
  type Entry,
  type Journal,
  awaitedPlan,
  callAnswers,
  endOf,
  openPauses,
  pendingCalls,
  startOf,
  stateOf,
} from '../rules/index.js';
import type { Team } from '../team/team.js';
import { Run, type RunOptions } from './run.js';
import { type TaskInput, checkText, parseTask } from './task.js';

export interface StartOptions<Context = unknown> extends RunOptions<Context> {
  /** Judge the change since this revision of the subject, and not since the start of the run. */
  base?: Revision;
  /** Default: a random one. */
  runId?: string;
  /** @internal */
  meta?: unknown;
}

export interface ResumeOptions<Context = unknown> extends RunOptions<Context> {
  /** Guidance for the author. It reopens a finished run too, and denies the pending calls that are not approved. */
  message?: string;
  /** Ids from the result's `pending`. */
  approve?: readonly string[];
  deny?: readonly string[];
  /** Approves the plan that the run waits on. A `message` beside it goes to the coder, not to the planner. */
  approvePlan?: boolean;
  /** @internal */
  meta?: unknown;
}

/** No journal holds the `context`, so where a tool or a member needs one, it has to be given again. */
export type ContextAgain<Context> = undefined extends Context ? unknown : { context: Context };

export const newRunId = (): string => randomBytes(6).toString('hex');

export async function checkPrices({ budget, models, members }: Team): Promise<void> {
  if (budget?.usd === undefined) return;
  for (const [name, { costIsUnknown }] of members) {
    if (!costIsUnknown) continue;
    throw new SetupError(
      `The cost of ${name} is unknown, as its agent reports none, so a budget in dollars cannot be kept. Drop --budget-usd, and limit the run with --max-rounds.`,
    );
  }
  for (const model of models) {
    if (await model.hasPrice?.()) continue;
    throw new SetupError(
      `The price of ${model.id} is unknown, so a budget in dollars cannot be kept. Give its price ("prices" in the settings, or createModel's price), or set a budget in tokens.`,
    );
  }
}

export async function startRun(team: Team, input: TaskInput, options: StartOptions): Promise<Run> {
  const { subject } = team;
  const warnings = [...team.warnings];
  const run = new Run(team, options.runId ?? newRunId(), [], options);
  await checkPrices(team);
  await team.output?.checkUsable();
  const revision = (await subject?.snapshot()) ?? 'turn-0';
  // A subject finds its secrets as it takes a snapshot, so the task is redacted after that.
  const task = parseTask(input, run.redact);
  const overview = team.members.size > 0 ? await subject?.describe?.((message) => warnings.push(message)) : undefined;
  run.record({
    type: 'start',
    runId: run.runId,
    ...task,
    overview: overview && run.redact(overview),
    base: options.base ?? revision,
    revision,
    ...(warnings.length > 0 && { warnings }),
    meta: options.meta,
  });
  await run.stored();
  run.emit({ type: 'run_start', runId: run.runId, task: task.task, resumed: false });
  for (const message of warnings) run.emit({ type: 'warning', message });
  return run;
}

/** Giving the same answer again is no mistake, so a request can be retried. */
function answersToCalls(journal: Journal, { approve = [], deny = [], message }: ResumeOptions): AnswerEntry[] {
  if (!Array.isArray(approve as unknown) || !Array.isArray(deny as unknown)) {
    throw new SetupError('approve and deny are lists of ids, such as [result.pending[0].id].');
  }
  const pending = pendingCalls(journal).map(({ id }) => id);
  const answered = callAnswers(journal);
  for (const id of [...approve, ...deny]) {
    if (approve.includes(id) && deny.includes(id)) throw new SetupError(`Call ${id} is both approved and denied.`);
    if (pending.includes(id) || answered.get(id) === approve.includes(id)) continue;
    if (answered.has(id)) throw new SetupError(`Call ${id} was already ${answered.get(id) ? 'approved' : 'denied'}.`);
    throw new SetupError(`No call ${JSON.stringify(id)} waits for approval. Pending: ${pending.join(', ') || 'none'}.`);
  }
  return pending
    .filter((id) => approve.includes(id) || deny.includes(id) || message !== undefined)
    .map((id) => ({ type: 'answer', call: true, id, approved: approve.includes(id) }));
}

function planApproval({ rules }: Team, journal: Journal): AnswerEntry {
  const approval = awaitedPlan(
    { ...rules, plan: rules.plan && { ...rules.plan, needsApproval: true } },
    journal,
  )?.approval;
  if (approval) return { type: 'answer', id: approval.id, plan: true, approved: true };
  throw new SetupError('This run has no plan that waits for approval. Resume it without --approve.');
}

export async function continueRun(team: Team, journal: Entry[], options: ResumeOptions): Promise<Run> {
  const { message, meta } = options;
  if (message !== undefined) checkText('message', message);
  await checkPrices(team);
  const { runId, task } = startOf(journal);
  const answers = [...answersToCalls(journal, options), ...(options.approvePlan ? [planApproval(team, journal)] : [])];
  const run = new Run(team, runId, journal, options);
  const { rounds, roundsLeft } = stateOf(team.rules, journal);
  // New guidance needs rounds to be carried out, and so does a run that had used them all.
  const status = endOf(journal)?.status;
  const goesOn = options.approvePlan || status === 'max_rounds' || status === 'failed';
  const restartsRounds = message !== undefined || (roundsLeft === 0 && goesOn);
  if (message !== undefined) answers.push({ type: 'answer', message: run.redact(message) });
  run.record(
    { type: 'resume', roundsBefore: restartsRounds ? rounds : undefined, retriesChecks: true, meta },
    ...answers,
  );
  run.emit({ type: 'run_start', runId: run.runId, task, resumed: true });
  // A run that was cancelled or killed may have left a write that it never recorded, and between an inner team's turns
  // its colleagues work. Otherwise what has changed is someone else's.
  const hadStopped = status !== undefined && status !== 'cancelled' && !options.outer;
  await run.observe('outside', hadStopped);
  await run.stored();
  return run;
}

export async function resumeRun(team: Team, runId: string, options: ResumeOptions): Promise<Run> {
  if (!team.store) throw new SetupError('Only a stored run can be resumed. Give the team a store.');
  const journal = await team.store.read(runId);
  if (!journal?.length) throw new SetupError(`There is no run ${runId} in the team's store. Check the id.`);
  const missing = openPauses(journal).find(({ agent }) => !team.members.has(agent));
  if (missing) throw new SetupError(`Run ${runId} is paused in a turn of ${missing.agent}, who is not in this team.`);
  // A copy, since a store may hand out the very list that it appends to.
  return continueRun(team, [...journal], options);
}
