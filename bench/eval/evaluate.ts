import { type Model, SetupError } from 'signoff';
import type { Mode } from './modes.js';
import type { Results, Score } from './results.js';
import { type ScoreOptions, scoreTask } from './score-task.js';
import type { Task } from './tasks/index.js';

/** This many tasks in a row with no reply at all mean a wrong key or address, not a hard task. */
const MAX_SILENT_TASKS = 3;

export interface Evaluation extends ScoreOptions {
  tasks: readonly Task[];
  mode: Mode;
  modelFor(task: Task): Model;
  results: Results;
  concurrency: number;
  onScore?(score: Score): void;
}

/** Scores the tasks that have no score yet. When the signal aborts, those under way are dropped for a later run. */
export async function evaluate(evaluation: Evaluation): Promise<void> {
  const { tasks, mode, results, concurrency } = evaluation;
  const queue = tasks.filter(({ id }) => !results.hasScore(id));
  const broken = new AbortController();
  const signal = AbortSignal.any([evaluation.signal, broken.signal]);
  let silent = 0;

  async function work(): Promise<void> {
    for (let task = queue.shift(); task && !signal.aborted; task = queue.shift()) {
      const score = await scoreTask(task, mode, evaluation.modelFor(task), { ...evaluation, signal });
      results.add(score);
      evaluation.onScore?.(score);
      if (score.rounds + score.inputTokens > 0) silent = 0;
      else if (score.outcome === 'error') silent += 1;
      if (silent >= MAX_SILENT_TASKS) {
        throw new SetupError(`The model gave no reply on ${silent} tasks in a row. ${score.detail}`);
      }
    }
  }

  const workers = Array.from({ length: Math.min(concurrency, queue.length) }, () =>
    work().catch((error: unknown) => {
      if (!signal.aborted) broken.abort(error);
    }),
  );
  await Promise.all(workers);
  broken.signal.throwIfAborted();
}
