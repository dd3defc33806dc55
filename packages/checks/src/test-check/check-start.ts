import { plural, SetupError, type CheckResult } from '@signoff/core';
import { inlineTestsOf, isTestFile } from '@signoff/ecosystems';
import { isWhole, withStatus, type SuiteRun } from '../suites/results.js';
import { filesAt } from '../suites/revision-files.js';
import { openSuite, type Suite } from '../suites/suite.js';
import { inRevision, runSuite, type TestCheckContext } from './context.js';
import { environmentErrors, failedSuite, withheldNotes, withUsersModes } from './environment/environment-errors.js';
import { storeBaseline, symptomOf, type Baseline } from './results/baseline.js';
import { figuresOf, nameTests, passSummary, WEAK_EVIDENCE } from './results/describe-run.js';
import { failureOf } from './results/run-failure.js';
import { withHeadStart } from './shortcuts/head-start.js';
import { type LocatedRun, recallRun, rememberRun } from './shortcuts/remembered-runs.js';
import { harnessFiles } from './test-changes/harness-files.js';

/** Runs the tests as the user had them. The result is both a verdict and the baseline for later revisions. */
export async function checkStart(context: TestCheckContext): Promise<CheckResult> {
  const { workspace, options, revision, current } = context;
  const suite = await openSuite(workspace, options, revision);
  const recalled = recallRun(context, suite);
  const looseBefore = current && !recalled ? await workspace.looseFiles() : undefined;
  const located = recalled ?? { run: await runAtStart(context, suite), inCopy: !current };
  const { run } = located;

  const failed = withStatus(run.tests, 'failed');
  const errors = await environmentErrors(context, failedSuite(suite, run, failed));
  // No change could make these tests pass, so nothing is spent on trying.
  const canGoWithout = failed.length > 0 && withStatus(run.tests, 'passed').length > 0;
  if (errors && !(options.allowFailing && canGoWithout)) {
    const wayOn = canGoWithout ? ' To go on with these failures, pass --allow-failing.' : '';
    const details = failureOf(run, { needsReport: false, mayFail: () => false })?.details;
    return { status: 'error', setupError: true, summary: `${errors.advice}${wayOn}`, details };
  }
  if (options.report && run.exitCode === 0 && run.runners.length === 0) {
    throw new SetupError(
      `The test command wrote no file that matches --test-report ${options.report}. ` +
        'Correct the glob, or make the command write JUnit XML there.',
    );
  }
  if (!recalled && !errors) await rememberRun(context, suite, located);

  const baseline = await baselineOf(context, suite, located);
  if (looseBefore && failed.length > 0) {
    const wasThere = new Set(looseBefore.map(({ path }) => path));
    baseline.leftovers = (await workspace.looseFiles()).map(({ path }) => path).filter((path) => !wasThere.has(path));
  }
  const evidence = { ...figuresOf(run), data: storeBaseline(baseline) };
  if (!baseline.hadTests && (baseline.reports || options.fallback)) {
    const summary = 'There are no tests yet';
    return { status: 'fail', summary, details: `${summary}. ${suite.description}`, ...evidence };
  }

  const failure = failureOf(run, { needsReport: baseline.reports, mayFail: () => options.allowFailing === true });
  const notes = recalled ? ['These results are remembered from an earlier run of the same files and set-up.'] : [];
  if (failed.length > 0) {
    const rule = options.allowFailing
      ? '--allow-failing lets them go on failing'
      : 'They must pass for a sign-off, unless you pass --allow-failing';
    notes.push(`At the start ${plural(failed.length, 'test')} failed: ${nameTests(failed, 5)}. ${rule}.`);
  } else if (failure) {
    notes.push(`At the start: ${failure.summary}. The test command must succeed for a sign-off.`);
  }
  if (run.timedOut) notes.push('If the suite is only slow, give it longer with --test-timeout.');
  if (errors) notes.push(errors.advice);
  else if (failure) notes.push(...(await withheldNotes(context)));
  if (!baseline.reports) notes.push(WEAK_EVIDENCE);
  notes.push(...suite.gaps, suite.description);

  if (failure) return { status: 'fail', ...failure, ...evidence, notes };
  return { status: 'pass', summary: passSummary(run), ...evidence, notes };
}

function runAtStart(context: TestCheckContext, suite: Suite): Promise<SuiteRun> {
  const { workspace, emit } = context;
  emit({ type: 'progress', message: 'Running the tests as they are at the start' });
  return inRevision(context, async (tree) => {
    const run = await withHeadStart(context, suite, () => runSuite(context, suite, tree));
    return withUsersModes(workspace, tree, run, () => runSuite(context, suite, tree));
  });
}

async function baselineOf(context: TestCheckContext, suite: Suite, { run, inCopy }: LocatedRun): Promise<Baseline> {
  const succeeded = run.exitCode === 0;
  const gaveReport = run.runners.length > 0;
  const shouldReport = suite.runners.length > 0 || context.options.report !== undefined;
  const reports = gaveReport || (shouldReport && !succeeded);
  const whole = isWhole(run) && reports === gaveReport;

  const sawTests = run.tests.some((test) => test.file || test.status === 'passed');
  const hadTests = sawTests || (!reports && succeeded) || (await hasTestFiles(context, suite, reports));
  const { tests, durationMs } = run;
  const mayGoOnFailing = context.options.allowFailing ? withStatus(tests, 'failed') : [];
  const symptoms = Object.fromEntries(mayGoOnFailing.map((test) => [test.id, symptomOf(test)]));
  return { tests, reports, whole, hadTests, durationMs, failed: !succeeded, inCopy, symptoms };
}

async function hasTestFiles(context: TestCheckContext, suite: Suite, reports: boolean): Promise<boolean> {
  const project = await filesAt(context.workspace, context.revision);
  if (project.files.some((file) => isTestFile(file) || inlineTestsOf(file)?.areRun([]))) return true;
  if (reports) return false;
  // With an exit code as the only evidence, the script that the command starts is the test.
  return suite.steps.some((step) => step.script) || (await harnessFiles(suite.steps, project)).size > 0;
}
