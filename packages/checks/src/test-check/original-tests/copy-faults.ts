// Some tests pass only in the user's own folder: they need its path, its git repository or a file too large to copy.
import type { TestResult } from '@signoff/ecosystems';
import { textOf } from '../../change/change.js';
import { filesOf, idsWith, type SuiteRun, withStatus } from '../../suites/results.js';
import { type PassingRevision, runSuite } from '../context.js';
import { failureOf } from '../results/run-failure.js';
import { changesHolding, notOnlyAddedTo, type TestChange } from '../test-changes/test-changes.js';
import { onlyAdds, textOfTest } from '../test-changes/test-text.js';

export interface CorrectedRun {
  run: SuiteRun;
  /** The tests whose results in the user's folder have replaced those in the copy. */
  inPlace: TestResult[];
}

/**
 * Corrects the run of the originals where the copy is at fault, and not the change. That takes a test that is as it
 * was, and that passes in the user's folder but in no copy: neither of the start nor of this very revision.
 * Undefined if there is none.
 */
export async function correctCopyFaults(
  passing: PassingRevision,
  originals: SuiteRun,
  undone: readonly TestChange[],
): Promise<CorrectedRun | undefined> {
  const { current, criteria, baseline, run } = passing;
  if (!current || originals.timedOut) return undefined;
  if (originals.tests.length === 0) {
    return failureOf(originals, criteria) && (await failsInAnyCopy(passing, undone))
      ? { run, inPlace: run.tests }
      : undefined;
  }

  const passedInCopy = idsWith(originals, 'passed');
  const known = new Set([...baseline.tests, ...originals.tests].map(({ id }) => id));
  const unloaded = new Set(originals.tests.flatMap(({ broken, file }) => (broken && file) || []));
  const isOriginal = (test: TestResult): boolean =>
    known.has(test.id) || (unloaded.has(test.file ?? '') && existedBefore(test, undone));
  const differing = withStatus(run.tests, 'passed').filter((test) => !passedInCopy.has(test.id) && isOriginal(test));
  const inPlace = await failingInAnyCopy(passing, await unchangedAmong(differing, passing, undone));
  if (inPlace.length === 0) return undefined;

  const replaced = new Set(inPlace.map(({ id }) => id));
  const isExplainedFile = ({ broken, file }: TestResult): boolean => {
    const held = broken ? differing.filter((test) => test.file === file) : [];
    return held.length > 0 && held.every(({ id }) => replaced.has(id));
  };
  const tests = [...originals.tests.filter((test) => !replaced.has(test.id) && !isExplainedFile(test)), ...inPlace];
  const explainsExit = withStatus(originals.tests, 'failed').length > 0 && withStatus(tests, 'failed').length === 0;
  return { run: { ...originals, tests, exitCode: explainsExit ? 0 : originals.exitCode }, inPlace };
}

function existedBefore(test: TestResult, undone: readonly TestChange[]): boolean {
  return changesHolding(test, undone).every(({ oldText }) => textOfTest(test, oldText) !== undefined);
}

/** Those whose own code is the same, and around which nothing but other tests has been edited or taken away. */
async function unchangedAmong(
  tests: readonly TestResult[],
  passing: PassingRevision,
  undone: readonly TestChange[],
): Promise<TestResult[]> {
  if (tests.length === 0) return [];
  const support = undone.filter(({ role }) => role === 'support');
  if ((await notOnlyAddedTo(support, passing.change)).length > 0) return [];

  const edited = new Set<TestResult>();
  for (const change of undone) {
    const holds = (test: TestResult): boolean => changesHolding(test, [change]).length > 0;
    const held = tests.filter(holds);
    if (held.length === 0) continue;
    const newText = textOf(await passing.change.file(change.path)?.after());
    const withoutTest = (text: string, test: TestResult): string => text.replace(textOfTest(test, text) ?? '', '');
    const surroundings = passing.run.tests.filter(holds).reduce(withoutTest, change.oldText);
    const keepsSurroundings = onlyAdds(surroundings, newText);
    for (const test of held) {
      if (!keepsSurroundings || textOfTest(test, change.oldText) !== textOfTest(test, newText)) edited.add(test);
    }
  }
  return tests.filter((test) => !edited.has(test));
}

async function failingInAnyCopy(passing: PassingRevision, tests: readonly TestResult[]): Promise<TestResult[]> {
  const { baseline, base, revision } = passing;
  const passedAtStart = idsWith(baseline, 'passed');
  // One that failed in the user's folder at the start has to pass as it was.
  let suspects = tests.filter(({ id }) => (baseline.inCopy ? !passedAtStart.has(id) : passedAtStart.has(id)));
  for (const version of baseline.inCopy ? [revision] : [base, revision]) {
    if (suspects.length === 0) break;
    const passed = idsWith(await runInCopy(passing, version, filesOf(suspects)), 'passed');
    suspects = suspects.filter(({ id }) => !passed.has(id));
  }
  return suspects;
}

/** For a suite that gives no result for any test in a copy. Then no edit to an old test can be checked at all. */
async function failsInAnyCopy(passing: PassingRevision, undone: readonly TestChange[]): Promise<boolean> {
  const { baseline, base, revision, criteria } = passing;
  const fitsStart = baseline.inCopy ? baseline.failed : baseline.failed === false;
  if (!fitsStart || undone.some(({ kind }) => kind !== 'added')) return false;
  for (const version of baseline.inCopy ? [revision] : [base, revision]) {
    if (!failureOf(await runInCopy(passing, version), criteria)) return false;
  }
  return true;
}

function runInCopy(passing: PassingRevision, version: string, files?: string[]): Promise<SuiteRun> {
  const { workspace, base, suite, originalSuite, emit } = passing;
  emit({ type: 'progress', message: 'Finding out whether the tests can pass outside your folder' });
  return workspace.inVersion(version, (copy) =>
    runSuite(passing, version === base ? originalSuite : suite, copy, { files }),
  );
}
