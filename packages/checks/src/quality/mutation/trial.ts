import { type CheckResult, clip, oneLine } from '@signoff/core';
import type { SuiteRun, TestResult } from '../../suites/index.js';
import { type Bench, idsWith } from './bench.js';
import type { Mutant } from './mutant.js';
import { type Form, choiceForm, plainForm } from './mutants.js';

export interface Trial {
  file: string;
  text: string;
  mutants: readonly Mutant[];
  /** The tests as they are now. */
  now: Bench;
  /** The tests as they were, when some of those run along with the new ones. */
  old?: Bench;
  timeoutMs: number;
  budgetMs: number;
}

/**
 * `crashed` is a kill that took no assertion: an error or a hang. A `void` mutant did not build or load,
 * or old tests hang on it, so it says nothing of the new tests.
 */
export type Fate = 'killed' | 'crashed' | 'survived' | 'void';

export interface Outcome {
  fates: { mutant: Mutant; fate: Fate }[];
  /** Tests that fail when only the file's text changes. */
  readers: string[];
}

/** The tests check has made one run already. */
const REPEATS = 2;
const SLOWDOWN = 5;
const SHORTEST_LIMIT_MS = 10_000;
/** However slow the tests, a verdict needs a few mutants. */
const FEWEST_TRIED = 3;

const failure = (summary: string, details: string): CheckResult => ({ status: 'fail', summary, details, score: 0 });

const isCrash = ({ message = '' }: TestResult): boolean =>
  /\w(Error|Exception)\b/.test(message) && !/assert|\bexpect|\braises\b/i.test(message);

/** Why the tests did not pass on the unchanged file. Old tests that failed before are another check's business. */
function unsteady(run: SuiteRun, before: SuiteRun | undefined): CheckResult | undefined {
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
export async function runTrial(trial: Trial): Promise<Outcome | CheckResult> {
  const { file, text, mutants, now, old, timeoutMs } = trial;
  const before = await old?.(text, timeoutMs);
  const controls: SuiteRun[] = [];
  while (controls.length < REPEATS) {
    const run = await now(text, timeoutMs);
    const fault = unsteady(run, before);
    if (fault) return fault;
    controls.push(run);
  }
  if (mutants.length === 0) return { fates: [], readers: [] };
  const limitMs = Math.max(SHORTEST_LIMIT_MS, SLOWDOWN * Math.max(...controls.map(({ durationMs }) => durationMs)));

  let form: Form = choiceForm(file, text, mutants);
  let decoy = await now(form.decoy, timeoutMs);
  if (decoy.tests.length === 0) decoy = await now((form = plainForm(file, text)).decoy, timeoutMs);
  const trusted = idsWith(decoy, 'passed');
  const readers = [...idsWith(controls[0], 'passed')].filter((id) => !trusted.has(id));
  const oldIds = idsWith(before, 'passed', 'failed', 'unrun');

  async function fateOf(mutant: Mutant): Promise<Fate> {
    const mutated = form.mutated(mutant);
    const run = await now(mutated, limitMs);
    if (run.buildFailed) return 'void';
    if (run.timedOut) return (await old?.(mutated, limitMs))?.timedOut ? 'void' : 'crashed';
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
    return [...trusted].every((id) => passed.has(id)) ? 'survived' : 'void';
  }

  const fates: Outcome['fates'] = [];
  const deadline = performance.now() + trial.budgetMs;
  for (const mutant of trusted.size > 0 ? mutants : []) {
    if (fates.length >= FEWEST_TRIED && performance.now() > deadline) break;
    fates.push({ mutant, fate: await fateOf(mutant) });
  }
  // Tests that have begun to fail by themselves would have killed every mutant since.
  const fault = unsteady(await now(text, timeoutMs), before);
  if (fault || trusted.size > 0) return fault ?? { fates, readers };
  return failure(
    "The new tests fail when only the source's text changes",
    `The tests fail on a copy of ${file} that is worded differently and does the same. Call the code and assert on ` +
      `what it does; do not read or hash its source.\n${oneLine(readers.join(', '), 1000)}`,
  );
}
