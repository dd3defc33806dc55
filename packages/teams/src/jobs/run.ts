import type { Workspace } from '@signoff/workspace';
import { extraChecks, optionalTests } from '../team/checks.js';
import { type Job, makeJob } from '../team/job.js';
import { type JobOptions, optionalModelFor } from '../team/options.js';
import { coderOf, reviewersOf } from '../team/roster.js';
import { ATTACH, BRANCH, type JobDefinition } from './definition.js';

/** A supervisor routes a coder and the reviewers over a task. */
export function codingJob(workspace: Workspace, task: string, options: JobOptions): Job {
  return makeJob(workspace, options, {
    task,
    supervisor: optionalModelFor(options, 'supervisor'),
    agents: { coder: coderOf(workspace, options), ...reviewersOf(workspace, options) },
    checks: [...optionalTests(workspace, options), ...extraChecks(workspace, options)],
    maxRounds: 10,
  });
}

export const run: JobDefinition = {
  description: 'a supervisor, a coder and a reviewer carry out a task',
  inputs: { task: { usage: '[task]', description: 'what to do', required: true }, branch: BRANCH, attach: ATTACH },
  create: (workspace, options) => codingJob(workspace, options.task!, options),
};
