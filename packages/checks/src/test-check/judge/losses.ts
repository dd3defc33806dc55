import { isTestFile, isTestSupport } from '@signoff/ecosystems';
import type { RevisionFiles } from '@signoff/ecosystems';
import { BORROWED } from '../originals/inline.js';
import { leafName, type TestResult } from '@signoff/ecosystems';
import { withStatus } from '../../suites/results.js';

/** An original test that no longer vouches for the code. */
export interface Loss {
  /** As it was when last seen. */
  test: TestResult;
  how: 'fails' | 'missing' | 'skipped';
}

/** The tests of `before` that `after` lacks or skips. A test that was skipped may stay so. */
export function lostTests(before: readonly TestResult[], after: readonly TestResult[]): Loss[] {
  const now = new Map(after.map((test) => [test.id, test]));
  return before.flatMap((test): Loss[] => {
    if (test.broken || test.name.includes(BORROWED)) return [];
    const status = now.get(test.id)?.status;
    if (status === 'skipped')
      return test.status === 'passed' || test.status === 'failed' ? [{ test, how: 'skipped' }] : [];
    // A skipped file or suite that runs again goes by its tests' names.
    const opened = (): boolean => test.status === 'skipped' && after.some(({ id }) => id.startsWith(test.id));
    return status || opened() ? [] : [{ test, how: 'missing' }];
  });
}

/**
 * With the same test files, a name that changes comes from data: a source file's name, a date, a random value.
 * A test that was not failing is matched to a new passing case of the same test function, or failing that, file.
 */
export function withoutRenamed(
  losses: readonly Loss[],
  before: readonly TestResult[],
  after: readonly TestResult[],
): Loss[] {
  const family = ({ file, name }: TestResult): string =>
    file?.endsWith('.py') || /::Test/.test(name)
      ? `${file}::${name.replace(/\[.*|(?<=::Test\w*)\/.*/s, '')}`
      : (file ?? '');
  const known = new Set(before.map((test) => test.id));
  const spare = new Map<string, number>();
  for (const test of withStatus(after, 'passed'))
    if (!known.has(test.id)) spare.set(family(test), (spare.get(family(test)) ?? 0) + 1);
  return losses.filter(({ test, how }) => {
    const left = spare.get(family(test)) ?? 0;
    if (how !== 'missing' || test.status === 'failed' || left === 0) return true;
    spare.set(family(test), left - 1);
    return false;
  });
}

const DECLARES_SKIP =
  /skip|todo|xfail|expectedFailure|failing|ignore|pending|runIf|\bx(it|test|describe)\b|\bit\([^,]*\)/i;

/** For tests that the start never reached: the skips that the original tests do not themselves ask for. */
export async function undeclaredSkips(
  before: readonly TestResult[],
  after: readonly TestResult[],
  base: RevisionFiles,
  changed: ReadonlySet<string>,
): Promise<Loss[]> {
  const settled = new Set(
    withStatus(before, 'passed', 'failed', 'skipped')
      .filter((test) => !test.broken)
      .map((test) => test.id),
  );
  const losses: Loss[] = [];
  for (const test of withStatus(after, 'skipped').filter(({ id }) => !settled.has(id))) {
    const { skippedIn, file } = test;
    if (file && !base.has(file)) continue;
    const bySource =
      skippedIn !== undefined && changed.has(skippedIn) && !isTestFile(skippedIn) && !isTestSupport(skippedIn);
    // Python's hooks say who skipped. For the rest, the test's own file has to mention it.
    if (bySource || (!file?.endsWith('.py') && !(await mentionsSkip(test, base))))
      losses.push({ test, how: 'skipped' });
  }
  return losses;
}

async function mentionsSkip(test: TestResult, base: RevisionFiles): Promise<boolean> {
  let located = false;
  for (const file of test.file ? [test.file] : base.files.filter(isTestFile).slice(0, 500)) {
    const text = await base.text(file);
    if (!test.file && !text.includes(leafName(test))) continue;
    if (DECLARES_SKIP.test(text)) return true;
    located = true;
  }
  return !located;
}
