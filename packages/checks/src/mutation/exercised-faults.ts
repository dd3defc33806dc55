// Chooses the bugs that are most likely to tell two versions of some tests apart.
import path from 'node:path';
import { type LinesRun, type Statement, type WasRun, statementsByLine } from '@signoff/ecosystems';
import { mutantsOf, takeInTurn } from './mutants.js';
import { type Fault, canMutate, sourceFile } from './planting.js';

const MAX_FAULTS = 16;
const MAX_FILES = 40;

export interface Exercise {
  /** The source files that could hold a bug. */
  paths: readonly string[];
  read: (path: string) => Promise<Buffer | undefined>;
  /** What the old tests ran, and what the new ones did. */
  before?: LinesRun;
  after?: LinesRun;
  /** The words of the test code that was rewritten. */
  words: ReadonlySet<string>;
  /** The paths and the text of the old test files, as one. */
  testText: string;
}

/** The name by which code refers to a file. */
export function moduleName(file: string): string {
  const { dir, base } = path.posix.parse(file);
  const [stem = ''] = base.split('.').filter(Boolean);
  return /^(index|__init__)$/.test(stem) && dir ? path.posix.basename(dir) : stem;
}

/** The innermost statement that the fault is in, as far as its line shows. */
function statementOf({ source, start, line }: Fault, byLine: Map<number, Statement[]>): Statement | undefined {
  const column = start - (source.text.lastIndexOf('\n', start - 1) + 1);
  const statements = byLine.get(line) ?? [];
  return statements.findLast((statement) => statement.column <= column) ?? statements[0];
}

/** Undefined where that is not known. */
function ran(result: WasRun | 'not loaded' | undefined, statement: Statement | undefined): boolean | undefined {
  return result === 'not loaded' ? false : statement && result?.(statement);
}

interface Candidate extends Fault {
  /** Only the old tests run it. */
  isAbandoned: boolean;
}

async function candidatesIn(file: string, { read, before, after }: Exercise): Promise<Candidate[]> {
  const content = await read(file);
  if (!canMutate(file, content)) return [];
  const source = sourceFile(file, content);
  const byLine = await statementsByLine(file, source.text);
  const isMeasured = before?.has(file) === true;
  const mutants = await mutantsOf(file, source.text, { subtle: true });
  return mutants.flatMap((mutant) => {
    const fault = { ...mutant, source };
    const statement = statementOf(fault, byLine);
    const ranBefore = ran(before?.get(file), statement);
    // Outside functions, a language may have no statements to measure.
    if (ranBefore === false || (isMeasured && ranBefore === undefined && fault.functionName !== undefined)) return [];
    return { ...fault, isAbandoned: ranBefore === true && ran(after?.get(file), statement) === false };
  });
}

/** A fault from each function in turn. In each, a slightly wrong result comes first: loose tests miss that. */
function spread(faults: readonly Fault[]): Fault[] {
  const byFunction = new Map<string, Fault[]>();
  for (const fault of faults) {
    const key = `${fault.source.path} ${fault.functionName}`;
    byFunction.set(key, [...(byFunction.get(key) ?? []), fault]);
  }
  const alternate = (group: Fault[]): Fault[] =>
    takeInTurn([group.filter(({ isSubtle }) => isSubtle), group.filter(({ isSubtle }) => !isSubtle)]);
  return takeInTurn([...byFunction.values()].map(alternate));
}

/** Bugs in code that the old tests run: where the new ones no longer go, in what the rewritten ones name, and elsewhere. */
export async function exercisedFaults(exercise: Exercise): Promise<Fault[]> {
  const { paths, before, words, testText } = exercise;
  const isNamed = (file: string): boolean => testText.includes(moduleName(file));
  const loaded = paths.filter((file) => (before?.has(file) ? before.get(file) !== 'not loaded' : isNamed(file)));
  const namedFirst = loaded.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  const candidates: Candidate[] = [];
  for (const file of namedFirst.slice(0, MAX_FILES)) candidates.push(...(await candidatesIn(file, exercise)));

  const inFunctions = candidates.filter(({ functionName }) => functionName !== undefined);
  const abandoned = spread(candidates.filter(({ isAbandoned }) => isAbandoned));
  const named = spread(inFunctions.filter(({ functionName = '' }) => words.has(functionName)));
  const likeliest = new Set(takeInTurn([abandoned, named, spread(inFunctions)]));
  return [...new Set([...likeliest, ...candidates])].slice(0, MAX_FAULTS);
}
