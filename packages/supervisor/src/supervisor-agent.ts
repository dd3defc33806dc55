import {
  type Member,
  type Model,
  SetupError,
  type Subject,
  type TurnContext,
  type TurnOutcome,
  traced,
} from '@signoff/core';
import { InnerTeamError, asOutcome, beginInnerRun } from './nested.js';
import type { TeamEvent } from './result/events.js';
import { type RunResult, resultOf } from './result/result.js';
import { withRunLock, withSubjectLocks } from './run/locks.js';
import { runLoop } from './run/perform.js';
import type { Run, RunOptions } from './run/run.js';
import {
  type ContextAgain,
  type ResumeOptions,
  type StartOptions,
  newRunId,
  resumeRun,
  startRun,
} from './run/start.js';
import { eventsOf } from './run/stream.js';
import type { TaskInput } from './run/task.js';
import { allWritten } from './team/subjects.js';
import { type SupervisorOptions, type Team, resolveTeam } from './team/team.js';

/** @internal Takes a run that has begun to its end. */
export async function completeRun(run: Run): Promise<RunResult> {
  await traced('invoke_workflow', 'signoff', { 'gen_ai.conversation.id': run.runId }, () => runLoop(run));
  const result = resultOf(run.journal);
  if (result.output !== undefined) result.output = await run.team.output?.parse(result.output);
  if (result.status === 'failed') {
    const thrown = run.error instanceof InnerTeamError ? run.error.cause : run.error;
    Object.defineProperty(result, 'error', { value: thrown ?? new Error(result.unmet[0]?.reason) });
  }
  run.emit({ type: 'run_end', result });
  return result;
}

/** A team. It holds no state between runs, and can be an author in another team. */
export class SupervisorAgent<
  Name extends string = string,
  Output = unknown,
  Context = unknown,
> implements Member<Context> {
  readonly role = 'author';
  readonly description: string;
  readonly after?: readonly string[];
  readonly models: readonly Model[];
  readonly costIsUnknown?: boolean;
  readonly readOnly?: boolean;
  readonly subjects?: readonly Subject[];
  readonly reportsWrites?: boolean = true;
  declare readonly contextType?: (context: Context) => void;
  /** @internal */
  readonly team: Team;

  constructor(options: SupervisorOptions<Name, Output, Context>) {
    this.team = resolveTeam(options as unknown as SupervisorOptions);
    const { members, models } = this.team;
    this.description = options.description ?? `A team of ${[...members.keys()].join(', ')}.`;
    this.after = options.after;
    this.models = models;
    this.costIsUnknown = [...members.values()].some(({ costIsUnknown }) => costIsUnknown);
    this.subjects = allWritten(this.team);
    this.readOnly = [...members.values()].every(({ role, readOnly }) => role === 'reviewer' || readOnly);
  }

  /** Resolves with a result however the run ends. Rejects only for a mistake in the set-up. */
  async run(task: TaskInput, options: StartOptions<Context> = {}): Promise<RunResult<Output>> {
    const { runId = newRunId() } = options;
    return this.#complete(runId, options, () => startRun(this.team, task, { ...options, runId }));
  }

  /** Goes on with a stored run. No finished turn, and no call of a paused one, is repeated. */
  async resume(runId: string, options?: ResumeOptions<Context> & ContextAgain<Context>): Promise<RunResult<Output>> {
    return this.#resume(runId, { ...options });
  }

  /** The events of a run, ending with `run_end`. Leaving the loop early cancels the run. */
  stream(task: TaskInput, options: StartOptions<Context> = {}): AsyncGenerator<TeamEvent<Output>, void> {
    return eventsOf(options, (watching) => this.run(task, { ...options, ...watching }));
  }

  /** `resume`, as a stream of events. */
  resumeStream(
    runId: string,
    options?: ResumeOptions<Context> & ContextAgain<Context>,
  ): AsyncGenerator<TeamEvent<Output>, void> {
    return eventsOf({ ...options }, (watching) => this.#resume(runId, { ...options, ...watching }));
  }

  async takeTurn(briefing: readonly string[], outer: TurnContext): Promise<TurnOutcome> {
    const run = await beginInnerRun(this.team, briefing, outer);
    const { error } = await completeRun(run);
    return asOutcome(resultOf(run.journal), error, outer);
  }

  #resume(runId: string, options: ResumeOptions): Promise<RunResult<Output>> {
    return this.#complete(runId, options, () => resumeRun(this.team, runId, options));
  }

  async #complete(runId: string, options: RunOptions, begin: () => Promise<Run>): Promise<RunResult<Output>> {
    if (typeof runId !== 'string') throw new SetupError(`${String(runId)} is not a run id. Pass a result's runId.`);
    const work = async (): Promise<RunResult> => completeRun(await begin());
    const result = await withRunLock(this.team, runId, () => withSubjectLocks(this.team, { ...options, runId }, work));
    return result as RunResult<Output>;
  }
}
