import type { Workspace } from '@signoff/workspace';
import { extraChecks, optionalTests } from './checks.js';
import { type Job, makeJob } from './job.js';
import type { JobOptions } from './options.js';
import { coderOf, reviewersOf } from './roster.js';

/** A supervisor routes a coder and the reviewers over a task. */
export function codingJob(workspace: Workspace, task: string, options: JobOptions): Job {
  return makeJob(workspace, options, {
    task,
    supervisor: options.models?.supervisor ?? options.model,
    agents: { coder: coderOf(workspace, options), ...reviewersOf(workspace, options) },
    checks: [...optionalTests(workspace, options), ...extraChecks(workspace, options)],
    maxRounds: 10,
  });
}
