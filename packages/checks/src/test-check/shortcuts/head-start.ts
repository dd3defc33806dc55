// When a change is already made, its own tests need not wait for the baseline.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Revision } from '@signoff/core';
import { changeOf } from '../../change/change.js';
import { isWhole, type SuiteRun } from '../../suites/results.js';
import type { Suite } from '../../suites/suite.js';
import { type HeadStart, type TestCheckContext, timeLimitMs } from '../context.js';
import { runWholeSuite, suiteOfRevision } from '../own-tests/own-tests.js';
import { canRunAtOnce, withBackground } from './background.js';

/** Runs the baseline, and meanwhile the tests of the revision that will be judged next, in the user's folder. */
export function withHeadStart(
  context: TestCheckContext,
  suite: Suite,
  runBaseline: () => Promise<SuiteRun>,
): Promise<SuiteRun> {
  const { upcoming, current, options, headStarts } = context;
  if (current || upcoming === undefined || !canRunAtOnce(context)) return runBaseline();

  return withBackground(context, async (begin) => {
    const ahead = begin((signal) => runAhead({ ...context, signal }, upcoming, suite));
    const run = await runBaseline();
    // It began with no time limit to go by. If it hangs or cannot run, it is left to its own call of the check.
    const limit = timeLimitMs(options, suite, { durationMs: run.durationMs, whole: isWhole(run), hadTests: true });
    const tooLate = begin((signal) => sleep(limit, undefined, { signal }));
    const headStart = await Promise.race([ahead(), tooLate()]).catch(() => undefined);
    if (headStart) headStarts.set(upcoming, headStart);
    return run;
  });
}

async function runAhead(start: TestCheckContext, revision: Revision, originalSuite: Suite): Promise<HeadStart> {
  const context = { ...start, revision, current: true };
  const { workspace } = context;
  const change = await changeOf(workspace, context);
  const suite = await suiteOfRevision(context, originalSuite);
  const looseFiles = await workspace.looseFiles();
  return { command: suite.command, looseFiles, run: await runWholeSuite(context, { change, suite }, workspace) };
}
