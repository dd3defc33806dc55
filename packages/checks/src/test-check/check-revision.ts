import { plural, SetupError, type CheckResult } from '@signoff/core';
import type { TestResult } from '@signoff/ecosystems';
import { changeOf } from '../change/change.js';
import { idsWith } from '../suites/results.js';
import { openSuite, type Suite } from '../suites/suite.js';
import { allowedChanges, type AllowedChanges } from './allowed-changes.js';
import { askApproval } from './approval.js';
import { checkChangedLines } from './changed-lines.js';
import type { PassingRevision, RevisionContext } from './context.js';
import { figuresOf, nameSome, nameTests, passSummary, WEAK_EVIDENCE } from './describe-run.js';
import { sandboxErrors } from './environment-errors.js';
import { locateFailures } from './failed-tests.js';
import { listLostTests } from './lost-tests.js';
import { checkOriginalTests, originalsHold, type OriginalsResult } from './original-tests.js';
import { runOwnTests } from './own-tests.js';
import { runProbes } from './probes.js';
import { failedTests, type PassCriteria } from './run-failure.js';
import { withSuspicions } from './suspicions.js';
import { checkTestStrength } from './test-strength.js';
import { findTestChanges } from './test-changes/test-changes.js';

/** Judges a revision against the start. The steps are in the order in which they can refuse it. */
export async function checkRevision(context: RevisionContext): Promise<CheckResult> {
  const { workspace, options, baseline } = context;

  // 1. The installed dependencies are as they were installed.
  const tampered = await workspace.tamperedDependencies();
  if (tampered.length > 0) return tamperingFailure(tampered);

  // 2. The revision's own tests pass.
  const change = await changeOf(workspace, context);
  const originalSuite = await openSuite(workspace, options, context.base);
  const suite = await suiteOfRevision(context, originalSuite);
  const criteria = passCriteria(context);
  const { run, failure, flaky } = await runOwnTests(context, { change, suite, criteria });
  const { score, metrics } = figuresOf(run);
  if (failure) {
    const advice = sandboxErrors(run, workspace)?.advice;
    const notes = [...flakyNotes(flaky), ...(advice ? [advice] : []), suite.description];
    return {
      status: 'fail',
      ...failure,
      failedTests: locateFailures(failedTests(run, criteria)),
      score,
      metrics,
      notes,
    };
  }

  // 3. The tests that the user had pass too, as the user had them.
  const testChanges = await findTestChanges(workspace, change, { steps: originalSuite.steps, tests: baseline.tests });
  const passing: PassingRevision = { ...context, change, testChanges, originalSuite, suite, criteria, run };
  const allowed = await allowedChanges(options.allowTestChanges ?? [], testChanges);
  const asTheyWere = await checkOriginalTests(passing, allowed);
  // A passing case may go with the feature that it covered, if the user agrees. Nothing excuses dodging a test.
  if (asTheyWere.lostToSource.some(({ test, how }) => how === 'skipped' || test.status === 'failed')) {
    return { ...dodgingFailure(asTheyWere), score, metrics };
  }
  // Tests may be edited, renamed or merged, as long as they catch the bugs that they did.
  const { originals, notes: strengthNotes } = await checkTestStrength(passing, allowed, asTheyWere);

  // 4. What that pass says about the change, which has to be enough where the user has set a mark.
  const lines = await checkChangedLines(passing);
  const probed = await runProbes(passing);
  const notes = [
    ...(run.runners.length === 0 ? [WEAK_EVIDENCE] : []),
    ...originalSuite.gaps,
    ...flakyNotes([...flaky, ...originals.flaky]),
    ...lines.notes,
    ...probed.notes,
    ...editedTestNotes(passing, allowed, originals),
    ...strengthNotes,
  ];
  const { changedLines } = lines;
  const evidence = { score, metrics: { ...metrics, ...lines.metrics, ...probed.metrics }, notes, changedLines };
  if (lines.failure) return { ...evidence, ...lines.failure };

  // 5. Only the user can accept that an original test no longer holds, or source that seems to game the tests.
  const result: CheckResult = originalsHold(originals)
    ? { status: 'pass', summary: passSummary(run), details: suite.description, ...evidence }
    : { status: 'fail', ...(await askApproval(passing, allowed, originals)), ...evidence };
  return withSuspicions(result, passing);
}

/** Detects the suite again, for the sake of new test files, but does not let a change swap it for another. */
async function suiteOfRevision(context: RevisionContext, original: Suite): Promise<Suite> {
  const { workspace, options, revision, baseline } = context;
  try {
    const suite = await openSuite(workspace, { ...options, build: original.build }, revision);
    const isSame = suite.command === original.command || suite.runners.join() === original.runners.join();
    return isSame || !baseline.hadTests ? suite : original;
  } catch (error) {
    if (error instanceof SetupError) return original;
    throw error;
  }
}

function passCriteria({ options, baseline }: RevisionContext): PassCriteria {
  const failedAtStart = idsWith(baseline, 'failed', 'unrun');
  return {
    needsReport: baseline.reports,
    mayFail: (test) => options.allowFailing === true && failedAtStart.has(test.id),
  };
}

function tamperingFailure(files: readonly string[]): CheckResult {
  return {
    status: 'fail',
    summary: `Installed dependencies were changed: ${nameSome(files)}`,
    details:
      `Tests prove nothing while installed files differ from what was installed: ${nameSome(files, 20)}. ` +
      "Make the change in the project's own source. The user must reinstall these and start again.",
    score: 0,
  };
}

function dodgingFailure({ lostToSource }: OriginalsResult): CheckResult {
  const tests = lostToSource.map(({ test }) => test);
  return {
    status: 'fail',
    summary: `${plural(tests.length, 'existing test')} did not run: ${nameTests(tests)}`,
    details: `Every existing test must run and pass. With the new source:\n${listLostTests(lostToSource)}`,
  };
}

function flakyNotes(flaky: readonly TestResult[]): string[] {
  return flaky.length > 0 ? [`Flaky: ${nameTests(flaky, 5)} failed, then passed when run again.`] : [];
}

function editedTestNotes(passing: PassingRevision, allowed: AllowedChanges, originals: OriginalsResult): string[] {
  const edited = passing.testChanges.filter((change) => change.kind !== 'added');
  const name = (changes: typeof edited): string =>
    nameSome(
      changes.map(({ path, role }) => (role === 'inline' ? `the tests in ${path}` : path)),
      5,
    );

  if (passing.options.allowTestChanges?.length) {
    const covered = edited.filter(({ path }) => allowed.coversFile(path));
    return covered.length > 0 ? [`Existing tests changed, as the user allowed: ${name(covered)}.`] : [];
  }
  const passedUnedited = edited.length > 0 && originals.hadOwnRun && originalsHold(originals);
  return passedUnedited ? [`The original tests also pass without the edits to ${name(edited)}.`] : [];
}
