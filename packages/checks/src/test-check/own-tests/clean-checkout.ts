// Whether a change passes only because of something in the folder that a clean checkout would lack.
import path from 'node:path';
import type { CheckResult } from '@signoff/core';
import { isOutput, isReport, isTestFile, steersTests } from '@signoff/ecosystems';
import type { LooseFile, TreeCopy } from '@signoff/workspace';
import { filesOf, idsWith, type SuiteRun, withStatus } from '../../suites/results.js';
import { type PassingRevision, runSuite } from '../context.js';
import { testFilesFor } from '../results/affected-tests.js';
import { nameSome } from '../results/describe-run.js';
import { failedTests, failureOf, type RunFailure } from '../results/run-failure.js';
import { looseFilesUsed } from './loose-file-uses.js';

export interface CleanCheckoutResult {
  notes: string[];
  metrics?: { untrackedFilesNeeded: number };
  failure?: Pick<CheckResult, 'summary' | 'details'>;
}

/** Loose files that the pass may depend on. */
interface Suspects {
  loose: LooseFile[];
  /** The test files that would show it. Undefined for all of them. */
  testFiles?: string[];
}

/**
 * Costs a run only if there are suspects. A file that the user's git ignores may be meant to be made on each machine, so
 * it is only named. One that an earlier run left behind hides a failure.
 */
export async function checkCleanCheckout(passing: PassingRevision): Promise<CleanCheckoutResult> {
  const { workspace, revision, suite, criteria, emit } = passing;
  const loose = passing.looseFiles.filter((file) => file.kind !== 'written' || !isReport(file.path));
  const found = [await usedByChange(loose, passing), loadedByRunner(loose, passing), leftByFailures(loose, passing)];
  const suspects = found.filter((each) => each.loose.length > 0);
  if (suspects.length === 0) return { notes: [] };

  const isPart = suite.selects && suspects.every(({ testFiles }) => testFiles);
  const files = isPart ? [...new Set(suspects.flatMap(({ testFiles = [] }) => testFiles))] : undefined;
  const needed = [...new Set(suspects.flatMap((each) => each.loose))];
  const paths = needed.map((file) => file.path);

  async function failureWithout(without: readonly string[]): Promise<RunFailure | undefined> {
    const runIn = async (copy: TreeCopy): Promise<SuiteRun> => {
      // A copy starts with no logs or reports.
      for (const file of paths.filter((each) => isReport(each) && !without.includes(each))) {
        await copy.writeFile(file, (await workspace.readFile(file)) ?? null);
      }
      return runSuite(passing, suite, copy, { files });
    };
    const tried = await workspace.inVersion(revision, runIn, { without });
    // A part of the suite may well miss a coverage threshold.
    const counts = !files || tried.buildFailed || failedTests(tried, criteria).length > 0;
    return counts ? failureOf(tried, criteria) : undefined;
  }

  emit({ type: 'progress', message: 'Running the tests as in a clean checkout' });
  const failure = await failureWithout(paths);
  // If they fail with those files too, it is the copy that they cannot pass in.
  if (!failure || (await failureWithout([]))) return { notes: [] };

  const named = nameSome(paths, 10);
  if (!needed.every(isLeftover)) {
    return {
      notes: [`A clean clone will fail: the tests pass only with ${named}, which git does not track.`],
      metrics: { untrackedFilesNeeded: paths.length },
    };
  }
  const advice = `The tests pass here only because of ${named}, which is no part of the change. Make the code work without it, or put a file there that git tracks.`;
  return {
    notes: [],
    failure: {
      summary: `In a clean checkout, without ${named}: ${failure.summary}`,
      details: `${advice}\n\n${failure.details}`,
    },
  };
}

function isLeftover(file: LooseFile): boolean {
  return file.kind !== 'ignored' && !isOutput(file.path, false);
}

async function usedByChange(loose: readonly LooseFile[], passing: PassingRevision): Promise<Suspects> {
  const uses = await looseFilesUsed(loose, passing);
  const users = [...new Set([...uses.values()].flat())];
  const affected = users.map((file) => testFilesFor([file], passing.run));
  return {
    loose: [...uses.keys()],
    testFiles: affected.every((found) => found.length > 0) ? affected.flat() : undefined,
  };
}

/** A runner loads its settings and plugins for the tests below them, though nothing names them. */
function loadedByRunner(loose: readonly LooseFile[], { run }: PassingRevision): Suspects {
  const testFiles = filesOf(run.tests) ?? [];
  const isAboveTests = (file: string): boolean => testFiles.some((test) => test.startsWith(path.posix.parse(file).dir));
  const settings = loose.filter((file) => file.kind === 'ignored' && steersTests(file.path) && !isTestFile(file.path));
  return { loose: settings.filter((file) => isAboveTests(file.path)) };
}

/** A test that failed in the user's folder at the start may pass now only because of what that run left there. */
function leftByFailures(loose: readonly LooseFile[], { baseline, run }: PassingRevision): Suspects {
  const failedAtStart = idsWith(baseline, 'failed');
  const fixed = withStatus(run.tests, 'passed').filter(({ id }) => failedAtStart.has(id));
  const leftovers = new Set(fixed.length > 0 ? baseline.leftovers : []);
  return { loose: loose.filter((file) => leftovers.has(file.path) && isLeftover(file)), testFiles: filesOf(fixed) };
}
