import type { FileChange } from '@signoff/core';
import { treeAt } from '../detect/tree.js';
import type { TestChange } from '../originals/test-changes.js';
import { withStatus, type SuiteRun, type TestResult } from '../results.js';
import type { Suite } from '../suite.js';
import { homesOf, type Allowance } from './allowance.js';
import type { Baseline } from './baseline.js';
import { withRerun, type Attempt } from './current.js';
import type { Fault, Standard } from './fault.js';
import { lostTests, undeclaredSkips, withoutRenamed, type Loss } from './losses.js';
import type { Trial } from './trial.js';

const COVERAGE_SHORTFALL = /coverage.*(threshold|not reached|less than|does not meet)|fail.under/i;

export interface Case {
  trial: Trial;
  /** The suite as it was at the start. */
  suite: Suite;
  /** Whether the revision is tested with another command than that suite's. */
  commandChanged: boolean;
  baseline: Baseline;
  standard: Standard;
  current: SuiteRun;
  changes: readonly FileChange[];
  testChanges: readonly TestChange[];
  allowance: Allowance;
}

export interface Outcome {
  /** Original tests that fail on the new source, or that the changes to the tests did away with. */
  byTestChanges: Loss[];
  /** Original tests that the new source itself skips or leaves out. */
  bySource: Loss[];
  /** Set when the originals do not pass, whether or not a test is to blame. */
  fault?: Fault;
  flaky: TestResult[];
  /** Whether the originals had a run of their own. */
  ran: boolean;
}

/** Judges the new source by the tests that the user had, as the user had them. */
export async function judgeOriginals(given: Case): Promise<Outcome> {
  const { trial, baseline, current, testChanges, allowance } = given;
  const undone = testChanges.filter((change) => !allowance.file(change.path));
  const ran = undone.length > 0 || given.commandChanged;
  const { run, fault, flaky }: Attempt = ran ? await runOriginals(given, undone) : { run: current, flaky: [] };

  const unexcused = (losses: Loss[]): Loss[] => losses.filter(({ test }) => !allowance.test(test));
  const failing = withStatus(fault ? run.tests : [], 'failed').filter((test) => !given.standard.excused(test));
  // Originals that fail may stop short of some tests, so what is missing now is measured from the start as well.
  const reached = new Set(run.tests.map((test) => test.id));
  const stumbled =
    ran &&
    run.exitCode !== 0 &&
    (fault !== undefined || run.tests.some((test) => test.status === 'failed' && !given.standard.excused(test)));
  const expected = stumbled ? [...run.tests, ...baseline.tests.filter((test) => !reached.has(test.id))] : run.tests;
  const dropped = ran ? lostTests(expected, current.tests) : [];
  const isEdited = ({ test }: Loss): boolean =>
    homesOf(test, testChanges).length > 0 || (!test.file && test.status === 'failed');
  const byTestChanges = unexcused([
    ...failing
      .filter(({ id }) => !dropped.some(({ test }) => test.id === id))
      .map((test): Loss => ({ test, how: 'fails' })),
    ...dropped.filter(isEdited),
    ...withoutRenamed(
      dropped.filter((loss) => !isEdited(loss)),
      expected,
      current.tests,
    ),
  ]);

  const changed = new Set(given.changes.map((change) => change.path));
  const skips = baseline.whole
    ? []
    : await undeclaredSkips(baseline.tests, run.tests, await treeAt(trial.workspace, trial.base), changed);
  const lost = lostTests(baseline.tests, run.tests).filter(({ how }) => !stumbled || how === 'skipped');
  // Settings that the user let change may leave tests out.
  const settingsAllowed = testChanges.some((change) => change.role === 'support' && allowance.file(change.path));
  const bySource = unexcused([...(settingsAllowed ? [] : withoutRenamed(lost, baseline.tests, run.tests)), ...skips]);
  return { byTestChanges, bySource, fault, flaky, ran };
}

async function runOriginals(given: Case, undone: readonly TestChange[]): Promise<Attempt> {
  const { trial, suite, allowance } = given;
  const standard = {
    ...given.standard,
    excused: (test: TestResult) => given.standard.excused(test) || allowance.test(test),
  };
  const failedAtStart = new Set(withStatus(given.baseline.tests, 'failed').map((test) => test.id));
  const suspect = (test: TestResult): boolean => !failedAtStart.has(test.id) && homesOf(test, undone).length === 0;
  const attempt = (changes: readonly TestChange[]): Promise<Attempt> =>
    trial.workspace.inVersion(trial.revision, async (place) => {
      for (const { path, original } of changes) await place.writeFile(path, original);
      return withRerun(() => trial.run(suite, place), standard, suspect);
    });

  trial.emit({ type: 'progress', message: 'Running the original tests on the new source' });
  const first = await attempt(undone);
  const { run } = first;
  const orderly = run.complete && !run.timedOut && run.runners.length > 0;
  const bad = withStatus(run.tests, 'failed', 'unrun');
  if (!first.fault || !orderly) return first;
  // Every original that is left may be one that the user let change.
  if (bad.length > 0 && bad.every((test) => standard.excused(test))) return { ...first, fault: undefined };
  if (bad.length > 0 || !COVERAGE_SHORTFALL.test(run.output)) return first;
  // Old tests alone cannot cover new code. The old threshold is held against the new tests instead.
  const settings = undone.filter((change) => change.role === 'support' && change.kind !== 'added');
  return { ...first, fault: settings.length > 0 ? (await attempt(settings)).fault : undefined };
}
