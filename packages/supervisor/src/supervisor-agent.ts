import { EventEmitter, on } from 'node:events';
import { type Member, type Model, type TurnContext, type TurnOutcome, traced } from '@signoff/core';
import type { TeamEvent } from './result/events.js';
import { asOutcome, forwardEvent } from './nested.js';
import { type RunResult, resultOf } from './result/result.js';
import { type ResumeOptions, type StartOptions, resumeRun, startRun } from './run/start.js';
import { runLoop } from './run/perform.js';
import type { Run } from './run/run.js';
import { type SupervisorOptions, type Team, resolveTeam } from './team/team.js';

/** @internal Takes a run that has begun to its end. */
export async function completeRun(run: Run): Promise<RunResult> {
  await traced('invoke_workflow', 'signoff', { 'gen_ai.conversation.id': run.runId }, () => runLoop(run));
  const result = resultOf(run.journal);
  run.emit({ type: 'run_end', result });
  return result;
}

/** A team. It holds no state between runs, and can be an author in another team. */
export class SupervisorAgent<Name extends string = string> implements Member {
  readonly role = 'author';
  readonly description: string;
  readonly models: readonly Model[];
  /** @internal */
  readonly team: Team;

  constructor(options: SupervisorOptions<Name>) {
    this.team = resolveTeam(options as unknown as SupervisorOptions);
    this.description = options.description ?? `A team of ${[...this.team.members.keys()].join(', ')}.`;
    this.models = this.team.models;
  }

  /** Resolves with a result however the run ends. Rejects only for a mistake in the set-up. */
  async run(task: string, options: StartOptions = {}): Promise<RunResult> {
    return completeRun(await startRun(this.team, task, options));
  }

  /** Goes on with a stored run. No finished turn is repeated. */
  async resume(runId: string, options: ResumeOptions = {}): Promise<RunResult> {
    return completeRun(await resumeRun(this.team, runId, options));
  }

  /** The events of a run, ending with `run_end`. Leaving the loop early cancels the run. */
  async *stream(task: string, options: StartOptions = {}): AsyncGenerator<TeamEvent, void> {
    const left = new AbortController();
    const queue = new EventEmitter();
    const events = on(queue, 'event', { close: ['end'] }) as AsyncIterable<[TeamEvent]>;
    const signal = AbortSignal.any([left.signal, ...(options.signal ? [options.signal] : [])]);
    const onEvent = (event: TeamEvent): void => {
      queue.emit('event', event);
      options.onEvent?.(event);
    };
    const running = this.run(task, { ...options, signal, onEvent });
    const close = (): boolean => queue.emit('end');
    running.then(close, close);
    try {
      for await (const [event] of events) yield event;
    } finally {
      left.abort();
      await running;
    }
  }

  async takeTurn(briefing: readonly string[], outer: TurnContext): Promise<TurnOutcome> {
    const onEvent = (event: TeamEvent): void => forwardEvent(event, outer);
    return asOutcome(await this.run(briefing.join('\n\n'), { signal: outer.signal, onEvent, outer }), outer);
  }
}
