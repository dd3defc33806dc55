import type { Workspace } from '@signoff/workspace';
import type { Job } from '../team/job.js';
import type { JobOptions } from '../team/options.js';
import type { JobInputs } from './inputs.js';

/** How a job takes one of its inputs. In a batch line, the input goes by its own name. */
export interface InputUse {
  /** On the command line: an argument such as `<file>` or `[task]`, or a flag such as `--base <ref>`. */
  usage: string;
  description: string;
  required?: boolean;
}

/** All that the command, `resume`, batches, workers and reports know about a kind of job. */
export interface JobDefinition {
  /** One line for `--help`. */
  description: string;
  inputs: { [Name in keyof JobInputs]?: InputUse };
  /** It judges a change that is already there: it has no coder, nothing to undo, and the settings from before it. */
  onlyJudges?: boolean;
  /** Its result is an answer in words. It changes and judges nothing, so it can run beside another job. */
  onlyAnswers?: boolean;
  /** It calls no model, so it needs no key and starts no MCP server. */
  modelFree?: boolean;
  /** What the user asked for, for lists and reports. Without it, that is the task. */
  title?(inputs: JobInputs): string;
  /** `options` also has the job's inputs, the required ones for certain, and the settings under their own names. */
  create(workspace: Workspace, options: JobOptions & JobInputs): Job;
}

/** For every job that changes files. The run takes care of it, so `create` need not. */
export const BRANCH: InputUse = {
  usage: '--branch <name>',
  description: 'work in a private copy of HEAD, and commit to this new branch on a sign-off',
};

/** The run reads the files, and `create` gets them as `images`. */
export const ATTACH: InputUse = {
  usage: '--attach <file>',
  description: 'an image that the agents see with the task; repeatable',
};
