import { plural, SetupError, type CheckResult } from '@signoff/core';
import { inlineTestsOf, isTestFile } from '@signoff/ecosystems';
import { filesAt } from '../suites/revision-files.js';
import { withStatus, type SuiteRun } from '../suites/results.js';
import { openSuite, type Suite } from '../suites/suite.js';
import { storeBaseline, type Baseline } from './baseline.js';
import { inRevision, runSuite, type TestCheckContext } from './context.js';
import { figuresOf, nameTests, passSummary, WEAK_EVIDENCE } from './describe-run.js';
import { missingProgram, sandboxErrors } from './environment-errors.js';
import { failureOf } from './run-failure.js';
import { harnessFiles } from './test-changes/harness-files.js';

/** Runs the tests as the user had them. The result is both a verdict and the baseline for later revisions. */
export async function checkStart(context: TestCheckContext): Promise<CheckResult> {
  const { workspace, options, revision, emit } = context;
  const suite = await openSuite(workspace, options, revision);
  emit({ type: 'progress', message: 'Running the tests as they are at the start' });
  const run = await inRevision(context, (place) => runSuite(context, suite, place));

  const missing = missingProgram(run, suite);
  if (missing) throw new SetupError(missing);
  if (options.report && run.exitCode === 0 && run.runners.length === 0) {
    throw new SetupError(
      `The test command wrote no file that matches --test-report ${options.report}. ` +
        'Correct the glob, or make the command write JUnit XML there.',
    );
  }
  const sandbox = sandboxErrors(run, workspace);
  const reachedTests = run.tests.length > 0;
  if (sandbox?.explainsAll && !(options.allowFailing && reachedTests)) {
    const wayOn = reachedTests ? ' To go on with these failures, pass --allow-failing.' : '';
    const details = failureOf(run, { needsReport: false, mayFail: () => false })?.details;
    return { status: 'error', summary: `${sandbox.advice}${wayOn} (${sandbox.example})`, details };
  }

  const baseline = await baselineOf(context, suite, run);
  const evidence = { ...figuresOf(run), data: storeBaseline(baseline) };
  if (!baseline.hadTests && (baseline.reports || options.fallback)) {
    const summary = 'There are no tests yet';
    return { status: 'fail', summary, details: `${summary}. ${suite.description}`, ...evidence };
  }

  const failure = failureOf(run, { needsReport: baseline.reports, mayFail: () => options.allowFailing === true });
  const failed = withStatus(run.tests, 'failed');
  const notes: string[] = [];
  if (failed.length > 0) {
    const rule = options.allowFailing
      ? '--allow-failing lets them go on failing'
      : 'They must pass for a sign-off, unless you pass --allow-failing';
    notes.push(`At the start ${plural(failed.length, 'test')} failed: ${nameTests(failed, 5)}. ${rule}.`);
  } else if (failure) {
    notes.push(`At the start: ${failure.summary}. The test command must succeed for a sign-off.`);
  }
  if (run.timedOut) notes.push('If the suite is only slow, give it longer with --test-timeout.');
  if (sandbox) notes.push(sandbox.advice);
  if (!baseline.reports) notes.push(WEAK_EVIDENCE);
  notes.push(...suite.gaps, suite.description);

  if (failure) return { status: 'fail', ...failure, ...evidence, notes };
  return { status: 'pass', summary: passSummary(run), ...evidence, notes };
}

async function baselineOf(context: TestCheckContext, suite: Suite, run: SuiteRun): Promise<Baseline> {
  const succeeded = run.exitCode === 0;
  const gaveReport = run.runners.length > 0;
  const shouldReport = suite.runners.length > 0 || context.options.report !== undefined;
  const reports = gaveReport || (shouldReport && !succeeded);

  const endedInOrder = run.complete && !run.timedOut && !run.buildFailed;
  const exitIsExplained = succeeded || withStatus(run.tests, 'failed').length > 0;
  const allLoaded = !run.tests.some((test) => test.broken);
  const whole = endedInOrder && exitIsExplained && allLoaded && reports === gaveReport;

  const sawTests = run.tests.some((test) => test.file || test.status === 'passed');
  const hadTests = sawTests || (!reports && succeeded) || (await hasTestFiles(context, suite, reports));
  return { tests: run.tests, reports, whole, hadTests, durationMs: run.durationMs };
}

async function hasTestFiles(context: TestCheckContext, suite: Suite, reports: boolean): Promise<boolean> {
  const project = await filesAt(context.workspace, context.revision);
  if (project.files.some((file) => isTestFile(file) || inlineTestsOf(file)?.areRun([]))) return true;
  if (reports) return false;
  // With an exit code as the only evidence, the script that the command starts is the test.
  return suite.steps.some((step) => step.script) || (await harnessFiles(suite.steps, project)).size > 0;
}
