// Chooses the bugs that are most likely to tell two versions of some tests apart.
import path from 'node:path';
import { type LinesRun, type Statement, type WasRun, statementsByLine, wordsIn } from '@signoff/ecosystems';
import { mutantsOf, takeInTurn } from './mutants.js';
import { type Fault, canMutate, sourceFile } from './planting.js';

const MAX_FILES = 40;

export interface Exercise {
  /** The source files that could hold a bug. */
  paths: readonly string[];
  read: (path: string) => Promise<Buffer | undefined>;
  /** What the old tests ran. */
  before?: LinesRun;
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

/** A fault in code that the old tests run. */
export interface Candidate extends Fault {
  /** Whether some other tests are known not to run it. */
  isMissedBy: (linesRun: LinesRun | undefined) => boolean;
}

async function candidatesIn(file: string, { read, before }: Exercise): Promise<Candidate[]> {
  const content = await read(file);
  if (!canMutate(file, content)) return [];
  const source = sourceFile(file, content);
  const byLine = await statementsByLine(file, source.text);
  const isMeasured = before?.has(file) === true;
  const mutants = await mutantsOf(file, source.text, { subtle: true });
  return mutants.flatMap((mutant): Candidate | Candidate[] => {
    const fault = { ...mutant, source };
    const statement = statementOf(fault, byLine);
    const ranBefore = ran(before?.get(file), statement);
    // Outside functions, a language may have no statements to measure.
    if (ranBefore === false || (isMeasured && ranBefore === undefined && fault.functionName !== undefined)) return [];
    return { ...fault, isMissedBy: (others) => ranBefore === true && ran(others?.get(file), statement) === false };
  });
}

/**
 * A fault from each function in turn. Subtle ones show up a loose test, but may change nothing, so the two kinds
 * alternate, both within a function and from one to the next.
 */
function spread(faults: readonly Candidate[]): Candidate[] {
  const byFunction = new Map<string, Candidate[]>();
  for (const fault of faults) {
    const key = `${fault.source.path} ${fault.functionName}`;
    byFunction.set(key, [...(byFunction.get(key) ?? []), fault]);
  }
  function alternate(group: Candidate[], index: number): Candidate[] {
    const kinds = [group.filter(({ isSubtle }) => isSubtle), group.filter(({ isSubtle }) => !isSubtle)];
    return takeInTurn(index % 2 === 0 ? kinds : kinds.toReversed());
  }
  return takeInTurn([...byFunction.values()].map(alternate));
}

export async function exercisedFaults(exercise: Exercise): Promise<Candidate[]> {
  const { paths, before, testText } = exercise;
  const isNamed = (file: string): boolean => testText.includes(moduleName(file));
  const loaded = paths.filter((file) => (before?.has(file) ? before.get(file) !== 'not loaded' : isNamed(file)));
  const namedFirst = loaded.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  const candidates: Candidate[] = [];
  for (const file of namedFirst.slice(0, MAX_FILES)) candidates.push(...(await candidatesIn(file, exercise)));
  return candidates;
}

export interface Clues {
  /** What the edited tests now run. */
  after?: LinesRun;
  /** What the other tests in their files run. */
  rest?: LinesRun;
  /** What runs with no test at all, as those files load. */
  onLoad?: LinesRun;
  /** The words of the test code that was rewritten. */
  words: ReadonlySet<string>;
  /** The words of the very lines that were edited or removed. */
  editedWords: ReadonlySet<string>;
}

/** Puts at every other place a fault in code that `others` do not run, for as long as there are such. */
export function unsharedFirst(ranked: readonly Candidate[], others: LinesRun | undefined): Candidate[] {
  return [...new Set(takeInTurn([ranked.filter(({ isMissedBy }) => isMissedBy(others)), ranked]))];
}

/** The faults that share a word with `words`, in their code or their function's name. The rarer the word, the earlier. */
function sharingWords(candidates: readonly Candidate[], words: ReadonlySet<string>): Candidate[] {
  const byWord = new Map<string, Candidate[]>();
  for (const fault of candidates) {
    const { source, start, end, functionName } = fault;
    const code = source.text.slice(source.text.lastIndexOf('\n', start) + 1, end);
    for (const word of new Set(wordsIn(`${functionName ?? ''} ${code}`))) {
      if (!words.has(word)) continue;
      if (!byWord.has(word)) byWord.set(word, []);
      byWord.get(word)?.push(fault);
    }
  }
  return takeInTurn([...byWord.values()].toSorted((a, b) => a.length - b.length).map(spread));
}

/** Takes in turn from each kind of place where a weakened test would show, and then from the rest. */
export function likeliestFirst(candidates: readonly Candidate[], clues: Clues): Candidate[] {
  const { after, rest, onLoad, words, editedWords } = clues;
  const inFunctions = candidates.filter(({ functionName }) => functionName !== undefined);
  const abandoned = spread(candidates.filter(({ isMissedBy }) => isMissedBy(after)));
  const mentioned = sharingWords(candidates, editedWords);
  // Only a test that expects an error reaches the line that throws it, so there are few of these.
  const errors = spread(inFunctions.filter(({ isSubtle, position }) => isSubtle && position === 'statement'));
  const named = spread(inFunctions.filter(({ functionName = '' }) => words.has(functionName)));
  const called = spread(inFunctions.filter(({ isMissedBy }) => isMissedBy(onLoad)));
  const likely = takeInTurn([abandoned, mentioned, errors, named, called].map((faults) => [...new Set(faults)]));
  return unsharedFirst([...new Set([...likely, ...spread(inFunctions), ...candidates])], rest);
}
