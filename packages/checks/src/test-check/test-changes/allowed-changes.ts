import { leafName, withoutCase, type TestResult } from '@signoff/ecosystems';
import { changesHolding, type TestChange } from './test-changes.js';

/** What `--allow-test-changes` covers. */
export interface AllowedChanges {
  coversFile: (path: string) => boolean;
  /** A test is covered by its id or name, or by its file if that has changed. */
  coversTest: (test: TestResult) => boolean;
}

const patternsOf = (globs: readonly string[]): string[] =>
  globs.filter(Boolean).map((glob) => glob.replace(/^\.\//, ''));

/** A path, a folder or a glob. A name with no folder matches in any folder. */
export async function fileMatcher(globs: readonly string[]): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import('picomatch');
  const patterns = patternsOf(globs);
  const matchers = patterns.map((glob) => picomatch(glob, { dot: true, basename: !glob.includes('/') }));
  const folders = patterns.map((glob) => (glob.endsWith('/') ? glob : `${glob}/`));
  return (path) => matchers.some((matches) => matches(path)) || folders.some((folder) => `${path}/`.startsWith(folder));
}

export async function allowedChanges(
  globs: readonly string[],
  changes: readonly TestChange[],
): Promise<AllowedChanges> {
  const patterns = patternsOf(globs);
  const idPatterns = patterns.map(idPattern);
  const coversFile = await fileMatcher(globs);

  function coversTest(test: TestResult): boolean {
    const names = [test.id, withoutCase(test.id), test.name, leafName(test)];
    // A glob for files, such as `tests/**`, does not cover what the source does to the tests in them.
    const forTests = idPatterns.filter((pattern) => !pattern.test(test.file ?? '\0'));
    if (forTests.some((pattern) => names.some((name) => pattern.test(name)))) return true;
    return patterns.length > 0 && changesHolding(test, changes).some((change) => coversFile(change.path));
  }

  return { coversFile, coversTest };
}

/** Ids are full of brackets, so in them only `*` is special. */
function idPattern(glob: string): RegExp {
  const source = glob.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*');
  return new RegExp(`^${source}$`, 's');
}
