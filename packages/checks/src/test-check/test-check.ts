import { SetupError, type Check } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';
import { readBaseline } from './judge/baseline.js';
import { judgeRevision } from './judge/revision.js';
import { judgeStart } from './judge/start.js';
import { openTrial, type TestCheckOptions } from './judge/trial.js';

/** Passes when the project's tests pass, and the tests that it had at the start, unedited, pass on the new code too. */
export function testCheck(workspace: Workspace, options: TestCheckOptions = {}): Check {
  const { command, timeoutSeconds, build, report, allowFailing, allowTestChanges, fallback } = options;
  if (command?.trim() === '') throw new SetupError('The test command is empty. Pass --test "CMD", or --no-tests.');
  if (timeoutSeconds !== undefined && !(timeoutSeconds > 0 && timeoutSeconds <= 86_400)) {
    throw new SetupError('The test time limit must be above 0 and at most 86400 seconds.');
  }
  return {
    name: 'tests',
    settings: JSON.stringify({ command, timeoutSeconds, build, report, allowFailing, allowTestChanges, fallback }),
    async run(context) {
      const baseline = readBaseline(context.baseline?.data);
      const trial = openTrial(workspace, options, context, baseline);
      try {
        if (baseline) return await judgeRevision(trial, baseline);
        if (context.revision === context.base) return await judgeStart(trial);
        // Nothing is judged without a baseline, so a lost one is made again.
        const start = await this.run({ ...context, revision: context.base, current: false, baseline: undefined });
        return start.status === 'error' ? start : await this.run({ ...context, baseline: start });
      } catch (error) {
        if (error instanceof SetupError) return { status: 'error', summary: error.message };
        throw error;
      }
    },
  };
}
