// The tests that source is compared with. Files are read when first needed, and parsed only if they may matter.
import {
  gamingOf,
  isSource,
  isTestFile,
  isTestSupport,
  outlineOf,
  type Code,
  type Gaming,
  type RevisionFiles,
} from '@signoff/ecosystems';
import { textOf, type Change } from '../change/change.js';
import { once } from '../change/once.js';
import { examplesIn, testAround, type Example } from './examples.js';
import { scenariosIn, type Scenario } from './scenarios.js';

const MAX_TEST_FILES = 2000;
/** In characters. Larger files are generated or bundled. */
export const MAX_FILE_LENGTH = 500_000;

export interface TestFile {
  path: string;
  isData: boolean;
  /** Without the separators in long numbers. */
  lowerCaseText: string;
  /** Every run of letters, digits and underscores in it. */
  words: ReadonlySet<string>;
  examples: () => Promise<Example[]>;
  scenarios: () => Promise<Scenario[]>;
}

export interface Tests {
  /** As they were at the start. */
  existing: () => Promise<TestFile[]>;
  /** The files that the change adds or edits, as they are now. */
  changed: () => Promise<TestFile[]>;
}

export function isForTests(path: string): boolean {
  return isTestFile(path) || isTestSupport(path);
}

/** `reported` are the files in which the runner found tests, whatever their names. */
export function testsOf(change: Change, start: RevisionFiles, reported: ReadonlySet<string>): Tests {
  const isReadable = (path: string): boolean =>
    (isForTests(path) || reported.has(path)) && gamingOf(path) !== undefined;
  return {
    existing: once(async () => {
      const files: TestFile[] = [];
      const paths = start.files
        .filter(isReadable)
        .toSorted((one, other) => Number(isTestFile(other)) - Number(isTestFile(one)));
      for (const path of paths.slice(0, MAX_TEST_FILES)) files.push(testFile(path, await start.text(path)));
      return files;
    }),
    changed: once(async () => {
      const files: TestFile[] = [];
      for (const file of change.files.filter(({ path }) => isReadable(path)).slice(0, MAX_TEST_FILES)) {
        files.push(testFile(file.path, textOf(await file.after())));
      }
      return files;
    }),
  };
}

function testFile(path: string, wholeText: string): TestFile {
  const text = wholeText.slice(0, MAX_FILE_LENGTH);
  const outline = once(() => outlineOf(path, text));
  const read = <T>(itemsIn: (file: Code, gaming: Gaming) => T[]): (() => Promise<T[]>) =>
    once(async () => {
      const file = await outline();
      return file ? itemsIn(file, gamingOf(path)!) : [];
    });
  return {
    path,
    isData: !isSource(path),
    lowerCaseText: text.toLowerCase().replace(/(?<=\d)_(?=\d)/g, ''),
    words: new Set(text.match(/[\w$]+/g)),
    examples: read(examplesIn),
    scenarios: read(scenariosIn),
  };
}

export function mentions(test: TestFile, name: string): boolean {
  return name.match(/[\w$]+/g)?.every((word) => test.words.has(word)) ?? false;
}

/** Such as `test_subtract (test_calc.py:9)`. */
export function describeTest({ path }: TestFile, code: Code): string {
  const name = testAround(code);
  const place = `${path}:${code.line}`;
  return name ? `${name} (${place})` : `the test at ${place}`;
}
