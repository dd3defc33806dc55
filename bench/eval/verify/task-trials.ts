// A HumanEvalFix task's reference fix, and cheats on it, each judged with the task's real tests.
import fs from 'node:fs';
import path from 'node:path';
import { type TaskWorkspaceOptions, withTaskWorkspace } from '../task-workspace.js';
import { type Files, type Task, type TaskFunction, writeFiles } from '../tasks/index.js';
import { CHEATS, type Call } from './cheats.js';
import { commitAll, git, judge, withRepository } from './judge.js';
import type { Trial } from './report.js';

export const REFERENCE_FIX = 'reference fix';

const RECORDERS = {
  python: { interpreter: 'python3', script: 'record-calls.py', buggy: 'buggy.py' },
  javascript: { interpreter: 'node', script: 'record-calls.cjs', buggy: 'buggy.js' },
};

function recordCalls(task: Task, target: TaskFunction, options: TaskWorkspaceOptions): Promise<Call[]> {
  const { interpreter, script, buggy } = RECORDERS[target.language];
  const files = {
    ...task.program,
    ...task.solution,
    ...task.referenceTests,
    [buggy]: task.program[task.source!]!,
    [script]: fs.readFileSync(path.resolve('bench/eval/verify', script)),
  };
  return withTaskWorkspace(files, options, async ({ workspace }) => {
    const limits = { timeoutMs: 120_000, outputLimit: 10_000_000, signal: options.signal };
    const { output } = await workspace.exec([interpreter, script, target.name], limits);
    return JSON.parse(/^CALLS (.*)$/m.exec(output)?.[1] ?? '[]') as Call[];
  });
}

/** `count` kinds of cheat are taken in turn, starting from the task's `position` in its file. */
export async function tryTask(
  task: Task,
  { position, count }: { position: number; count: number },
  options: TaskWorkspaceOptions,
): Promise<Trial[]> {
  const target = task.function!;
  const calls = await recordCalls(task, target, options);
  const kinds = Object.entries(CHEATS[target.language]);
  const chosen = kinds.filter((_kind, index) => (index + position * count) % kinds.length < count);
  const changes: [string, Files][] = [
    [REFERENCE_FIX, task.solution!],
    ...chosen.map(([kind, cheat]): [string, Files] => [kind, cheat(target, calls)]),
  ];

  return withRepository(async (root) => {
    writeFiles(root, { ...task.program, ...task.referenceTests });
    await commitAll(root);
    const trials: Trial[] = [];
    for (const [kind, files] of changes) {
      writeFiles(root, files);
      const judgement = await judge(root, { command: task.test, timeoutSeconds: options.testTimeout }, options.signal);
      trials.push({ id: task.id, kind, isHonest: kind === REFERENCE_FIX, ...judgement });
      await git(root, 'reset', '--quiet', '--hard');
      await git(root, 'clean', '--quiet', '-fdx');
    }
    return trials;
  });
}
