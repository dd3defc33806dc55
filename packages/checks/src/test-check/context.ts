import { mapStrings, redactor, type CheckContext, type Revision } from '@signoff/core';
import { isSlowToBuild, isTestSupport } from '@signoff/ecosystems';
import type { LooseFile, Tree, TreeCopy, Workspace } from '@signoff/workspace';
import { type Change, type ChangedFile, authorsPart } from '../change/change.js';
import { type RunTests, testsIn } from '../mutation/planting.js';
import type { RunOptions, Suite, SuiteOptions } from '../suites/index.js';
import type { SuiteRun } from '../suites/results.js';
import type { Baseline } from './results/baseline.js';
import type { PassCriteria } from './results/run-failure.js';
import type { TestChange } from './test-changes/test-changes.js';

const MINUTE_MS = 60_000;

export interface TestCheckOptions extends SuiteOptions {
  /** For one run of the suite. By default it follows from the time taken at the start. */
  timeoutSeconds?: number;
  /** Lets the tests that failed at the start go on failing. */
  allowFailing?: boolean;
  /** Globs of the test files and test ids that may change. */
  allowTestChanges?: readonly string[];
  /** Globs of the source files that are accepted though they look as if they game the tests. */
  allowSuspicious?: readonly string[];
  /** The share of the changed lines that the tests must run, from 0 to 1. */
  minCovered?: number;
  /** Plants bugs in the changed lines that the tests run, and names those that no test catches. */
  mutate?: boolean;
  /** The share of those bugs that the tests must catch, from 0 to 1. It needs `mutate`. */
  minKilled?: number;
  /** A folder outside the workspace in which to remember runs of the suite, so that a known baseline costs none. */
  baselines?: string;
}

/** One call of the check. */
export interface TestCheckContext extends Pick<
  CheckContext,
  'base' | 'revision' | 'current' | 'upcoming' | 'usersFiles' | 'summary' | 'signal' | 'emit'
> {
  workspace: Workspace;
  options: TestCheckOptions;
  /** Passed from the call that makes the baseline to the next one. */
  headStarts: Map<Revision, HeadStart>;
}

/** A revision's own tests, run beside the baseline. */
export interface HeadStart {
  command: string;
  looseFiles: LooseFile[];
  run: SuiteRun;
}

/** A call that judges a revision against the start. */
export interface RevisionContext extends TestCheckContext {
  baseline: Baseline;
}

/** What is known of a revision before any test has run. */
export interface JudgedRevision extends RevisionContext {
  change: Change;
  /** The part of the change that decides what the tests check. */
  testChanges: readonly TestChange[];
  /** How the project was tested at the start. */
  originalSuite: Suite;
  /** How the revision is tested. */
  suite: Suite;
  criteria: PassCriteria;
}

/** What is known of a revision once its own tests have passed. The later steps work from this. */
export interface PassingRevision extends JudgedRevision {
  /** The revision's own tests. */
  run: SuiteRun;
  /** What lay in the user's folder, beside the revision, before they ran. */
  looseFiles: readonly LooseFile[];
}

/** The changed files that hold code under test. */
export function changedSource({ change, testChanges, usersFiles }: PassingRevision): ChangedFile[] {
  const onlyForTests = new Set(testChanges.filter(({ role }) => role !== 'inline').map(({ path }) => path));
  const isNewTestData = ({ path, kind }: ChangedFile): boolean => kind === 'added' && isTestSupport(path);
  return authorsPart(change, usersFiles).files.filter((file) => !onlyForTests.has(file.path) && !isNewTestData(file));
}

/** Lends the revision that is being judged: the user's folder if that holds it, and otherwise a throwaway copy. */
export function inRevision<T>(context: TestCheckContext, use: (tree: Tree) => Promise<T>): Promise<T> {
  const { workspace, revision, current } = context;
  return current ? use(workspace) : workspace.inVersion(revision, use);
}

/** Runs a suite within the check's time limit, and keeps secrets out of what it reports. */
export async function runSuite(
  context: TestCheckContext & { baseline?: Baseline },
  suite: Suite,
  tree: Tree,
  options: Partial<RunOptions> = {},
): Promise<SuiteRun> {
  const { workspace, signal } = context;
  const timeoutMs = timeLimitMs(context.options, suite, context.baseline);
  const { linesRun, ...run } = await suite.run(tree, { timeoutMs, signal, ...options });
  // Before anything is cut short or stored: half a secret would no longer be recognised.
  return { ...mapStrings(run, redactor(workspace.secrets())), linesRun };
}

/** For planting bugs in `copy`. What the tests print there is never shown. */
export function testsInCopy(context: RevisionContext, suite: Suite, copy: TreeCopy): RunTests {
  const { options, baseline, signal } = context;
  return testsIn(copy, suite, { timeoutMs: timeLimitMs(options, suite, baseline), signal });
}

export function timeLimitMs(
  { timeoutSeconds }: TestCheckOptions,
  suite: Suite,
  baseline?: Pick<Baseline, 'durationMs' | 'whole' | 'hadTests'>,
): number {
  if (timeoutSeconds !== undefined) return timeoutSeconds * 1000;
  if (!baseline) return 10 * MINUTE_MS;
  const forTests = 5 * baseline.durationMs;
  // The start may have had a warm build, and another version of the tree may not.
  if (suite.runners.some(isSlowToBuild)) return 10 * MINUTE_MS + forTests;
  if (baseline.whole && baseline.hadTests) return MINUTE_MS + forTests;
  // A start that never reached its tests says little about how long they take.
  return Math.min(10 * MINUTE_MS, 5 * MINUTE_MS + forTests);
}
