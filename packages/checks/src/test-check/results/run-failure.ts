import { clip, plural } from '@signoff/core';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus, type SuiteRun } from '../../suites/results.js';
import { describeFailedTests, nameSome, nameTests, withoutForeignFrames } from './describe-run.js';

export interface PassCriteria {
  /** False where the exit code is the only evidence to be had. */
  needsReport: boolean;
  mayFail(test: TestResult): boolean;
}

/** Why a run is not a pass. */
export interface RunFailure {
  summary: string;
  details: string;
}

interface Reason {
  summary: string;
  advice?: string;
}

/** The tests that failed and may not. */
export function failedTests(run: SuiteRun, criteria: PassCriteria): TestResult[] {
  return withStatus(run.tests, 'failed').filter((test) => !criteria.mayFail(test));
}

/** What is wrong with a run, taken by itself. */
export function failureOf(run: SuiteRun, criteria: PassCriteria): RunFailure | undefined {
  const reason = reasonOf(run, criteria);
  if (!reason) return undefined;
  const failed = failedTests(run, criteria);
  const output = failed.some((test) => test.message) ? '' : clip(withoutForeignFrames(run.output), 3500);
  const paragraphs = [reason.advice, describeFailedTests(failed), output].filter(Boolean);
  return { summary: reason.summary, details: paragraphs.join('\n\n') };
}

function reasonOf(run: SuiteRun, criteria: PassCriteria): Reason | undefined {
  if (run.buildFailed) {
    return { summary: run.timedOut ? 'The build did not finish in time' : 'The build failed, so no test ran' };
  }

  const where = run.running.length > 0 ? ` in ${nameSome(run.running)}` : '';
  if (run.timedOut) {
    return {
      summary: `The tests did not finish in time${where}`,
      advice: `The run was stopped at its time limit${where}. Look for an endless loop or a wait that never ends.`,
    };
  }

  const failed = failedTests(run, criteria);
  if (failed.length > 0) {
    const count = failed.every((test) => test.broken)
      ? 'The tests failed to run'
      : `${failed.length} of ${plural(run.tests.length, 'test')} failed`;
    return { summary: `${count}: ${nameTests(failed)}` };
  }

  const gaveReport = run.runners.length > 0;
  const notPassed = withStatus(run.tests, 'failed', 'unrun');
  const finished = run.complete && notPassed.every((test) => criteria.mayFail(test));
  const allowedFailuresExplainExit = finished && notPassed.length > 0;
  if (run.exitCode !== 0 && !allowedFailuresExplainExit) {
    if (finished && gaveReport && run.tests.length === 0) return { summary: 'No test ran' };
    const ending = run.exitCode === null ? 'was killed' : `exited with ${run.exitCode}`;
    const circumstance = finished && run.tests.length > 0 ? ', though no test failed' : where;
    return { summary: `The test command ${ending}${circumstance}` };
  }
  if (!finished) {
    return {
      summary: `The test runner stopped before it had finished${where}`,
      advice: 'Something ended the process early, such as a call to exit.',
    };
  }
  if (criteria.needsReport && !gaveReport) {
    return {
      summary: 'The test command left no fresh report',
      advice: 'It exited with 0, but no test runner reported a result.',
    };
  }
  if (gaveReport && withStatus(run.tests, 'passed').length === 0) {
    const summary = run.tests.length > 0 ? 'No test passed' : 'No test ran';
    return { summary, advice: 'At least one test must run and pass.' };
  }
  return undefined;
}
