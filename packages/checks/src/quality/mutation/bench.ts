import type { Suite, SuiteRun, TestResult } from '../../suites/index.js';
import type { TreeCopy } from '@signoff/workspace';

/** Runs the tests in a throwaway version, with `text` as the file under test. */
export type Bench = (text: string, timeoutMs: number) => Promise<SuiteRun>;

export interface BenchOptions {
  file: string;
  encoding: BufferEncoding;
  /** The test files to run, where the suite can be held to some. */
  files?: readonly string[];
  signal: AbortSignal;
}

/** The suite rebuilds before each run where it has to, and keeps Python from using old bytecode. */
export function benchOf(suite: Suite, place: TreeCopy, { file, encoding, files, signal }: BenchOptions): Bench {
  return async (text, timeoutMs) => {
    await place.writeFile(file, Buffer.from(text, encoding));
    const run = await suite.run(place, { timeoutMs, signal, files });
    if (run.runners.length > 0 || suite.runners.length > 0 || run.buildFailed) return run;
    // An unknown command counts as one test.
    const status = run.exitCode === 0 ? 'passed' : 'failed';
    return { ...run, tests: [{ id: 'the test command', name: 'the test command', status, message: run.output }] };
  };
}

export function idsWith(run: SuiteRun | undefined, ...statuses: TestResult['status'][]): Set<string> {
  return new Set(run?.tests.filter(({ status }) => statuses.includes(status)).map(({ id }) => id));
}
