import { type Member, SetupError } from '@signoff/core';
import { forkPoint, type Workspace } from '@signoff/workspace';
import { extraChecks, optionalTests } from '../team/checks.js';
import { type Job, makeJob } from '../team/job.js';
import type { JobOptions } from '../team/options.js';
import type { JobDefinition } from './definition.js';
import type { JobInputs } from './inputs.js';

export interface ReviewOptions extends JobOptions {
  /** A git ref. What has changed since the checkout forked from it is judged. Default: HEAD, so uncommitted work. */
  base?: string;
}

const TASK = 'Judge a change that has already been made. No description came with it: infer its purpose from the diff.';

export const JUDGING_INPUTS: JobDefinition['inputs'] = {
  base: {
    usage: '--base <ref>',
    description: 'judge all since the checkout forked from this git ref (default: uncommitted work)',
  },
};

export function judgedChange({ base }: JobInputs): string {
  return base ? `the change since ${base}` : 'the uncommitted change';
}

/** What `verify` and `review` share: a team with no author, over a change that is already there. */
export function judgingJob(workspace: Workspace, options: ReviewOptions, reviewers: Record<string, Member>): Job {
  const checks = [...optionalTests(workspace, options), ...extraChecks(workspace, options)];
  const reviewerCount = Object.keys(reviewers).length;
  if (checks.length + reviewerCount === 0)
    throw new SetupError('With no tests, checks or reviewers there is nothing to judge by. Drop --no-tests.');
  return makeJob(workspace, options, {
    task: TASK,
    agents: reviewers,
    checks,
    base: async () => workspace.revisionOf(await forkPoint(workspace.root, options.base)),
    // A second round each, for a reviewer that gave no verdict.
    maxRounds: Math.max(1, 2 * reviewerCount),
  });
}
