import { clip, plural } from '@signoff/core';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus, type SuiteRun } from '../../suites/results.js';
import { describeFailures, nameSome, ownFrames } from './failures.js';

/** Why a run is not a pass. */
export interface Fault {
  summary: string;
  details: string;
}

export interface Standard {
  /** Whether a report is owed. */
  reports: boolean;
  /** Whether this test may fail. */
  excused(test: TestResult): boolean;
}

/** What is wrong with a run, taken by itself. */
export function faultOf(run: SuiteRun, standard: Standard): Fault | undefined {
  const output = clip(ownFrames(run.output), 3500);
  const bad = withStatus(run.tests, 'failed', 'unrun');
  const failed = withStatus(bad, 'failed').filter((test) => !standard.excused(test));
  const during = run.running.length > 0 ? ` in ${nameSome(run.running.map((id) => ({ id })))}` : '';
  const fault = (summary: string, advice = ''): Fault => ({
    summary,
    details: [advice, describeFailures(failed), failed.some((test) => test.message) ? '' : output]
      .filter(Boolean)
      .join('\n\n'),
  });

  if (run.buildFailed)
    return fault(run.timedOut ? 'The build did not finish in time' : 'The build failed, so no test ran');
  if (run.timedOut) {
    return fault(
      `The tests did not finish in time${during}`,
      `The run was stopped at its time limit${during}. Look for an endless loop or a wait that never ends.`,
    );
  }
  if (failed.length > 0) {
    const count = failed.every((test) => test.broken)
      ? 'The tests failed to run'
      : `${failed.length} of ${plural(run.tests.length, 'test')} failed`;
    return fault(`${count}: ${nameSome(failed)}`);
  }
  const unrun = bad.some((test) => !standard.excused(test));
  if (run.exitCode !== 0 && (bad.length === 0 || unrun || !run.complete)) {
    if (run.tests.length === 0 && run.runners.length > 0 && run.complete) return fault('No test ran');
    const passed = run.tests.length > 0 && run.complete && !unrun ? ', though no test failed' : during;
    return fault(`The test command ${run.exitCode === null ? 'was killed' : `exited with ${run.exitCode}`}${passed}`);
  }
  if (!run.complete || unrun) {
    return fault(
      `The test runner stopped before it had finished${during}`,
      'Something ended the process early, such as a call to exit.',
    );
  }
  if (standard.reports && run.runners.length === 0) {
    return fault('The test command left no fresh report', 'It exited with 0, but no test runner reported a result.');
  }
  if (run.runners.length > 0 && withStatus(run.tests, 'passed').length === 0) {
    return fault(run.tests.length > 0 ? 'No test passed' : 'No test ran', 'At least one test must run and pass.');
  }
  return undefined;
}

export function figuresOf(run: SuiteRun): { score: number; metrics: Record<string, number> } {
  const count = (...statuses: TestResult['status'][]): number => withStatus(run.tests, ...statuses).length;
  const [passed, failed] = [count('passed'), count('failed', 'unrun')];
  const total = passed + failed;
  const byExitCode = run.runners.length === 0 && run.exitCode === 0 ? 1 : 0;
  return {
    score: total > 0 ? passed / total : byExitCode,
    metrics: { passed, failed, skipped: count('skipped'), total },
  };
}

export const WEAK_EVIDENCE =
  'The test command gave no per-test report, so it is judged by its exit code alone, which is weaker evidence. --test-report GLOB names its JUnit files.';

export function passSummary(run: SuiteRun): string {
  if (run.runners.length === 0) return 'The test command exited with 0 (no per-test report: weaker evidence)';
  const { passed = 0, failed, skipped } = figuresOf(run).metrics;
  return [
    `${plural(passed, 'test')} passed`,
    skipped && `${skipped} skipped`,
    failed && `${failed} still failing as allowed`,
  ]
    .filter(Boolean)
    .join(', ');
}
