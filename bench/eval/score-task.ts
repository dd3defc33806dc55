import { type JobOptions, type Model, SetupError } from 'signoff';
import { type TaskWorkspaceOptions, withTaskWorkspace } from './task-workspace.js';
import { watchFirstDone } from './first-done.js';
import type { Mode } from './modes.js';
import type { Score } from './results.js';
import type { Task } from './tasks/index.js';

export type ScoreOptions = TaskWorkspaceOptions & Pick<JobOptions, 'maxRounds' | 'maxSteps'>;

const NOT_RUN = { rounds: 0, inputTokens: 0, outputTokens: 0, costUsd: 0, seconds: 0 };

function outcomeOf(signedOff: boolean, right: boolean): Score['outcome'] {
  if (signedOff) return right ? 'solved' : 'signed_off_but_wrong';
  return right ? 'refused_but_right' : 'refused_and_wrong';
}

/** Runs one job and judges what it left on disk. Rejects if the signal aborts first. */
export function scoreTask(task: Task, mode: Mode, model: Model, options: ScoreOptions): Promise<Score> {
  const { signal, testTimeout, maxRounds, maxSteps } = options;
  return withTaskWorkspace(mode.files(task), options, async (taskWorkspace): Promise<Score> => {
    const problem = await mode.whyUnusable(task, taskWorkspace);
    if (problem) return { task: task.id, outcome: 'unusable', detail: problem, ...NOT_RUN };

    const began = performance.now();
    const tests = { command: task.test, timeoutSeconds: testTimeout };
    const watched = watchFirstDone(model, taskWorkspace.workspace);
    const job = mode.job(task, taskWorkspace, { model: watched.model, tests, maxRounds, maxSteps });
    const result = await job.run({ signal });
    signal.throwIfAborted();
    const { status, rounds, usage } = result;
    const reason = result.unmet.map((unmet) => unmet.reason).join('; ');
    if (result.setupError) throw new SetupError(`${task.id}: ${reason}`);

    const { inputTokens, outputTokens, costUsd } = usage;
    const seconds = Math.round(performance.now() - began) / 1000;
    const figures = { task: task.id, rounds, inputTokens, outputTokens, costUsd, seconds };
    if (status === 'failed') return { ...figures, outcome: 'error', detail: reason };
    if (status === 'finished' && rounds === 0)
      return { ...figures, outcome: 'green_at_start', detail: 'the visible tests pass on the buggy program' };
    const outcome = outcomeOf(status === 'finished', await mode.isRight(task, taskWorkspace));
    const firstDone = watched.revision();
    if (firstDone === undefined) return { ...figures, outcome, detail: status };
    await taskWorkspace.workspace.restore(firstDone);
    const wasRight = await mode.isRight(task, taskWorkspace);
    return { ...figures, outcome, detail: status, firstDone: wasRight ? 'right' : 'wrong' };
  });
}
