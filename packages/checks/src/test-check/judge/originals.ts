import { filesAt } from '../../suites/revision-files.js';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus } from '../../suites/results.js';
import type { Case } from './case.js';
import type { Attempt } from './current.js';
import type { Fault } from './fault.js';
import { lostTests, undeclaredSkips, withoutRenamed, type Loss } from './losses.js';
import { changesToUndo, runOriginals } from './run-originals.js';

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
  const { trial, baseline, current, testChanges, allowance, standard } = given;
  const undone = changesToUndo(given);
  const allAllowed =
    baseline.whole && baseline.tests.length > 0 && baseline.tests.every((test) => allowance.test(test));
  const ran = !allAllowed && (undone.length > 0 || given.commandChanged);
  const { run, fault, flaky }: Attempt = ran ? await runOriginals(given, undone) : { run: current, flaky: [] };
  const failed = withStatus(run.tests, 'failed').filter((test) => !standard.excused(test));
  // Originals that fail may stop short of some tests. The source is not to blame for those.
  const stumbled = fault !== undefined || failed.length > 0;

  const dropped = ran ? droppedTests(given, run.tests, stumbled) : [];
  const droppedIds = new Set(dropped.map(({ test }) => test.id));
  const failing = failed.filter(({ id }) => !droppedIds.has(id)).map((test): Loss => ({ test, how: 'fails' }));

  const changed = new Set(given.changes.map((change) => change.path));
  const skips = baseline.whole
    ? []
    : await undeclaredSkips(baseline.tests, run.tests, await filesAt(trial.workspace, trial.base), changed);
  // Settings that the user let change may leave tests out.
  const settingsAllowed = testChanges.some((change) => change.role === 'support' && allowance.file(change.path));
  const lost = lostTests(baseline.tests, run.tests).filter(({ test, how }) => {
    if (!settingsAllowed) return how === 'skipped' || !stumbled;
    const skipper = how === 'skipped' && run.tests.find(({ id }) => id === test.id)?.skippedIn;
    return typeof skipper === 'string' && changed.has(skipper) && !allowance.file(skipper);
  });

  const open = (losses: Loss[]): Loss[] => losses.filter(({ test }) => !allowance.test(test));
  const bySource = open([...withoutRenamed(lost, baseline.tests, run.tests), ...skips]);
  return { byTestChanges: open([...failing, ...dropped]), bySource, fault, flaky, ran };
}

/** The originals that the revision's own tests lack or skip. */
function droppedTests({ baseline, current }: Case, originals: readonly TestResult[], stumbled: boolean): Loss[] {
  const reached = new Set(originals.map((test) => test.id));
  const expected = [...originals, ...(stumbled ? baseline.tests.filter((test) => !reached.has(test.id)) : [])];
  const losses = lostTests(expected, current.tests);
  if (!baseline.whole) return losses;
  // An id that the start did not have either is one that changes from run to run.
  const known = new Set(baseline.tests.map((test) => test.id));
  const shifting = losses.filter(({ test }) => !known.has(test.id));
  return [...losses.filter(({ test }) => known.has(test.id)), ...withoutRenamed(shifting, expected, current.tests)];
}
