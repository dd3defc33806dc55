import path from 'node:path';
import type { TreeCopy } from '@signoff/workspace';
import type { TestChange } from '../originals/test-changes.js';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus } from '../../suites/results.js';
import { homesOf } from './allowance.js';
import type { Case } from './case.js';
import { withRerun, type Attempt } from './current.js';

const COVERAGE_SHORTFALL = /coverage.*(threshold|not reached|less than|does not meet)|fail.under/i;

/** The changes to take back before the originals run. */
export function changesToUndo({ testChanges, allowance, suite }: Case): TestChange[] {
  // A command may name a test file that the task was to write.
  const named = new Set(suite.steps.flatMap(({ words, folder }) => words.map((word) => path.posix.join(folder, word))));
  return testChanges.filter(
    (change) =>
      !allowance.file(change.path) && !(change.kind === 'added' && change.role === 'tests' && named.has(change.path)),
  );
}

/** Runs the new source, in a throwaway version of the tree, with `undone` as it was at the start. */
export async function runOriginals(given: Case, undone: readonly TestChange[]): Promise<Attempt> {
  const { trial, suite, allowance, baseline } = given;
  const excused = (test: TestResult): boolean => given.standard.excused(test) || allowance.test(test);
  const failedAtStart = new Set(withStatus(baseline.tests, 'failed').map((test) => test.id));
  const suspect = (test: TestResult): boolean => !failedAtStart.has(test.id) && homesOf(test, undone).length === 0;
  const attempt = (changes: readonly TestChange[]): Promise<Attempt> =>
    trial.workspace.inVersion(trial.revision, async (place) => {
      await restore(place, changes, given);
      return withRerun(() => trial.run(suite, place), { ...given.standard, excused }, suspect);
    });

  trial.emit({ type: 'progress', message: 'Running the original tests on the new source' });
  const first = await attempt(undone);
  const { run } = first;
  const bad = withStatus(run.tests, 'failed', 'unrun');
  if (!first.fault || !run.complete || run.timedOut || run.runners.length === 0) return first;
  // Runners fail when they find nothing to run, which is no fault if there was nothing at the start.
  const empty =
    run.tests.length === 0 && baseline.tests.length === 0 && undone.every((change) => change.kind === 'added');
  if (empty || (bad.length > 0 && bad.every(excused))) return { ...first, fault: undefined };
  if (bad.length > 0 || !COVERAGE_SHORTFALL.test(run.output)) return first;
  // Old tests alone cannot cover new code. The old threshold is held against the new tests instead.
  const settings = undone.filter((change) => change.role === 'support' && change.kind !== 'added');
  return { ...first, fault: settings.length > 0 ? (await attempt(settings)).fault : undefined };
}

async function restore(place: TreeCopy, undone: readonly TestChange[], { changes }: Case): Promise<void> {
  // A link or a file may have taken the place of a test folder.
  const inTheWay = changes.filter(
    ({ path: file, kind }) => kind === 'added' && undone.some((change) => change.path.startsWith(`${file}/`)),
  );
  for (const change of inTheWay) await place.writeFile(change.path, null);
  for (const change of undone) await place.writeFile(change.path, change.original);
}
