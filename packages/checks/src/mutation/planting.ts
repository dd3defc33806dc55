// Plants one bug at a time in a throwaway copy, and sees which tests notice.
import { isUtf8 } from 'node:buffer';
import { oneLine } from '@signoff/core';
import type { Mutant, TestResult } from '@signoff/ecosystems';
import type { TreeCopy } from '@signoff/workspace';
import type { RunOptions, Suite } from '../suites/index.js';
import { type SuiteRun, idsWith } from '../suites/results.js';
import { choiceWriter, mutationsFor, plainWriter } from './mutants.js';

export const MAX_FILE_KB = 500;
const SLOWDOWN = 5;
const MIN_LIMIT_MS = 10_000;
/** However slow the tests, a verdict needs a few mutants. */
const MIN_TRIED = 3;

export interface SourceFile {
  path: string;
  text: string;
  /** Latin-1 keeps every byte of a file that is not UTF-8. */
  encoding: 'utf8' | 'latin1';
}

/** A mutant with its file. */
export interface Fault extends Mutant {
  source: SourceFile;
}

export function sourceFile(path: string, content: Buffer): SourceFile {
  const encoding = isUtf8(content) ? 'utf8' : 'latin1';
  return { path, text: content.toString(encoding), encoding };
}

export function canMutate(path: string, content: Buffer | undefined): content is Buffer {
  return content !== undefined && content.length <= MAX_FILE_KB * 1024 && mutationsFor(path) !== undefined;
}

/** As in ``calc.py:6: `a - b` became `a + b` ``. */
export function describeFault({ source, line, before, after, effect }: Fault): string {
  const isRemoval = after === mutationsFor(source.path)?.emptyStatement;
  const change = effect ?? (isRemoval ? 'was removed' : `became \`${oneLine(after, 120)}\``);
  return `${source.path}:${line}: \`${oneLine(before, 120)}\` ${change}`;
}

/** Source files to write for one run, with the text that each is to have. */
export type Rewrites = ReadonlyMap<SourceFile, string>;

/** Runs some tests in a throwaway copy, with some source rewritten for that run alone. */
export type RunTests = (rewrites: Rewrites, options?: Partial<RunOptions>) => Promise<SuiteRun>;

export const UNCHANGED: Rewrites = new Map();

/** A command that writes no report counts as one test. */
function withTests(run: SuiteRun, suite: Suite): SuiteRun {
  if (run.runners.length > 0 || suite.runners.length > 0 || run.buildFailed) return run;
  const status = run.exitCode === 0 ? 'passed' : 'failed';
  return { ...run, tests: [{ id: 'the test command', name: 'the test command', status, message: run.output }] };
}

export function testsIn(copy: TreeCopy, suite: Suite, defaults: RunOptions): RunTests {
  const write = ({ path, encoding }: SourceFile, text: string): Promise<void> =>
    copy.writeFile(path, Buffer.from(text, encoding));
  return async (rewrites, options) => {
    for (const [source, text] of rewrites) await write(source, text);
    const run = await suite.run(copy, { ...defaults, ...options, skipLinters: true });
    for (const source of rewrites.keys()) await write(source, source.text);
    return withTests(run, suite);
  };
}

/** How to put some faults to some tests. */
export interface Planting {
  /** The source with one fault in it. */
  plant: (fault: Fault) => Rewrites;
  /** The tests that pass on source that is worded as the faults are, and does as the original does. */
  trusted: ReadonlySet<string>;
  /** For a run on a fault: a time limit that only a hang reaches, and a stop at the first failure if none is expected. */
  options: Pick<RunOptions, 'timeoutMs' | 'bail'>;
}

/** Runs the tests on a decoy, so that a test that reads or hashes the source earns nothing. */
export async function preparePlanting(faults: readonly Fault[], runTests: RunTests): Promise<Planting> {
  const sources = [...new Set(faults.map(({ source }) => source))];
  async function tryWriter(writerFor: typeof choiceWriter): Promise<{ planting: Planting; testsRan: boolean }> {
    const faultsIn = (source: SourceFile): Fault[] => faults.filter((fault) => fault.source === source);
    const writers = new Map(sources.map((source) => [source, writerFor(source.path, source.text, faultsIn(source))]));
    const decoy = await runTests(new Map([...writers].map(([source, writer]) => [source, writer.decoy])));
    const planting: Planting = {
      plant: (fault) => new Map([[fault.source, writers.get(fault.source)?.mutated(fault) ?? fault.source.text]]),
      trusted: idsWith(decoy, 'passed'),
      options: { timeoutMs: Math.max(MIN_LIMIT_MS, SLOWDOWN * decoy.durationMs), bail: decoy.exitCode === 0 },
    };
    return { planting, testsRan: decoy.tests.some(didLoad) };
  }
  const withChoices = await tryWriter(choiceWriter);
  return (withChoices.testsRan ? withChoices : await tryWriter(plainWriter)).planting;
}

/** A file of bare assertions is one test, and fails as a whole. */
function didLoad({ broken, message = '' }: TestResult): boolean {
  return !broken || message.includes('AssertionError');
}

/** The trusted tests that failed. */
export function failuresIn(run: SuiteRun, trusted: ReadonlySet<string>): TestResult[] {
  return run.tests.filter((test) => test.status === 'failed' && trusted.has(test.id) && didLoad(test));
}

/** An `unjudged` fault kept the code from building or loading, so it says nothing of the tests. */
export type FaultStatus = 'caught' | 'survived' | 'unjudged';

export function faultStatus(run: SuiteRun, trusted: ReadonlySet<string>): FaultStatus {
  if (run.buildFailed) return 'unjudged';
  if (run.timedOut || failuresIn(run, trusted).length > 0) return 'caught';
  // A test that skips itself when the result is wrong has not caught anything.
  const content = idsWith(run, 'passed', 'skipped');
  return trusted.size > 0 && [...trusted].every((id) => content.has(id)) ? 'survived' : 'unjudged';
}

/** The faults, for as long as there is time to begin another. */
export function* whileThereIsTime(faults: readonly Fault[], seconds: number): Generator<Fault> {
  const deadline = performance.now() + seconds * 1000;
  for (const [index, fault] of faults.entries()) {
    if (index >= MIN_TRIED && performance.now() > deadline) return;
    yield fault;
  }
}
