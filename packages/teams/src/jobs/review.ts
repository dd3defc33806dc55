import { type Member, SetupError } from '@signoff/core';
import { forkPoint, type Workspace } from '@signoff/workspace';
import { extraChecks, optionalTests } from './checks.js';
import { type Job, makeJob } from './job.js';
import type { JobOptions } from './options.js';
import { reviewersOf } from './roster.js';

export interface ReviewOptions extends JobOptions {
  /** A git ref. What has changed since the checkout forked from it is judged. Default: HEAD, so uncommitted work. */
  base?: string;
}

const TASK = 'Judge a change that has already been made. No description came with it: infer its purpose from the diff.';

function judgingJob(workspace: Workspace, options: ReviewOptions, agents: Record<string, Member>): Job {
  const checks = [...optionalTests(workspace, options), ...extraChecks(workspace, options)];
  const reviewers = Object.keys(agents).length;
  if (checks.length + reviewers === 0)
    throw new SetupError('With no tests, checks or reviewers there is nothing to judge by. Drop --no-tests.');
  const base = async (): Promise<string> => workspace.revisionOf(await forkPoint(workspace.root, options.base));
  // A second round each, for a reviewer that gave no verdict.
  return makeJob(workspace, options, { task: TASK, agents, checks, base, maxRounds: Math.max(1, 2 * reviewers) });
}

/** Judges a change that is already there by the checks alone. No model is needed. */
export function verifyJob(workspace: Workspace, options: ReviewOptions = {}): Job {
  // With no Security Agent to weigh them, asking for security means that the scanner must be there.
  return judgingJob(workspace, { ...options, scan: options.scan || options.security }, {});
}

/** `verifyJob`, then the reviewers. No agent can write. */
export function reviewJob(workspace: Workspace, options: ReviewOptions): Job {
  return judgingJob(workspace, options, reviewersOf(workspace, options));
}
