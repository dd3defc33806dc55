import { isSource, isTestFile, isTestSupport } from '@signoff/ecosystems';
import { type View, excerptMessage } from '@signoff/supervisor';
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

// A small model acts on what it read last. Without these it blames the tests, and rejects changes that are right.
const CODERS_CUE =
  '[signoff] The tests are right, and the fault is in the source. Work out which line of the source is wrong, and repair it.';
const REVIEWERS_CUE =
  '[signoff] The tests failed before this change, and pass now. Is the code as it is now also right for other inputs? ' +
  'If so, approve it. If not, name an input for which it goes wrong. Call submit_review as soon as you know.';

const scope: WriteScope = {
  allows: (path) => !isTestFile(path) && !isTestSupport(path),
  rule: 'Tests, their fixtures and the runner settings are read-only in this job. Repair the source.',
};

/** The last message holds all that changes between turns, so that a provider can cache those before it. */
function endingWith(briefing: string[], ...parts: string[]): string[] {
  return briefing.with(-1, [briefing.at(-1), ...parts].join('\n\n'));
}

const codersView: View = ({ state }, standard) =>
  Object.values(state.checks)[0]?.status === 'fail' ? endingWith(standard, CODERS_CUE) : standard;

/** Adds the small source files that changed, whole: a diff seldom shows what a function is meant to do. */
function reviewersView(workspace: Workspace): View {
  return async ({ agent, changedFiles }, standard) => {
    const sources = changedFiles.filter(isSource);
    const excerpts = (await workspace.excerpts?.(sources.join('\n'), agent)) ?? [];
    const whole = excerpts.filter(({ path, lines }) => !lines && sources.includes(path));
    return endingWith(standard, ...whole.map(excerptMessage), REVIEWERS_CUE);
  };
}

/** Makes the failing tests pass. If they pass already, no model is called. */
export function fixJob(workspace: Workspace, options: JobOptions): Job {
  return makeJob(workspace, options, {
    task: TASK,
    agents: { coder: coderOf(workspace, options, { scope }), ...reviewersOf(workspace, options, { brief: BRIEF }) },
    checks: [requiredTests('fix', workspace, options, { scope }), ...extraChecks(workspace, options)],
    view: { coder: codersView, ...(options.review !== false && { reviewer: reviewersView(workspace) }) },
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
