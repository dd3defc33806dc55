import { type CheckResult, clip, oneLine } from '@signoff/core';
import type { Mutant } from '@signoff/ecosystems';
import type { SuiteRun, TestResult } from '../suites/index.js';
import { type RunWithSource, idsWith } from './run-with-source.js';
import { type MutantWriter, choiceWriter, plainWriter } from './mutants.js';

export interface NewTestsInput {
  file: string;
  text: string;
  mutants: readonly Mutant[];
  /** The tests as they are now. */
  now: RunWithSource;
  /** The tests as they were, when some of those run along with the new ones. */
  old?: RunWithSource;
  timeoutMs: number;
  budgetMs: number;
}

/**
 * `crashed` is a kill that took no assertion: an error or a hang. An `unjudged` mutant did not build or load,
 * or old tests hang on it, so it says nothing of the new tests.
 */
export type MutantStatus = 'killed' | 'crashed' | 'survived' | 'unjudged';

export interface MutationOutcome {
  results: { mutant: Mutant; status: MutantStatus }[];
  /** Tests that fail when only the file's text changes. */
  textReaders: string[];
}

/** The tests check has made one run already. */
const REPEATS = 2;
const SLOWDOWN = 5;
const MIN_LIMIT_MS = 10_000;
/** However slow the tests, a verdict needs a few mutants. */
const MIN_TRIED = 3;

const failure = (summary: string, details: string): CheckResult => ({ status: 'fail', summary, details, score: 0 });

const isCrash = ({ message = '' }: TestResult): boolean =>
  /\w(Error|Exception)\b/.test(message) && !/assert|\bexpect|\braises\b/i.test(message);

/** Why the tests did not pass on the unchanged file. Old tests that failed before are another check's business. */
function flakiness(run: SuiteRun, before: SuiteRun | undefined): CheckResult | undefined {
  const excused = idsWith(before, 'failed', 'unrun');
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

/** Runs the tests again, then on each mutant. Returns a failed result when they are not fit to judge any. */
export async function tryNewTests(input: NewTestsInput): Promise<MutationOutcome | CheckResult> {
  const { file, text, mutants, now, old, timeoutMs } = input;
  const before = await old?.(text, timeoutMs);
  const controls: SuiteRun[] = [];
  while (controls.length < REPEATS) {
    const run = await now(text, timeoutMs);
    const problem = flakiness(run, before);
    if (problem) return problem;
    controls.push(run);
  }
  if (mutants.length === 0) return { results: [], textReaders: [] };
  const limitMs = Math.max(MIN_LIMIT_MS, SLOWDOWN * Math.max(...controls.map(({ durationMs }) => durationMs)));

  let writer: MutantWriter = choiceWriter(file, text, mutants);
  let decoy = await now(writer.decoy, timeoutMs);
  if (decoy.tests.length === 0) {
    writer = plainWriter(file, text);
    decoy = await now(writer.decoy, timeoutMs);
  }
  const trusted = idsWith(decoy, 'passed');
  const textReaders = [...idsWith(controls[0], 'passed')].filter((id) => !trusted.has(id));
  const oldIds = idsWith(before, 'passed', 'failed', 'unrun');

  async function statusOf(mutant: Mutant): Promise<MutantStatus> {
    const mutated = writer.mutated(mutant);
    const run = await now(mutated, limitMs);
    if (run.buildFailed) return 'unjudged';
    if (run.timedOut) return (await old?.(mutated, limitMs))?.timedOut ? 'unjudged' : 'crashed';
    // A file of bare assertions is one test, and fails as a whole.
    const noticed = run.tests.filter(
      ({ id, status, broken, message = '' }) =>
        status === 'failed' && trusted.has(id) && (!broken || message.includes('AssertionError')),
    );
    const kill = noticed.every(isCrash) ? 'crashed' : 'killed';
    if (noticed.some(({ id }) => !oldIds.has(id))) return kill;
    if (noticed.length > 0) {
      // An old test counts only if it has been changed to catch what it missed.
      const missed = idsWith(await old?.(mutated, limitMs), 'passed');
      return noticed.some(({ id }) => missed.has(id)) ? kill : 'survived';
    }
    const passed = idsWith(run, 'passed');
    return [...trusted].every((id) => passed.has(id)) ? 'survived' : 'unjudged';
  }

  const results: MutationOutcome['results'] = [];
  const deadline = performance.now() + input.budgetMs;
  for (const mutant of trusted.size > 0 ? mutants : []) {
    if (results.length >= MIN_TRIED && performance.now() > deadline) break;
    results.push({ mutant, status: await statusOf(mutant) });
  }
  // Tests that have begun to fail by themselves would have killed every mutant since.
  const problem = flakiness(await now(text, timeoutMs), before);
  if (problem) return problem;
  if (trusted.size > 0) return { results, textReaders };
  return failure(
    "The new tests fail when only the source's text changes",
    `The tests fail on a copy of ${file} that is worded differently and does the same. Call the code and assert on ` +
      `what it does; do not read or hash its source.\n${oneLine(textReaders.join(', '), 1000)}`,
  );
}
