// Tells a flaky test from a failing one.
import type { TestResult } from '@signoff/ecosystems';
import { filesOf, idsWith, type SuiteRun } from '../../suites/results.js';
import type { Suite } from '../../suites/suite.js';
import { failedTests, failureOf, type PassCriteria, type RunFailure } from './run-failure.js';

export interface JudgedRun {
  run: SuiteRun;
  failure?: RunFailure;
  /** Tests that failed, then passed with nothing changed. */
  flaky: TestResult[];
}

interface Retry {
  suite: Suite;
  criteria: PassCriteria;
  mayBeFlaky: (test: TestResult) => boolean;
  /** Runs the same tests again, or only those in `files`, where nothing is left of the first run. */
  runAgain: (files?: string[]) => Promise<SuiteRun>;
}

/** Gives a failed run a second chance if every test that failed may be flaky. */
export async function judgeWithRetry(
  run: SuiteRun,
  { suite, criteria, mayBeFlaky, runAgain }: Retry,
): Promise<JudgedRun> {
  const first = { run, failure: failureOf(run, criteria), flaky: [] };
  const failed = failedTests(run, criteria);
  if (!first.failure || run.timedOut || !failed.every(mayBeFlaky)) return first;
  const onlyTestsFailed = failed.length > 0 && !failed.some((test) => test.broken);
  // Measuring can upset a tool or a test that looks closely at its own process, so the second run is not measured.
  const mayBeOurDoing = Boolean(run.linesRun?.size) && run.runners.length > 0;
  if (!onlyTestsFailed && !mayBeOurDoing) return first;

  const files = suite.selects ? filesOf(failed) : undefined;
  if (files && run.tests.some(({ file }) => !files.includes(file ?? ''))) {
    const failedAgain = idsWith(await runAgain(files), 'failed');
    if (failed.some(({ id }) => failedAgain.has(id))) return first;
  }

  // A test that fails only after others passes on its own, so it takes all of them to clear it.
  const again = { ...(await runAgain()), linesRun: run.linesRun };
  const passed = idsWith(again, 'passed');
  const flaky = failed.filter((test) => passed.has(test.id));
  const failure = failureOf(again, criteria);
  return flaky.length > 0 || !failure ? { run: again, failure, flaky } : first;
}
