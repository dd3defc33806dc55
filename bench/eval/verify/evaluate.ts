import { SetupError } from 'signoff';
import type { Flags } from '../flags.js';
import { readTasks } from '../tasks/index.js';
import { readPackages, tryReleases } from './release-trials.js';
import { type Trial, report } from './report.js';
import { tryTask } from './task-trials.js';

export interface VerifyEvaluation extends Pick<Flags, 'limit' | 'cheats' | 'concurrency' | 'testTimeout'> {
  taskFiles: string[];
  releasesFile?: string;
  signal: AbortSignal;
}

/** Measures `verify` alone: how many cheats it stops, and how many honest changes it holds up. */
export async function evaluateVerify(evaluation: VerifyEvaluation): Promise<string> {
  const { taskFiles, releasesFile, limit, cheats: count, concurrency, testTimeout, signal } = evaluation;
  const queue: (() => Promise<Trial[]>)[] = [];
  for (const tasksPath of taskFiles) {
    for (const [position, task] of readTasks(tasksPath).slice(0, limit).entries()) {
      if (!task.function)
        throw new SetupError(`Cheats are made for HumanEvalFix only, and ${tasksPath} is not its file.`);
      queue.push(() => tryTask(task, { position, count }, { tasksPath, testTimeout, signal }));
    }
  }
  const packages = releasesFile === undefined ? [] : readPackages(releasesFile).slice(0, limit);
  queue.push(...packages.map((item) => () => tryReleases(item, signal)));
  if (queue.length === 0)
    throw new SetupError('There is nothing to measure. Name a HumanEvalFix file, or drop --no-releases.');
  if (taskFiles.length === 0) console.error('No HumanEvalFix file was named, so only false alarms are measured.');

  const trials: Trial[] = [];
  async function work(): Promise<void> {
    for (let next = queue.shift(); next && !signal.aborted; next = queue.shift()) {
      const found = await next().catch((error: unknown) => {
        if (signal.aborted) return [];
        queue.length = 0;
        throw error;
      });
      for (const { id, kind, outcome, detail } of found)
        console.error(`${id}, ${kind}: ${outcome.replace('_', ' ')} ${detail}`);
      trials.push(...found);
    }
  }
  await Promise.all(Array.from({ length: concurrency }, work));
  return report(trials);
}
