import type { TreeCopy } from '@signoff/workspace';
import type { Suite, SuiteRun, TestResult } from '../suites/index.js';

/** Runs the tests in a throwaway version, with `text` as the file under test. */
export type RunWithSource = (text: string, timeoutMs: number) => Promise<SuiteRun>;

interface RunWithSourceOptions {
  file: string;
  encoding: BufferEncoding;
  /** The test files to run, where the suite can be held to some. */
  files?: readonly string[];
  signal: AbortSignal;
}

export function runWithSource(suite: Suite, tree: TreeCopy, options: RunWithSourceOptions): RunWithSource {
  const { file, encoding, files, signal } = options;
  return async (text, timeoutMs) => {
    await tree.writeFile(file, Buffer.from(text, encoding));
    const run = await suite.run(tree, { timeoutMs, signal, files });
    if (run.runners.length > 0 || suite.runners.length > 0 || run.buildFailed) return run;
    // An unknown command counts as one test.
    const status = run.exitCode === 0 ? 'passed' : 'failed';
    return { ...run, tests: [{ id: 'the test command', name: 'the test command', status, message: run.output }] };
  };
}

export function idsWith(run: SuiteRun | undefined, ...statuses: TestResult['status'][]): Set<string> {
  return new Set(run?.tests.filter(({ status }) => statuses.includes(status)).map(({ id }) => id));
}
