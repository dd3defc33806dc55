import path from 'node:path';
import type { TestResult } from '@signoff/ecosystems';
import { idsWith, withStatus, type SuiteRun } from '../../suites/results.js';
import { filesAt } from '../../suites/revision-files.js';
import { type JudgedRevision, type PassingRevision, runSuite } from '../context.js';
import { type JudgedRun, judgeWithRetry } from '../results/retry.js';
import { failedTests, failureOf, type PassCriteria, type RunFailure } from '../results/run-failure.js';
import type { AllowedChanges } from '../test-changes/allowed-changes.js';
import { changesHolding, notOnlyAddedTo, restoreOriginals, type TestChange } from '../test-changes/test-changes.js';
import { bentFailures } from './allowed-failures.js';
import { correctCopyFaults } from './copy-faults.js';
import { lostTests, undeclaredSkips, withoutRenamed, withoutRenumbered, type LostTest } from './lost-tests.js';

const COVERAGE_SHORTFALL = /coverage.*(threshold|not reached|less than|does not meet)|fail.under/i;

export interface OriginalsResult {
  /** Original tests that fail on the new source, or that the changes to the tests did away with. */
  lostToTestChanges: LostTest[];
  /** Original tests that the new source itself skips or leaves out. */
  lostToSource: LostTest[];
  /** Set when the originals do not pass, whether or not a test is to blame. */
  failure?: RunFailure;
  /** Set when the originals catch a planted bug that the tests miss after the edits to `paths`, or time ran out. */
  weakened?: { paths: string[]; summary: string; evidence: string };
  flaky: TestResult[];
  /** Tests that cannot pass in a copy, so that their result in the user's folder stands. */
  judgedInPlace: TestResult[];
  /** False when the revision's own tests are the originals, so that one run served for both. */
  hadOwnRun: boolean;
}

export function originalsHold({ failure, weakened, lostToTestChanges, lostToSource }: OriginalsResult): boolean {
  return !failure && !weakened && lostToTestChanges.length === 0 && lostToSource.length === 0;
}

/** The run of the new source with `undone` as it was at the start. */
export interface OriginalsRun extends JudgedRun {
  undone: readonly TestChange[];
}

/** Undefined where the revision's own tests are the originals, or where there are none to keep. */
export async function runOriginalTests(
  judged: JudgedRevision,
  allowed: AllowedChanges,
): Promise<OriginalsRun | undefined> {
  const { baseline, suite, originalSuite } = judged;
  const allMayChange = baseline.whole && baseline.tests.length > 0 && baseline.tests.every(allowed.coversTest);
  if (!baseline.hadTests || allMayChange) return undefined;
  const undone = changesToUndo(judged, allowed);
  if (undone.length === 0 && suite.command === originalSuite.command) return undefined;
  return { ...(await runOriginals(judged, allowed, undone)), undone };
}

/** Judges the new source by the tests that the user had, as the user had them. */
export async function judgeOriginalTests(
  passing: PassingRevision,
  allowed: AllowedChanges,
  originals: OriginalsRun | undefined,
): Promise<OriginalsResult> {
  const { baseline } = passing;
  const hadOwnRun = originals !== undefined;
  if (!baseline.hadTests) return { lostToTestChanges: [], lostToSource: [], flaky: [], judgedInPlace: [], hadOwnRun };

  const corrected = originals && (await correctCopyFaults(passing, originals.run, originals.undone));
  const run = corrected?.run ?? originals?.run ?? passing.run;
  const failure = corrected ? failureOf(run, criteriaFor(passing, allowed)) : originals?.failure;

  const failing = failedTests(run, passing.criteria).map((test): LostTest => ({ test, how: 'fails' }));
  if (originals) failing.push(...(await bentFailures(passing, run, originals.undone)));
  // Originals that fail may stop short of some tests. The source is not to blame for those.
  const mayBeCutShort = failure !== undefined || failing.length > 0;
  const dropped = originals ? await droppedTests(passing, { ...originals, run }, mayBeCutShort) : [];
  const droppedIds = new Set(dropped.map(({ test }) => test.id));
  const leftOut = await leftOutBySource(passing, allowed, run, mayBeCutShort);

  const isNotAllowed = ({ test }: LostTest): boolean => !allowed.coversTest(test);
  return {
    lostToTestChanges: [...failing.filter(({ test }) => !droppedIds.has(test.id)), ...dropped].filter(isNotAllowed),
    lostToSource: leftOut.filter(isNotAllowed),
    failure,
    flaky: originals?.flaky ?? [],
    judgedInPlace: corrected?.inPlace ?? [],
    hadOwnRun,
  };
}

function criteriaFor({ criteria }: JudgedRevision, allowed: AllowedChanges): PassCriteria {
  return { ...criteria, mayFail: (test) => criteria.mayFail(test) || allowed.coversTest(test) };
}

/** The changes to take back before the originals run. */
export function changesToUndo({ testChanges, originalSuite }: JudgedRevision, allowed: AllowedChanges): TestChange[] {
  const operands = originalSuite.steps.flatMap(({ words, folder }) =>
    words.map((word) => path.posix.join(folder, word)),
  );
  // A command may name a test file that the task was to write.
  const wasAskedFor = (change: TestChange): boolean =>
    change.kind === 'added' && change.role === 'tests' && operands.includes(change.path);
  return testChanges.filter(
    (change) => !allowed.coversFile(change.path) && !wasAskedFor(change) && change.followsMove !== 'only',
  );
}

/** Runs the new source, in a throwaway copy, with `undone` as it was at the start. */
async function runOriginals(
  context: JudgedRevision,
  allowed: AllowedChanges,
  undone: readonly TestChange[],
): Promise<JudgedRun> {
  const { workspace, revision, baseline, change, originalSuite: suite, emit } = context;
  const criteria = criteriaFor(context, allowed);
  const failedAtStart = idsWith(baseline, 'failed');
  const mayBeFlaky = (test: TestResult): boolean =>
    !failedAtStart.has(test.id) && changesHolding(test, undone).length === 0;

  async function runWithout(changes: readonly TestChange[]): Promise<JudgedRun> {
    const runInNewCopy = (files?: string[]): Promise<SuiteRun> =>
      workspace.inVersion(revision, async (copy) => {
        await restoreOriginals(copy, change, changes);
        return runSuite(context, suite, copy, { files });
      });
    return judgeWithRetry(await runInNewCopy(), { suite, criteria, mayBeFlaky, runAgain: runInNewCopy });
  }

  emit({ type: 'progress', message: 'Running the original tests on the new source' });
  const judged = await runWithout(undone);
  const { run } = judged;
  if (!judged.failure || !run.complete || run.timedOut || run.runners.length === 0) return judged;

  // Runners fail when they find nothing to run, which is no fault if there was nothing at the start.
  const hadNothingToRun =
    run.tests.length === 0 && baseline.tests.length === 0 && undone.every(({ kind }) => kind === 'added');
  if (hadNothingToRun) return { ...judged, failure: undefined };
  const notPassed = withStatus(run.tests, 'failed', 'unrun');
  if (notPassed.length > 0)
    return notPassed.every((test) => criteria.mayFail(test)) ? { ...judged, failure: undefined } : judged;
  if (!COVERAGE_SHORTFALL.test(run.output)) return judged;

  // Old tests alone cannot cover new code. The old threshold is held against the new tests instead.
  const settings = undone.filter(({ role, kind }) => role === 'support' && kind !== 'added');
  return { ...judged, failure: settings.length > 0 ? (await runWithout(settings)).failure : undefined };
}

/** The originals that the revision's own tests lack or skip. */
async function droppedTests(
  passing: PassingRevision,
  { run: originals, undone }: OriginalsRun,
  mayBeCutShort: boolean,
): Promise<LostTest[]> {
  const { baseline, change, run } = passing;
  const reached = new Set(originals.tests.map((test) => test.id));
  const unreached = mayBeCutShort ? baseline.tests.filter((test) => !reached.has(test.id)) : [];
  const expected = [...originals.tests, ...unreached];
  const missing = lostTests(expected, run.tests);
  if (missing.length === 0) return [];

  const rewritten = await notOnlyAddedTo(undone, change);
  const mayBeRenumbered = ({ test }: LostTest): boolean =>
    changesHolding(test, rewritten).length === 0 && !rewritten.some(({ role }) => role === 'support');
  const lost = [
    ...missing.filter((loss) => !mayBeRenumbered(loss)),
    ...withoutRenumbered(missing.filter(mayBeRenumbered), expected, run.tests),
  ];
  if (!baseline.whole) return lost;

  // An id that the start did not have either is one that changes from run to run.
  const idsAtStart = new Set(baseline.tests.map((test) => test.id));
  const stable = lost.filter(({ test }) => idsAtStart.has(test.id));
  const unstable = lost.filter(({ test }) => !idsAtStart.has(test.id));
  return [...stable, ...withoutRenamed(unstable, expected, run.tests)];
}

/** The tests of the start that are skipped or missing even when the test files are the original ones. */
async function leftOutBySource(
  passing: PassingRevision,
  allowed: AllowedChanges,
  originals: SuiteRun,
  mayBeCutShort: boolean,
): Promise<LostTest[]> {
  const { workspace, baseline, change, testChanges } = passing;
  const isSkippedBySource = ({ test, how }: LostTest): boolean => {
    const skipper = originals.tests.find(({ id }) => id === test.id)?.skippedIn;
    return how === 'skipped' && skipper !== undefined && !!change.file(skipper) && !allowed.coversFile(skipper);
  };
  // Settings that the user let change may leave tests out.
  const settingsMayChange = testChanges.some(({ path, role }) => role === 'support' && allowed.coversFile(path));
  const lost = lostTests(baseline.tests, originals.tests).filter((loss) =>
    settingsMayChange ? isSkippedBySource(loss) : loss.how === 'skipped' || !mayBeCutShort,
  );

  const leftOut = withoutRenamed(lost, baseline.tests, originals.tests);
  if (baseline.whole) return leftOut;
  const startFiles = await filesAt(workspace, change.base);
  return [...leftOut, ...(await undeclaredSkips(baseline.tests, originals.tests, startFiles, change))];
}
