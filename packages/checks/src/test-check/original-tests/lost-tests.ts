import { groupBy, listLines, oneLine } from '@signoff/core';
import {
  BORROWED_TEST,
  declaresSkip,
  isTestFile,
  isTestSupport,
  reportsWhoSkipped,
  testFamily,
  leafName,
  type TestResult,
  type RevisionFiles,
} from '@signoff/ecosystems';
import type { Change } from '../../change/change.js';
import { withStatus } from '../../suites/results.js';

const MAX_FILES_SEARCHED = 500;
const HOW_LOST = {
  fails: 'fails in its original form',
  missing: 'no longer runs',
  skipped: 'is now skipped',
  edited: 'was rewritten, and fails',
};

/** An original test that no longer vouches for the code. */
export interface LostTest {
  /** As it was when last seen. */
  test: TestResult;
  how: keyof typeof HOW_LOST;
}

export function listLostTests(lost: readonly LostTest[]): string {
  const lines = lost.map(({ test, how }) => `- ${oneLine(test.id, 200)} ${HOW_LOST[how]}`);
  return listLines(lines, 20, '- ').join('\n');
}

/** The tests of `before` that `after` lacks or skips. A test that was skipped may stay so. */
export function lostTests(before: readonly TestResult[], after: readonly TestResult[]): LostTest[] {
  const statusAfter = new Map(after.map((test) => [test.id, test.status]));
  // A skipped file or suite that runs again goes by its tests' names.
  const runsAgain = (test: TestResult): boolean =>
    test.status === 'skipped' && after.some(({ id }) => id.startsWith(test.id));

  const lost: LostTest[] = [];
  for (const test of before) {
    if (test.broken || test.name.includes(BORROWED_TEST)) continue;
    const status = statusAfter.get(test.id);
    const usedToRun = test.status === 'passed' || test.status === 'failed';
    if (status === 'skipped' && usedToRun) lost.push({ test, how: 'skipped' });
    if (status === undefined && !runsAgain(test)) lost.push({ test, how: 'missing' });
  }
  return lost;
}

/**
 * With the same test files, a name that changes comes from data: a source file's name, a date, a random value.
 * A missing test that was not failing is matched to a new passing case of the same family.
 */
export function withoutRenamed(
  lost: readonly LostTest[],
  before: readonly TestResult[],
  after: readonly TestResult[],
): LostTest[] {
  const oldIds = new Set(before.map((test) => test.id));
  const newCases = new Map<string, number>();
  for (const test of withStatus(after, 'passed').filter(({ id }) => !oldIds.has(id))) {
    const family = testFamily(test);
    newCases.set(family, (newCases.get(family) ?? 0) + 1);
  }

  const unmatched: LostTest[] = [];
  for (const { test, how } of lost) {
    const family = testFamily(test);
    const available = newCases.get(family) ?? 0;
    if (how === 'missing' && test.status !== 'failed' && available > 0) newCases.set(family, available - 1);
    else unmatched.push({ test, how });
  }
  return unmatched;
}

/**
 * Runners number the cases that have no name of their own, so a new case renames those after it. Nothing is lost if
 * the test has gained cases, and as many of those that differ only in their numbers run, and are skipped, as before.
 */
export function withoutRenumbered(
  lost: readonly LostTest[],
  before: readonly TestResult[],
  after: readonly TestResult[],
): LostTest[] {
  const unnumbered = ({ file, name }: TestResult): string => `${file}::${name.replace(/_?\d+/g, '')}`;
  const ran = (tests: readonly TestResult[]): TestResult[] => tests.filter(({ status }) => status !== 'skipped');
  const familyGrowth = growthBy(testFamily, ran(before), ran(after));
  const runGrowth = growthBy(unnumbered, ran(before), ran(after));
  const skipGrowth = growthBy(unnumbered, withStatus(before, 'skipped'), withStatus(after, 'skipped'));
  const isRenumbered = (test: TestResult): boolean =>
    familyGrowth(test) > 0 && runGrowth(test) >= 0 && skipGrowth(test) === 0;
  return lost.filter(({ test }) => !isRenumbered(test));
}

/** Returns a function that says how many more tests with the same key as a given one there are afterwards. */
function growthBy(
  keyOf: (test: TestResult) => string,
  before: readonly TestResult[],
  after: readonly TestResult[],
): (test: TestResult) => number {
  const [old, now] = [groupBy(before, keyOf), groupBy(after, keyOf)];
  return (test) => (now.get(keyOf(test))?.length ?? 0) - (old.get(keyOf(test))?.length ?? 0);
}

/** For tests that the start never reached: the skips that the original tests do not themselves ask for. */
export async function undeclaredSkips(
  before: readonly TestResult[],
  after: readonly TestResult[],
  startFiles: RevisionFiles,
  change: Change,
): Promise<LostTest[]> {
  const reached = withStatus(before, 'passed', 'failed', 'skipped').filter((test) => !test.broken);
  const reachedIds = new Set(reached.map((test) => test.id));
  const isChangedSource = (file: string): boolean => !!change.file(file) && !isTestFile(file) && !isTestSupport(file);

  async function isUndeclared(test: TestResult): Promise<boolean> {
    if (test.skippedIn !== undefined && isChangedSource(test.skippedIn)) return true;
    if (test.file && reportsWhoSkipped(test.file)) return false;
    return !(await fileDeclaresSkip(test, startFiles));
  }

  const lost: LostTest[] = [];
  for (const test of withStatus(after, 'skipped')) {
    const isNew = !!test.file && !startFiles.has(test.file);
    if (!reachedIds.has(test.id) && !isNew && (await isUndeclared(test))) lost.push({ test, how: 'skipped' });
  }
  return lost;
}

/** Where the runner names no file, those that mention the test stand in. A test found in none is given the benefit. */
async function fileDeclaresSkip(test: TestResult, project: RevisionFiles): Promise<boolean> {
  if (test.file) return declaresSkip(await project.text(test.file));
  let found = false;
  for (const file of project.files.filter(isTestFile).slice(0, MAX_FILES_SEARCHED)) {
    const text = await project.text(file);
    if (!text.includes(leafName(test))) continue;
    if (declaresSkip(text)) return true;
    found = true;
  }
  return !found;
}
