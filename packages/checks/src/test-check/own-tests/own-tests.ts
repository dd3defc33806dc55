import { SetupError } from '@signoff/core';
import { buildsByModificationTime, type TestResult } from '@signoff/ecosystems';
import type { LooseFile, Tree } from '@signoff/workspace';
import type { Change } from '../../change/change.js';
import { linesToWatch } from '../../coverage/changed-lines.js';
import { idsWith, type SuiteRun } from '../../suites/results.js';
import { openSuite, type Suite } from '../../suites/suite.js';
import { inRevision, type JudgedRevision, type RevisionContext, runSuite, type TestCheckContext } from '../context.js';
import { affectedTestFiles } from '../results/affected-tests.js';
import type { Baseline } from '../results/baseline.js';
import { type JudgedRun, judgeWithRetry } from '../results/retry.js';
import { failedTests } from '../results/run-failure.js';

const SLOW_SUITE_MS = 20_000;

export interface OwnTests extends JudgedRun {
  /** What lay in the user's folder, beside the revision, before they ran. */
  looseFiles: LooseFile[];
}

/** Detects the suite again, for the sake of new test files, but does not let a change swap it for another. */
export async function suiteOfRevision(
  context: TestCheckContext & Partial<RevisionContext>,
  original: Suite,
): Promise<Suite> {
  const { workspace, options, revision, baseline } = context;
  try {
    const suite = await openSuite(workspace, { ...options, build: original.build }, revision);
    const isSame = suite.command === original.command || suite.runners.join() === original.runners.join();
    return isSame || baseline?.hadTests === false ? suite : original;
  } catch (error) {
    if (error instanceof SetupError) return original;
    throw error;
  }
}

/** Runs the revision's own tests. Of a slow suite, the likely failures go first, and the rest only if they pass. */
export async function runOwnTests(judged: JudgedRevision): Promise<OwnTests> {
  const { workspace, revision, headStarts, baseline, change, suite, criteria } = judged;
  const headStart = headStarts.get(revision);
  headStarts.clear();
  if (headStart?.command === suite.command) {
    return { ...(await judgeRun(judged, headStart.run, headStart.looseFiles)), looseFiles: headStart.looseFiles };
  }

  // This also waits for any copy of the folder that is being made, which must not get what the tests write.
  const looseFiles = await workspace.looseFiles();
  const likely = suite.selects ? filesToRunFirst(baseline, change) : [];
  const flaky: TestResult[] = [];
  if (likely.length > 0) {
    const run = await inRevision(judged, (tree) => runSuite(judged, suite, tree, { files: likely }));
    const first = await judgeRun(judged, run, looseFiles, likely);
    if (first.failure && (failedTests(first.run, criteria).length > 0 || run.timedOut || run.buildFailed)) {
      const details = `${first.failure.details}\n\nThe rest of the suite runs once these pass.`;
      return { ...first, failure: { ...first.failure, details }, looseFiles };
    }
    flaky.push(...first.flaky);
  }
  const all = await judgeRun(
    judged,
    await inRevision(judged, (tree) => runWholeSuite(judged, judged, tree)),
    looseFiles,
  );
  return { ...all, flaky: [...flaky, ...all.flaky], looseFiles };
}

/** The one run in which the changed lines are measured. */
export async function runWholeSuite(
  context: TestCheckContext,
  { change, suite }: Pick<JudgedRevision, 'change' | 'suite'>,
  tree: Tree,
): Promise<SuiteRun> {
  await markAsModified(tree, change);
  return runSuite(context, suite, tree, { measure: await linesToWatch(change) });
}

/** `files` are those that the run was held to. */
function judgeRun(
  judged: JudgedRevision,
  run: SuiteRun,
  looseBefore: readonly LooseFile[],
  files?: string[],
): Promise<JudgedRun> {
  const { workspace, revision, baseline, suite, criteria, emit } = judged;
  const failedAtStart = idsWith(baseline, 'failed');
  const wasThere = new Set(looseBefore.map(({ path }) => path));
  const isLeftover = ({ path, kind }: LooseFile): boolean => kind === 'written' || !wasThere.has(path);

  // A test that fails on every clean checkout may well pass among the leftovers of that failure.
  async function runAgain(only = files): Promise<SuiteRun> {
    emit({ type: 'progress', message: 'Running the tests that failed once more' });
    const without = (await workspace.looseFiles()).filter(isLeftover).map(({ path }) => path);
    const runIn = (tree: Tree): Promise<SuiteRun> => runSuite(judged, suite, tree, { files: only });
    return without.length > 0 ? workspace.inVersion(revision, runIn, { without }) : inRevision(judged, runIn);
  }
  return judgeWithRetry(run, { suite, criteria, runAgain, mayBeFlaky: ({ id }) => !failedAtStart.has(id) });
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
