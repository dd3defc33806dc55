import { plural, type CheckResult } from '@signoff/core';
import { isTestFile } from '@signoff/ecosystems';
import { filesAt } from '../../suites/revision-files.js';
import { harnessFiles } from '../originals/harness.js';
import { withStatus } from '../../suites/results.js';
import { openSuite, type Suite } from '../../suites/suite.js';
import { storeBaseline } from './baseline.js';
import { nameSome } from './failures.js';
import { faultOf, figuresOf, passSummary, WEAK_EVIDENCE } from './fault.js';
import { missingRunner, sandboxTrouble } from './obstacles.js';
import type { Trial } from './trial.js';

/** Runs the tests as the user had them. The result is both a verdict and the baseline for later revisions. */
export async function judgeStart(trial: Trial): Promise<CheckResult> {
  const { workspace, options, revision } = trial;
  const suite = await openSuite(workspace, options, revision);
  trial.emit({ type: 'progress', message: 'Running the tests as they are at the start' });
  const run = await trial.here((place) => trial.run(suite, place));

  const missing = missingRunner(run, run.buildFailed ? (suite.build ?? '') : suite.command);
  if (missing) return { status: 'error', summary: missing };
  if (options.report && run.exitCode === 0 && run.runners.length === 0) {
    return {
      status: 'error',
      summary: `The test command wrote no file that matches --test-report ${options.report}. Correct the glob, or make the command write JUnit XML there.`,
    };
  }
  const sandbox = sandboxTrouble(run, workspace);
  if (sandbox?.all && !(options.allowFailing && run.tests.length > 0)) {
    return {
      status: 'error',
      summary: `${sandbox.message}${run.tests.length > 0 ? ' To go on with these failures, pass --allow-failing.' : ''} (${sandbox.example})`,
      details: faultOf(run, { reports: false, excused: () => false })?.details,
    };
  }

  const failing = withStatus(run.tests, 'failed');
  const known = suite.runners.length > 0 || options.report !== undefined;
  const reports = run.runners.length > 0 || (known && run.exitCode !== 0);
  const hadTests =
    run.tests.some((test) => test.file) ||
    withStatus(run.tests, 'passed').length > 0 ||
    (!reports && run.exitCode === 0) ||
    (await hasTestFiles(trial, suite, reports));
  const whole =
    (run.exitCode === 0 || failing.length > 0) &&
    run.complete &&
    !run.timedOut &&
    !run.buildFailed &&
    reports === run.runners.length > 0 &&
    !run.tests.some((test) => test.broken);
  const data = storeBaseline({ tests: run.tests, reports, whole, hadTests, durationMs: run.durationMs });
  if (!hadTests && (reports || options.fallback)) {
    return {
      status: 'fail',
      summary: 'There are no tests yet',
      details: `There are no tests yet. ${suite.description}`,
      ...figuresOf(run),
      data,
    };
  }

  const fault = faultOf(run, { reports, excused: () => options.allowFailing === true });
  const rule = options.allowFailing
    ? '--allow-failing lets them go on failing'
    : 'They must pass for a sign-off, unless you pass --allow-failing';
  const notes = [
    failing.length > 0 && `At the start ${plural(failing.length, 'test')} failed: ${nameSome(failing, 5)}. ${rule}.`,
    fault && failing.length === 0 && `At the start: ${fault.summary}. The test command must succeed for a sign-off.`,
    run.timedOut && 'If the suite is only slow, give it longer with --test-timeout.',
    sandbox?.message,
    !reports && WEAK_EVIDENCE,
    ...suite.gaps,
    suite.description,
  ].filter((note) => typeof note === 'string');
  return { status: fault ? 'fail' : 'pass', summary: passSummary(run), ...fault, ...figuresOf(run), notes, data };
}

async function hasTestFiles({ workspace, revision }: Trial, suite: Suite, reports: boolean): Promise<boolean> {
  const tree = await filesAt(workspace, revision);
  if (tree.files.some((file) => isTestFile(file) || file.endsWith('.rs'))) return true;
  return !reports && (suite.steps.some((step) => step.script) || (await harnessFiles(suite.steps, tree)).size > 0);
}
