import type { Workspace } from '@signoff/workspace';
import type { Job } from '../team/job.js';
import { reviewersOf } from '../team/roster.js';
import type { JobDefinition } from './definition.js';
import { JUDGING_INPUTS, type ReviewOptions, judgedChange, judgingJob } from './judging.js';

/** `verifyJob`, then the reviewers. No agent can write. */
export function reviewJob(workspace: Workspace, options: ReviewOptions): Job {
  return judgingJob(workspace, options, reviewersOf(workspace, options));
}

export const review: JobDefinition = {
  description: 'verify, then ask the reviewers; changes nothing',
  inputs: JUDGING_INPUTS,
  onlyJudges: true,
  title: (inputs) => `Review ${judgedChange(inputs)}`,
  create: reviewJob,
};
