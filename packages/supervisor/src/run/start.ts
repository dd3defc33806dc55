import { randomBytes } from 'node:crypto';
import { type Revision, SetupError } from '@signoff/core';
import { type NewEntry, endOf, startOf, stateOf } from '../rules/index.js';
import type { Team } from '../team/team.js';
import { Run, type RunOptions } from './run.js';

export interface StartOptions extends RunOptions {
  /** Judge the change since this revision of the subject, and not since the start of the run. */
  base?: Revision;
  /** Default: a random one. */
  runId?: string;
  /** @internal */
  meta?: unknown;
}

export interface ResumeOptions extends RunOptions {
  /** Guidance for the author. It reopens a finished run too. */
  message?: string;
  /** @internal */
  meta?: unknown;
}

const MAX_TEXT_LENGTH = 200_000;

export const newRunId = (): string => randomBytes(6).toString('hex');

export function checkText(what: 'task' | 'message', text: string): void {
  if (typeof text !== 'string' || !text.trim())
    throw new SetupError(`The ${what} is empty. Say what the team should do.`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new SetupError(
      `The ${what} has ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}. Put long material in a file, and name the file.`,
    );
  }
}

export async function checkPrices({ budget, models }: Team): Promise<void> {
  if (budget?.usd === undefined) return;
  for (const model of models) {
    if (await model.hasPrice?.()) continue;
    throw new SetupError(
      `The price of ${model.id} is unknown, so a budget in dollars cannot be kept. Give its price ("prices" in the settings, or createModel's price), or set a budget in tokens.`,
    );
  }
}

export async function startRun(team: Team, task: string, options: StartOptions): Promise<Run> {
  checkText('task', task);
  await checkPrices(team);
  const { subject } = team;
  const run = new Run(team, options.runId ?? newRunId(), [], options);
  const revision = (await subject?.snapshot()) ?? 'turn-0';
  const overview = team.members.size > 0 ? await subject?.describe?.() : undefined;
  const words = run.redacted({ task, overview });
  run.record({
    type: 'start',
    runId: run.runId,
    ...words,
    base: options.base ?? revision,
    revision,
    meta: options.meta,
  });
  await run.stored();
  run.emit({ type: 'run_start', runId: run.runId, task: words.task, resumed: false });
  return run;
}

export async function resumeRun(team: Team, runId: string, options: ResumeOptions): Promise<Run> {
  const { message, meta } = options;
  if (!team.store) throw new SetupError('Only a stored run can be resumed. Give the team a store.');
  if (message !== undefined) checkText('message', message);
  await checkPrices(team);
  const run = new Run(team, runId, await team.store.read(runId), options);
  const { rounds, roundsLeft } = stateOf(team.rules, run.journal);
  // New guidance needs rounds to be carried out, and so does a run that had used them all.
  const restartsRounds = message !== undefined || (roundsLeft === 0 && endOf(run.journal)?.status === 'max_rounds');
  const guidance: NewEntry[] = message === undefined ? [] : [{ type: 'answer', message: run.redact(message) }];
  run.record({ type: 'resume', roundsBefore: restartsRounds ? rounds : undefined, meta }, ...guidance);
  run.emit({ type: 'run_start', runId, task: startOf(run.journal).task, resumed: true });
  await run.observe('outside');
  await run.stored();
  return run;
}
