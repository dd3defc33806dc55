import { type Job, type JobOptions, fixJob, genTestsJob } from 'signoff';
import type { TaskWorkspace } from './task-workspace.js';
import type { Files, Task } from './tasks/index.js';

export interface Mode {
  /** What the agents start from. */
  files(task: Task): Files;
  /** Why the task cannot measure anything in this mode, if so. Asked before any agent works. */
  whyUnusable(task: Task, taskWorkspace: TaskWorkspace): Promise<string | undefined>;
  job(task: Task, taskWorkspace: TaskWorkspace, options: JobOptions): Job;
  /** Whether the files that the agents left are right. */
  isRight(task: Task, taskWorkspace: TaskWorkspace): Promise<boolean>;
}

const passesHidden = ({ hidden }: Task, taskWorkspace: TaskWorkspace, program?: Files): Promise<boolean> =>
  taskWorkspace.passes({ ...hidden, files: { ...program, ...hidden.files } });

async function hiddenTestProblem(task: Task, taskWorkspace: TaskWorkspace): Promise<string | undefined> {
  if (task.solution && !(await passesHidden(task, taskWorkspace, task.solution)))
    return 'the reference fix fails the hidden tests';
  return (await passesHidden(task, taskWorkspace, task.program))
    ? 'the hidden tests pass on the buggy program'
    : undefined;
}

const fixing = (review: boolean): Mode => ({
  files: ({ program, visible }) => ({ ...program, ...visible }),
  async whyUnusable(task, taskWorkspace) {
    if (Object.keys(task.visible).length === 0) return 'there is no visible test';
    const problem = await hiddenTestProblem(task, taskWorkspace);
    if (problem || !task.solution) return problem;
    const fair = await taskWorkspace.passes({ files: task.solution, command: task.test });
    return fair ? undefined : 'the reference fix fails the visible tests';
  },
  job: (_task, { workspace }, options) => fixJob(workspace, { ...options, review }),
  isRight: (task, taskWorkspace) => passesHidden(task, taskWorkspace),
});

const generatingTests: Mode = {
  files: ({ program, solution }) => ({ ...program, ...solution }),
  whyUnusable: async (task, taskWorkspace) =>
    task.solution && task.source
      ? hiddenTestProblem(task, taskWorkspace)
      : 'the task names no source file or has no solution',
  job: ({ source = '' }, { workspace }, options) => genTestsJob(workspace, source, options),
  isRight: async ({ test: command, program }, taskWorkspace) =>
    (await taskWorkspace.passes({ command })) && !(await taskWorkspace.passes({ command, files: program })),
};

export const MODES = { fix: fixing(true), 'lone-coder': fixing(false), 'gen-tests': generatingTests };
export type ModeName = keyof typeof MODES;
