import { plural, type CheckResult } from '@signoff/core';
import { changeOf } from '../change/change.js';
import { idsWith } from '../suites/results.js';
import { openSuite } from '../suites/suite.js';
import { askApproval, usersFilesToAllow } from './approval/approval.js';
import { withSuspicions } from './approval/suspicions.js';
import type { JudgedRevision, PassingRevision, RevisionContext } from './context.js';
import { checkChangedLines } from './new-code/changed-lines.js';
import { checkNewTests } from './new-code/new-tests.js';
import { allowedFailureNotes } from './original-tests/allowed-failures.js';
import { listLostTests } from './original-tests/lost-tests.js';
import {
  judgeOriginalTests,
  originalsHold,
  type OriginalsResult,
  runOriginalTests,
} from './original-tests/original-tests.js';
import { checkCleanCheckout } from './own-tests/clean-checkout.js';
import { ownFailure } from './own-tests/own-failure.js';
import { runOwnTests, suiteOfRevision } from './own-tests/own-tests.js';
import { figuresOf, flakyNotes, nameSome, nameTests, passSummary, WEAK_EVIDENCE } from './results/describe-run.js';
import type { PassCriteria } from './results/run-failure.js';
import { type Begin, withBackground } from './shortcuts/background.js';
import { rememberRun } from './shortcuts/remembered-runs.js';
import { allowedChanges, type AllowedChanges } from './test-changes/allowed-changes.js';
import { findTestChanges } from './test-changes/test-changes.js';
import { checkTestStrength } from './test-strength/test-strength.js';

/** Judges a revision against the start. */
export function checkRevision(context: RevisionContext): Promise<CheckResult> {
  return withBackground(context, (begin) => judge(context, begin));
}

/** The steps are in the order in which they can refuse the revision. `begin` lets a later one's run start early. */
async function judge(context: RevisionContext, begin: Begin): Promise<CheckResult> {
  const { workspace, options } = context;

  // 1. The installed dependencies are as they were installed.
  const tampered = await workspace.tamperedDependencies();
  if (tampered.length > 0) return tamperingFailure(tampered);

  // 2. The revision's own tests pass, and not only thanks to what lies around in the folder.
  const judged = await describeRevision(context);
  const allowed = await allowedChanges(options.allowTestChanges ?? [], judged.testChanges);
  const originalsRun = begin((signal) => runOriginalTests({ ...judged, signal }, allowed));
  const own = await runOwnTests(judged);
  if (own.failure) return ownFailure(judged, own, own.failure);
  const { run, looseFiles } = own;
  const passing: PassingRevision = { ...judged, run, looseFiles };
  const { score, metrics } = figuresOf(run);
  const newTestsChecked = begin((signal) => checkNewTests({ ...passing, signal }));
  const clean = await checkCleanCheckout(passing);
  if (clean.failure) return { status: 'fail', ...clean.failure, score, metrics };
  // Once it is committed, this revision is the start of the next change.
  if (own.flaky.length === 0) await rememberRun(passing, passing.suite, { run, inCopy: !context.current });

  // 3. The tests that the user had pass too, as the user had them.
  const asTheyWere = await judgeOriginalTests(passing, allowed, await originalsRun());
  // A passing case may go with the feature that it covered, if the user agrees. Nothing excuses dodging a test.
  if (asTheyWere.lostToSource.some(({ test, how }) => how === 'skipped' || test.status === 'failed')) {
    return { ...dodgingFailure(asTheyWere), score, metrics };
  }
  // Tests may be edited, renamed or merged, as long as they catch the bugs that they did.
  const { originals, notes: strengthNotes } = await checkTestStrength(passing, allowed, asTheyWere);
  // Nobody is asked to approve their own edits.
  const usersOwn = usersFilesToAllow(passing, allowed, originals);
  if (usersOwn.length > 0 && (await workspace.areUsersOwn(context.base, usersOwn))) {
    const allowTestChanges = [...(options.allowTestChanges ?? []), ...usersOwn];
    return judge({ ...context, options: { ...options, allowTestChanges } }, begin);
  }

  // 4. What that pass says about the change, which has to be enough where the user has set a mark.
  const newTests = await newTestsChecked();
  const lines = await checkChangedLines(passing);
  const notes = [
    ...(run.runners.length === 0 ? [WEAK_EVIDENCE] : []),
    ...passing.originalSuite.gaps,
    ...flakyNotes([...own.flaky, ...originals.flaky]),
    ...allowedFailureNotes(passing),
    ...clean.notes,
    ...lines.notes,
    ...newTests.notes,
    ...originalTestNotes(passing, allowed, originals),
    ...strengthNotes,
  ];
  const { changedLines } = lines;
  const evidence = {
    score,
    metrics: { ...metrics, ...clean.metrics, ...lines.metrics, ...newTests.metrics },
    notes,
    changedLines,
  };
  if (lines.failure) return { ...evidence, ...lines.failure };

  // 5. Only the user can accept that an original test no longer holds, or source that seems to game the tests.
  const result: CheckResult = originalsHold(originals)
    ? { status: 'pass', summary: passSummary(run), details: passing.suite.description, ...evidence }
    : { status: 'fail', ...(await askApproval(passing, allowed, originals)), ...evidence };
  return withSuspicions(result, passing);
}

async function describeRevision(context: RevisionContext): Promise<JudgedRevision> {
  const { workspace, options, base, baseline } = context;
  const change = await changeOf(workspace, context);
  const originalSuite = await openSuite(workspace, options, base);
  const suite = await suiteOfRevision(context, originalSuite);
  const testChanges = await findTestChanges(workspace, change, { steps: originalSuite.steps, tests: baseline.tests });
  return { ...context, change, testChanges, originalSuite, suite, criteria: passCriteria(context) };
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

function originalTestNotes(passing: PassingRevision, allowed: AllowedChanges, originals: OriginalsResult): string[] {
  const { testChanges, options } = passing;
  const name = (changes: typeof testChanges): string =>
    nameSome(
      changes.map(({ path, role }) => (role === 'inline' ? `the tests in ${path}` : path)),
      5,
    );
  const moved = testChanges.filter(({ followsMove }) => followsMove);
  const edited = testChanges.filter(({ kind, followsMove }) => kind !== 'added' && followsMove !== 'only');
  const covered = edited.filter(({ path }) => allowed.coversFile(path));

  const notes: string[] = [];
  if (moved.length > 0) notes.push(`The imports in ${name(moved)} follow a module that has moved.`);
  if (originals.judgedInPlace.length > 0) {
    notes.push(
      `These pass in your folder but in no copy of it, so that result stands: ${nameTests(originals.judgedInPlace, 5)}.`,
    );
  }
  if (covered.length > 0) notes.push(`Existing tests changed, as the user allowed: ${name(covered)}.`);
  const passedUnedited = edited.length > 0 && originals.hadOwnRun && originalsHold(originals);
  if (passedUnedited && !options.allowTestChanges?.length)
    notes.push(`The original tests also pass without the edits to ${name(edited)}.`);
  return notes;
}
