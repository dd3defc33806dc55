import { SetupError, type Check, type CheckContext, type CheckResult, type Revision } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';
import { checkShare } from '../scores/numbers.js';
import type { HeadStart, TestCheckOptions } from './context.js';
import { readBaseline } from './results/baseline.js';

const MAX_TIMEOUT_SECONDS = 86_400;

/**
 * Passes when the project's tests pass, and the tests that it had at the start, unedited, pass on the new code too.
 * `checkStart` records what the tests do before the work begins, and `checkRevision` holds each revision to that.
 */
export function testCheck(workspace: Workspace, options: TestCheckOptions = {}): Check {
  const { command, timeoutSeconds, build, report, allowFailing, allowTestChanges, fallback } = options;
  const { allowSuspicious } = options;
  if (command?.trim() === '') throw new SetupError('The test command is empty. Pass --test "CMD", or --no-tests.');
  if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
    throw new SetupError(`The test time limit must be above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds.`);
  }

  const { minCovered, mutate, minKilled } = options;
  checkShare('The share of changed lines to run', minCovered);
  checkShare('The share of mutants to kill', minKilled);
  if (minKilled !== undefined && !mutate) throw new SetupError('minKilled needs mutate. Set both, or neither.');

  const headStarts = new Map<Revision, HeadStart>();

  async function check({ baseline: resultAtStart, ...checkContext }: CheckContext): Promise<CheckResult> {
    // Loaded here, so that a team with no tests does not pay for them on import.
    const { checkStart } = await import('./check-start.js');
    const { checkRevision } = await import('./check-revision.js');
    const context = { ...checkContext, workspace, options, headStarts };
    const baseline = readBaseline(resultAtStart?.data);
    if (context.revision === context.base) return checkStart(context);
    if (baseline) return checkRevision({ ...context, baseline });

    // Nothing is judged without a baseline, so a lost one is made again.
    const start = await checkStart({ ...context, revision: context.base, current: false });
    return start.status === 'error' ? start : check({ ...checkContext, baseline: start });
  }

  return {
    name: 'tests',
    subject: workspace,
    settings: JSON.stringify({
      command,
      timeoutSeconds,
      build,
      report,
      allowFailing,
      allowTestChanges,
      fallback,
      allowSuspicious,
      minCovered,
      mutate,
      minKilled,
    }),
    async run(context) {
      try {
        return await check(context);
      } catch (error) {
        if (error instanceof SetupError) return { status: 'error', setupError: true, summary: error.message };
        throw error;
      }
    },
    async tryTest(file, trial, context) {
      const { tryTest } = await import('./try-test.js');
      const baseline = readBaseline(context.baseline?.data);
      return tryTest({ ...context, workspace, options, headStarts: new Map(), baseline }, file, trial);
    },
  };
}
