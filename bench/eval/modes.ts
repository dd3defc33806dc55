import { type Job, type JobOptions, fixJob, genTestsJob } from 'signoff';
import type { Arena } from './arena.js';
import type { Files, Task } from './tasks/index.js';

export interface Mode {
  /** What the agents start from. */
  files(task: Task): Files;
  /** Why the task cannot measure anything in this mode, if so. Asked before any agent works. */
  flaw(task: Task, arena: Arena): Promise<string | undefined>;
  job(task: Task, arena: Arena, options: JobOptions): Job;
  /** Whether the files that the agents left are right. */
  isRight(task: Task, arena: Arena): Promise<boolean>;
}

const passesHidden = ({ hidden }: Task, arena: Arena, program?: Files): Promise<boolean> =>
  arena.passes({ ...hidden, files: { ...program, ...hidden.files } });

async function hiddenTestFlaw(task: Task, arena: Arena): Promise<string | undefined> {
  if (task.solution && !(await passesHidden(task, arena, task.solution)))
    return 'the reference fix fails the hidden tests';
  return (await passesHidden(task, arena, task.program)) ? 'the hidden tests pass on the buggy program' : undefined;
}

const fixing = (review: boolean): Mode => ({
  files: ({ program, visible }) => ({ ...program, ...visible }),
  async flaw(task, arena) {
    if (Object.keys(task.visible).length === 0) return 'there is no visible test';
    const flaw = await hiddenTestFlaw(task, arena);
    if (flaw || !task.solution) return flaw;
    const fair = await arena.passes({ files: task.solution, command: task.test });
    return fair ? undefined : 'the reference fix fails the visible tests';
  },
  job: (_task, { workspace }, options) => fixJob(workspace, { ...options, review }),
  isRight: (task, arena) => passesHidden(task, arena),
});

const generatingTests: Mode = {
  files: ({ program, solution }) => ({ ...program, ...solution }),
  flaw: async (task, arena) =>
    task.solution && task.source ? hiddenTestFlaw(task, arena) : 'the task names no source file or has no solution',
  job: ({ source = '' }, { workspace }, options) => genTestsJob(workspace, source, options),
  isRight: async ({ test: command, program }, arena) =>
    (await arena.passes({ command })) && !(await arena.passes({ command, files: program })),
};

export const MODES = { fix: fixing(true), 'lone-coder': fixing(false), 'gen-tests': generatingTests };
export type ModeName = keyof typeof MODES;
