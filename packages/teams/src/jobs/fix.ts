import { isTestFile, isTestSupport } from '@signoff/ecosystems';
import type { Workspace, WriteScope } from '@signoff/workspace';
import { extraChecks, requiredTests } from '../team/checks.js';
import { type Job, makeJob } from '../team/job.js';
import type { JobOptions } from '../team/options.js';
import { coderOf, reviewersOf } from '../team/roster.js';
import { ATTACH, BRANCH, type JobDefinition } from './definition.js';

const TASK = `Make the failing tests pass by repairing the source. The tests say what is right, and they are read-only.
Find the cause of each failure, and mend it for every input, not only for those that the tests use. A test that never ends is a failure too.`;

const BRIEF = `This change repairs failing tests, and the tests were read-only, so do not ask for new ones.
Your main question is whether the fix is genuine: would it also be right for inputs that the tests do not use?`;

const scope: WriteScope = {
  allows: (path) => !isTestFile(path) && !isTestSupport(path),
  rule: 'Tests, their fixtures and the runner settings are read-only in this job. Repair the source.',
};

/** Makes the failing tests pass. If they pass already, no model is called. */
export function fixJob(workspace: Workspace, options: JobOptions): Job {
  return makeJob(workspace, options, {
    task: TASK,
    agents: { coder: coderOf(workspace, options, { scope }), ...reviewersOf(workspace, options, { brief: BRIEF }) },
    checks: [requiredTests('fix', workspace, options, { scope }), ...extraChecks(workspace, options)],
    policy: { kind: 'fix' },
    maxRounds: options.review === false ? 5 : 10,
  });
}

export const fix: JobDefinition = {
  description: 'make the failing tests pass; tests are read-only',
  inputs: { branch: BRANCH, attach: ATTACH },
  title: () => 'Fix the failing tests',
  create: fixJob,
};
