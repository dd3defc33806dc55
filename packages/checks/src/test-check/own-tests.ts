import path from 'node:path';
import { buildsByModificationTime, isTestFile, type TestResult, type WatchedLines } from '@signoff/ecosystems';
import type { Tree } from '@signoff/workspace';
import type { Change } from '../change/change.js';
import { linesToWatch } from '../coverage/changed-lines.js';
import { idsWith, type SuiteRun } from '../suites/results.js';
import type { Baseline } from './baseline.js';
import { inRevision, runSuite, type PassingRevision, type RevisionContext } from './context.js';
import { failedTests, failureOf, type PassCriteria, type RunFailure } from './run-failure.js';

const SLOW_SUITE_MS = 20_000;

export interface JudgedRun {
  run: SuiteRun;
  failure?: RunFailure;
  /** Tests that failed, then passed with nothing changed. */
  flaky: TestResult[];
}

type OwnTests = Pick<PassingRevision, 'change' | 'suite' | 'criteria'>;

const passingRuns = new WeakMap<Change, Pick<PassingRevision, 'suite' | 'run'>>();

/** The test check's passing run of a change, for checks that come after it. Undefined if this process has seen none. */
export function sharedTestRun(change: Change): Pick<PassingRevision, 'suite' | 'run'> | undefined {
  return passingRuns.get(change);
}

/** Runs the revision's own tests. Of a slow suite, the likely failures go first, and the rest only if they pass. */
export async function runOwnTests(context: RevisionContext, { change, suite, criteria }: OwnTests): Promise<JudgedRun> {
  const { baseline } = context;
  const failedAtStart = idsWith(baseline, 'failed');
  const mayBeFlaky = (test: TestResult): boolean => !failedAtStart.has(test.id);

  const judged = await inRevision(context, async (tree): Promise<JudgedRun> => {
    const runFiles = (files?: string[], watched?: WatchedLines): Promise<JudgedRun> =>
      runWithRetry(
        (isRetry) => runSuite(context, suite, tree, { files, measure: isRetry ? undefined : watched }),
        criteria,
        mayBeFlaky,
      );
    const runAll = async (): Promise<JudgedRun> => runFiles(undefined, await linesToWatch(change));

    await markAsModified(tree, change);
    const likely = suite.selects ? filesToRunFirst(baseline, change) : [];
    if (likely.length === 0) return runAll();

    const first = await runFiles(likely);
    const { run, failure } = first;
    if (failure && (failedTests(run, criteria).length > 0 || run.timedOut || run.buildFailed)) {
      const details = `${failure.details}\n\nThe rest of the suite runs once these pass.`;
      return { ...first, failure: { ...failure, details } };
    }
    const all = await runAll();
    return { ...all, flaky: [...first.flaky, ...all.flaky] };
  });

  if (judged.failure) passingRuns.delete(change);
  else passingRuns.set(change, { suite, run: judged.run });
  return judged;
}

/**
 * Runs once more if every failed test may be flaky. The same tests run again in full, because one that fails only
 * after others would pass on its own.
 */
export async function runWithRetry(
  runOnce: (isRetry: boolean) => Promise<SuiteRun>,
  criteria: PassCriteria,
  mayBeFlaky: (test: TestResult) => boolean,
): Promise<JudgedRun> {
  const run = await runOnce(false);
  const first = { run, failure: failureOf(run, criteria), flaky: [] };
  const failed = failedTests(run, criteria);
  const isWorthRetry = failed.length > 0 && !run.timedOut && failed.every((test) => !test.broken && mayBeFlaky(test));
  // Measuring can upset a tool or a test that looks closely at its own process, so the second run is not measured.
  const mayBeOurDoing =
    first.failure && run.linesRun?.size && run.runners.length > 0 && !run.timedOut && failed.every(mayBeFlaky);
  if (!isWorthRetry && !mayBeOurDoing) return first;

  const again = { ...(await runOnce(true)), linesRun: run.linesRun };
  const passed = idsWith(again, 'passed');
  const flaky = failed.filter((test) => passed.has(test.id));
  const failure = failureOf(again, criteria);
  return flaky.length > 0 || !failure ? { run: again, failure, flaky } : first;
}

/** `mv` and `cp -p` can set a file's time back, which would hide the change from some build tools. */
async function markAsModified(tree: Tree, change: Change): Promise<void> {
  const files = change.files.map((file) => file.path).filter(buildsByModificationTime);
  if (files.length > 0) await tree.exec(['touch', '-c', '--', ...files], { timeoutMs: 60_000 });
}

/** Empty unless the suite is slow and at most half of its files are likely to fail. */
function filesToRunFirst(baseline: Baseline, change: Change): string[] {
  if (baseline.durationMs <= SLOW_SUITE_MS) return [];
  const likely = affectedTestFiles(baseline, change);
  const allFiles = new Set(baseline.tests.map((test) => test.file));
  return likely.length * 2 <= allFiles.size ? likely : [];
}

/** The test files that failed at the start, that changed, or that are named after a changed file. */
export function affectedTestFiles(baseline: Baseline, change: Change): string[] {
  const changed = change.files.filter((file) => file.kind !== 'deleted').map((file) => file.path);
  const stems = changed
    .map((file) => path.posix.parse(file).name.replace(/^_+/, '').toLowerCase())
    .filter((stem) => stem.length > 2);
  const isNamedAfterChange = (file = ''): boolean => {
    const name = path.posix.basename(file).toLowerCase();
    return stems.some((stem) => name.includes(stem));
  };
  const affected = baseline.tests.filter((test) => test.status === 'failed' || isNamedAfterChange(test.file));
  return [...new Set([...affected.flatMap((test) => test.file ?? []), ...changed.filter(isTestFile)])];
}
