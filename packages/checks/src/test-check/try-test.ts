// Runs one new test file with the project's own runner, in a throwaway copy.
import { posix } from 'node:path';
import { type TestFile, type TrialOptions, type TrialResult, clip, plural } from '@signoff/core';
import { type TestResult, isTestFile } from '@signoff/ecosystems';
import { openSuite } from '../suites/index.js';
import { type SuiteRun, withStatus } from '../suites/results.js';
import { type TestCheckContext, runSuite } from './context.js';
import type { Baseline } from './results/baseline.js';
import { describeFailedTests, withoutForeignFrames } from './results/describe-run.js';

interface TrialContext extends TestCheckContext {
  baseline?: Baseline;
}

const MAX_OUTPUT_LENGTH = 3000;

function checkPath(path: string): void {
  if (posix.isAbsolute(path) || path.startsWith('../')) {
    throw new Error(`${path} is outside the repository. Give a path relative to it.`);
  }
  if (!isTestFile(path))
    throw new Error(`${path} is not named like a test file. Name it as the project names its own.`);
}

/** Where the runner names no files, the new tests are those that a run without the file lacks. */
async function testsOf(path: string, run: SuiteRun, runWithout: () => Promise<SuiteRun>): Promise<TestResult[]> {
  const named = run.tests.filter(({ file }) => file === path);
  const unnamed = run.tests.filter(({ file }) => !file);
  if (named.length > 0 || unnamed.length === 0) return named;
  const others = new Set((await runWithout()).tests.map(({ id }) => id));
  return unnamed.filter(({ id }) => !others.has(id));
}

function resultOf(run: SuiteRun, tests: readonly TestResult[]): TrialResult {
  const [failed, passed] = [withStatus(tests, 'failed'), withStatus(tests, 'passed')];
  const loaded = failed.filter(({ broken }) => !broken);
  if (loaded.length > 0) return { status: 'failed', details: describeFailedTests(loaded) };

  const output = clip(withoutForeignFrames(failed[0]?.message ?? run.output), MAX_OUTPUT_LENGTH);
  const none = (reason: string): TrialResult => ({ status: 'no_result', details: `${reason}\n${output}`.trim() });
  if (run.timedOut)
    return none('It did not end in time. To show an endless loop, give the test a time limit of its own.');
  if (run.buildFailed || failed.length > 0) return none('It did not load.');
  if (passed.length > 0) return { status: 'passed', details: `${plural(passed.length, 'test')} passed.` };
  if (run.runners.length === 0) return none('The test command reported no single tests, so nothing can be proved.');
  return none('No test in it ran. Check that it builds, and that the runner looks for tests under this name.');
}

export async function tryTest(
  context: TrialContext,
  file: TestFile,
  { source, again }: TrialOptions,
): Promise<TrialResult> {
  const { workspace, options, revision, base } = context;
  const path = posix.normalize(file.path);
  checkPath(path);
  // The change may have brought the project's first tests, so the old source is tested as the new one is.
  const suite = await openSuite(workspace, options, revision);
  return workspace.inVersion(source === 'new' ? revision : base, async (copy) => {
    if (!again && (await copy.readFile(path)))
      throw new Error(`${path} exists, and cannot be replaced. Use a new name.`);
    await copy.writeFile(path, file.content);
    // A linter that goes first would stop the run over the file's style.
    const runOptions = { files: [path], skipLinters: true };
    let run = await runSuite(context, suite, copy, runOptions);
    // The test command may name its files one by one.
    if (suite.selects && !run.timedOut && !run.buildFailed && !run.tests.some((test) => test.file === path)) {
      run = await runSuite(context, suite, copy, { ...runOptions, extraFile: path });
    }
    const runWithout = async (): Promise<SuiteRun> => {
      await copy.writeFile(path, null);
      return runSuite(context, suite, copy, { skipLinters: true });
    };
    return resultOf(run, await testsOf(path, run, runWithout));
  });
}
