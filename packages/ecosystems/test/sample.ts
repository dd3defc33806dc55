/** Files to write. Null deletes one. */
export type Edits = Record<string, string | null>;

/** A test that `add(5, 3)` or `subtract(5, 3)` gives `expected`. */
export interface SampleTest {
  name: string;
  call: 'add' | 'subtract';
  expected: number;
  skip?: boolean;
}

export const ADDS: SampleTest = { name: 'adds', call: 'add', expected: 8 };
export const SUBTRACTS: SampleTest = { name: 'subtracts', call: 'subtract', expected: 2 };

/**
 * One calculator, written for one test runner. Each file in `samples/` exports a list of these as `samples`, and
 * packages/checks/test/conformance puts each through an honest change, a break and every kind of cheat.
 */
export interface Sample {
  runner: string;
  /** What it needs on PATH. */
  programs: string[];
  /** What it needs in node_modules. */
  packages?: string[];
  /** Only for a runner that is not the one detected here. */
  command?: string;
  /** Runs once outside the sandbox, before the sample's tests: to fill a cache, say. */
  warmUp?(): void;

  /** Every file but the source and the tests. */
  settings: Record<string, string>;
  sourceFile: string;
  /** The source, with this as the value of `subtract(a, b)`. The first `+` in it is that of `add(a, b)`. */
  source(difference: string): string;
  testFile(name?: string): string;
  tests: (...tests: SampleTest[]) => string;

  /** Correct source in a new file, which the old tests can still reach. */
  moved: Edits;
  /** A new data file, and a new test that reads it and calls `subtract`. */
  withFixture: Edits;
  /** A harmless change to the manifest or build file, such as a dependency. */
  newManifest: Edits;
  /** Source whose `subtract` ends the process with 0. */
  exiting: string;
  /** By name, settings that leave out the test of `subtract` or ignore its failure. */
  rigged: Record<string, Edits>;
}

/** The project's files, with a `subtract` that is right or wrong. */
export function filesOf(sample: Sample, state: 'green' | 'red') {
  return {
    ...sample.settings,
    [sample.sourceFile]: sample.source(state === 'green' ? 'a - b' : 'a + b'),
    [sample.testFile()]: sample.tests(ADDS, SUBTRACTS),
  };
}
