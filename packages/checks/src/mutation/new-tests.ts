// Puts new tests to bugs in one file, giving them no credit for what the old tests catch.
import { type CheckResult, clip, oneLine } from '@signoff/core';
import { type TestResult, statementsByLine } from '@signoff/ecosystems';
import { lineWasRun } from '../coverage/changed-lines.js';
import { type SuiteRun, idsWith } from '../suites/results.js';
import {
  type Fault,
  type Planting,
  type RunTests,
  type SourceFile,
  UNCHANGED,
  failuresIn,
  faultStatus,
  preparePlanting,
  whileThereIsTime,
} from './planting.js';

export interface NewTestsInput {
  source: SourceFile;
  faults: readonly Fault[];
  /** The tests as they are now. */
  now: RunTests;
  /** The tests as they were, when some of those run along with the new ones. */
  old?: RunTests;
  maxSeconds: number;
}

/**
 * `crashed` is a kill that took no assertion: an error or a hang. An `unjudged` mutant did not build or load,
 * or old tests hang on it, so it says nothing of the new tests.
 */
export type MutantStatus = 'killed' | 'crashed' | 'survived' | 'unjudged';

export interface MutationOutcome {
  results: { fault: Fault; status: MutantStatus }[];
  /** Tests that fail when only the file's text changes. */
  textReaders: string[];
  /** The file's lines that hold a statement, where it could be measured which of them run. */
  lines?: { total: number; missed: number[] };
}

const NO_TESTS = { tests: [] };

const failure = (summary: string, details: string): CheckResult => ({ status: 'fail', summary, details, score: 0 });

const isCrash = ({ message = '' }: TestResult): boolean =>
  /\w(Error|Exception)\b/.test(message) && !/assert|\bexpect|\braises\b/i.test(message);

/** Why the tests did not pass on the unchanged file. Old tests that failed before are another check's business. */
function flakiness(run: SuiteRun, before: SuiteRun | undefined): CheckResult | undefined {
  const excused = idsWith(before ?? NO_TESTS, 'failed', 'unrun');
  const failed = run.tests.filter(({ id, status }) => /failed|unrun/.test(status) && !excused.has(id));
  if (failed.length === 0 && run.complete && !run.timedOut && idsWith(run, 'passed').size > 0) return undefined;
  const told = failed.slice(0, 5).map(({ id, message = '' }) => `${id}\n${clip(message, 1000)}`);
  return failure(
    'The new tests do not pass three times running',
    'The new tests passed once, but not when they were run again, by themselves, on the same code. ' +
      'They must not depend on chance, time, other tests or what an earlier run left behind.\n\n' +
      (told.join('\n\n') || (run.timedOut ? 'They timed out.' : `No test passed:\n${clip(run.output, 2000)}`)),
  );
}

async function linesOf({ path, text }: SourceFile, { linesRun }: SuiteRun): Promise<MutationOutcome['lines']> {
  const result = linesRun?.get(path);
  if (!result) return undefined;
  const wasRun = result === 'not loaded' ? () => false : result;
  const starts = [...(await statementsByLine(path, text))].filter(([line, [first]]) => first?.line === line);
  const missed = starts.filter(([, statements]) => lineWasRun(statements, wasRun) === false).map(([line]) => line);
  return starts.length > 0 ? { total: starts.length, missed: missed.sort((a, b) => a - b) } : undefined;
}

async function statusOf(
  fault: Fault,
  { now, old }: NewTestsInput,
  planting: Planting,
  oldIds: ReadonlySet<string>,
): Promise<MutantStatus> {
  const planted = planting.plant(fault);
  const limit = { timeoutMs: planting.options.timeoutMs };
  const run = await now(planted, limit);
  const status = faultStatus(run, planting.trusted);
  if (status !== 'caught') return status;
  if (run.timedOut) return (await old?.(planted, limit))?.timedOut ? 'unjudged' : 'crashed';

  const noticed = failuresIn(run, planting.trusted);
  const kill = noticed.every(isCrash) ? 'crashed' : 'killed';
  if (noticed.some(({ id }) => !oldIds.has(id))) return kill;
  // An old test counts only if it has been changed to catch what it missed.
  const missed = idsWith((await old?.(planted, limit)) ?? NO_TESTS, 'passed');
  return noticed.some(({ id }) => missed.has(id)) ? kill : 'survived';
}

/** Runs the tests again, then on each mutant. Returns a failed result when they are not fit to judge any. */
export async function tryNewTests(input: NewTestsInput): Promise<MutationOutcome | CheckResult> {
  const { source, faults, now, old, maxSeconds } = input;
  const before = await old?.(UNCHANGED);
  // The test check has made the first run.
  const second = await now(UNCHANGED, { measure: new Map([[source.path, []]]) });
  const unsteady = flakiness(second, before) ?? flakiness(await now(UNCHANGED), before);
  if (unsteady) return unsteady;
  const lines = await linesOf(source, second);
  if (faults.length === 0) return { results: [], textReaders: [], lines };

  const planting = await preparePlanting(faults, now);
  const { trusted } = planting;
  const textReaders = [...idsWith(second, 'passed')].filter((id) => !trusted.has(id));
  const oldIds = idsWith(before ?? NO_TESTS, 'passed', 'failed', 'unrun');
  const results: MutationOutcome['results'] = [];
  for (const fault of whileThereIsTime(trusted.size > 0 ? faults : [], maxSeconds)) {
    results.push({ fault, status: await statusOf(fault, input, planting, oldIds) });
  }

  // Tests that have begun to fail by themselves would have killed every mutant since.
  const unsteadyAtEnd = flakiness(await now(UNCHANGED), before);
  if (unsteadyAtEnd) return unsteadyAtEnd;
  if (trusted.size > 0) return { results, textReaders, lines };
  return failure(
    "The new tests fail when only the source's text changes",
    `The tests fail on a copy of ${source.path} that is worded differently and does the same. Call the code and assert on ` +
      `what it does; do not read or hash its source.\n${oneLine(textReaders.join(', '), 1000)}`,
  );
}
