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
  /** For `reviewJob`: what the change was meant to do. Default: what its commit messages claim. */
  task?: string;
}

/** What the reviewers are told, given the commit that the change starts from. */
interface Purpose {
  title: string;
  claim?: (baseCommit: string) => Promise<string>;
}

export const JUDGING_INPUTS: JobDefinition['inputs'] = {
  base: {
    usage: '--base <ref>',
    description: 'judge all since the checkout forked from this git ref (default: uncommitted work)',
  },
  head: {
    usage: '--head <ref>',
    description: 'judge this commit, in a private copy, in place of the files in the folder',
  },
};

export function judgedChange({ base, head }: JobInputs): string {
  const since = base && ` since ${base.replace(/^([\da-f]{12})[\da-f]{28,}$/, '$1')}`;
  if (head) return `${head}${since ?? ''}`;
  return since ? `the change${since}` : 'the uncommitted change';
}

/** What `verify` and `review` share: a team with no author, over a change that is already there. */
export function judgingJob(
  workspace: Workspace,
  options: ReviewOptions,
  reviewers: Record<string, Member>,
  { title, claim }: Purpose,
): Job {
  const checks = [...optionalTests(workspace, options), ...extraChecks(workspace, options)];
  const reviewerCount = Object.keys(reviewers).length;
  if (checks.length + reviewerCount === 0)
    throw new SetupError('With no tests, checks or reviewers there is nothing to judge by. Drop --no-tests.');
  return makeJob(workspace, options, {
    task: title,
    agents: reviewers,
    checks,
    async history() {
      const commit = await forkPoint(workspace.root, options.base);
      return { base: await workspace.revisionOf(commit), claim: await claim?.(commit) };
    },
    // A second round each, for a reviewer that gave no verdict.
    maxRounds: Math.max(1, 2 * reviewerCount),
  });
}
