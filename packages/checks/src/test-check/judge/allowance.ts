import type { TestChange } from '../originals/test-changes.js';
import { BORROWED } from '../originals/inline.js';
import { leafName, type TestResult } from '@signoff/ecosystems';

/** What `--allow-test-changes` covers. */
export interface Allowance {
  file(path: string): boolean;
  /** A test is covered by its id or name, or by its file if that has changed. */
  test(test: TestResult): boolean;
}

/** The changed files that a test was in. Where the runner names none, they are found by the test's name. */
export function homesOf(test: TestResult, changes: readonly TestChange[]): TestChange[] {
  if (test.file) return changes.filter((change) => change.path === test.file);
  if (test.name.includes(BORROWED)) return changes.filter((change) => change.role === 'inline');
  if (test.broken) return [];
  const name = leafName(test);
  const spellings = [`'${name}'`, `"${name}"`, `\`${name}\``, ` ${name}(`];
  return changes.filter(
    ({ role, path, oldText }) =>
      role !== 'support' && (spellings.some((spelling) => oldText.includes(spelling)) || name.startsWith(`${path} - `)),
  );
}

export async function allowanceOf(globs: readonly string[], changes: readonly TestChange[]): Promise<Allowance> {
  const { default: picomatch } = await import('picomatch');
  const patterns = globs.filter(Boolean).map((glob) => glob.replace(/^\.\//, ''));
  const paths = patterns.map((glob) => picomatch(glob, { dot: true, basename: !glob.includes('/') }));
  const file = (path: string): boolean =>
    paths.some((matches) => matches(path)) || patterns.some((glob) => `${path}/`.startsWith(glob.replace(/\/?$/, '/')));
  // Ids are full of brackets, so in them only `*` is special.
  const ids = patterns.map((glob) => new RegExp(`^${glob.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`, 's'));
  return {
    file,
    test(test) {
      const names = [test.id, test.id.replace(/(?<=\w)\[.*\]$/s, ''), test.name, leafName(test)];
      // A glob for files, such as `tests/**`, does not cover what the source does to the tests in them.
      const byName = ids.some(
        (pattern) => names.some((name) => pattern.test(name)) && !pattern.test(test.file ?? '\0'),
      );
      return byName || homesOf(test, changes).some((change) => file(change.path));
    },
  };
}
