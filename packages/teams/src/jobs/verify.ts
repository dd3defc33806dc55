import type { Workspace } from '@signoff/workspace';
import type { Job } from '../team/job.js';
import type { JobDefinition } from './definition.js';
import type { JobInputs } from './inputs.js';
import { JUDGING_INPUTS, type ReviewOptions, judgedChange, judgingJob } from './judging.js';

const title = (inputs: JobInputs): string => `Verify ${judgedChange(inputs)}`;

/** Judges a change that is already there by the checks alone. No model is needed. */
export function verifyJob(workspace: Workspace, options: ReviewOptions = {}): Job {
  // With no Security Agent to weigh them, asking for security means that the scanner must be there.
  return judgingJob(workspace, { ...options, scan: options.scan || options.security }, {}, { title: title(options) });
}

export const verify: JobDefinition = {
  description: 'judge a change that is already there, with no model',
  inputs: JUDGING_INPUTS,
  onlyJudges: true,
  modelFree: true,
  title,
  create: verifyJob,
};
