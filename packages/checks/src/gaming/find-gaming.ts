import { posix } from 'node:path';
import {
  codeIn,
  gamingOf,
  isProjectData,
  holdsImportSettings,
  namedFunctionAround,
  type RevisionFiles,
} from '@signoff/ecosystems';
import type { Change, ChangedFile } from '../change/change.js';
import { once } from '../change/once.js';
import { findHardCodedAnswers } from './hard-coded.js';
import {
  movedValues,
  readChanged,
  readRemoved,
  type ChangedSource,
  type RemovedSource,
  type Suspicion,
} from './source.js';
import { findSwaps } from './swaps.js';
import { describeTest, isForTests, MAX_FILE_LENGTH, mentions, testsOf, type Tests } from './tests.js';
import { tricksIn } from './tricks.js';

export interface GamingSearch {
  suspicions: Suspicion[];
  /** Source files that are too large, or nested too deeply, to be searched. */
  skipped: string[];
}

/**
 * Searches the source that a change adds for ways of passing the existing tests without earning it.
 * `testFiles` are the files that hold or serve tests though their names may not say so.
 */
export async function findGaming(
  change: Change,
  start: RevisionFiles,
  testFiles: ReadonlySet<string>,
): Promise<GamingSearch> {
  const tests = testsOf(change, start, testFiles);
  const files: ChangedFile[] = [];
  const skipped: string[] = [];
  for (const file of change.files.filter(({ path }) => isProductSource(path) && !testFiles.has(path))) {
    const size = Math.max((await file.before())?.length ?? 0, (await file.after())?.length ?? 0);
    if (size <= MAX_FILE_LENGTH) files.push(file);
    else if (file.kind !== 'deleted') skipped.push(file.path);
  }
  const removed = once(async () =>
    (await Promise.all(files.map(readRemoved))).filter((source) => source !== undefined),
  );
  const hasModule = (name: string): boolean =>
    start.files.some((path) => posix.parse(path).name === name && change.file(path)?.kind !== 'deleted');
  const onlyMoves = movedValues(removed);

  const suspicions = await findSwaps(change, start, tests);
  for (const file of files) {
    try {
      const source = await readChanged(file, onlyMoves);
      if (!source) continue;
      suspicions.push(
        ...(await findHardCodedAnswers(source, tests)),
        ...(await findTricks(source, removed, tests, hasModule)),
      );
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      skipped.push(file.path);
    }
  }
  const byPlace = new Map(suspicions.toReversed().map((one) => [`${one.path}:${one.line}`, one]));
  const sorted = [...byPlace.values()].toSorted(
    (one, other) => one.path.localeCompare(other.path) || one.line - other.line,
  );
  return { suspicions: sorted, skipped };
}

function isProductSource(path: string): boolean {
  const isForTools = gamingOf(path)?.toolFiles.test(path) ?? true;
  return !isForTools && !isForTests(path) && !isProjectData(path) && !holdsImportSettings(path);
}

async function findTricks(
  source: ChangedSource,
  removed: () => Promise<RemovedSource[]>,
  tests: Tests,
  hasModule: (name: string) => boolean,
): Promise<Suspicion[]> {
  const added = tricksIn(source).filter(
    ({ code, onlyIfModule }) =>
      codeIn(code).some(source.isAdded) && (onlyIfModule === undefined || hasModule(onlyIfModule)),
  );
  if (added.length === 0) return [];
  const moved = (await removed()).flatMap((old) =>
    tricksIn(old).filter(({ code }) => codeIn(code).some(old.isRemoved)),
  );

  const suspicions: Suspicion[] = [];
  for (const { rule, message, code } of added) {
    const index = moved.findIndex((trick) => trick.message === message);
    if (index >= 0) {
      moved.splice(index, 1);
      continue;
    }
    const test = await testOf(source, namedFunctionAround(code)?.name, tests);
    suspicions.push({ rule, path: source.path, line: code.line, message: test ? `${message}; see ${test}` : message });
  }
  return suspicions;
}

/** A test that calls the function, or else a test file of its module. */
async function testOf(source: ChangedSource, name: string | undefined, tests: Tests): Promise<string | undefined> {
  const related = (await tests.existing()).filter((test) => !test.isData && source.isTestedBy(test));
  const test = related.find((file) => name !== undefined && mentions(file, name));
  const example = (await test?.examples())?.find(({ callee }) => callee === name);
  return test && example ? describeTest(test, example.code) : (test ?? related[0])?.path;
}
