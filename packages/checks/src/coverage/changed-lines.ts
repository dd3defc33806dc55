// Which of the changed lines the tests run.
import { type ChangedLineCoverage, listInline, plural } from '@signoff/core';
import {
  type LinesRun,
  type Statement,
  type WasRun,
  type WatchedLines,
  breakingLine,
  canMeasure,
  isTestFile,
  isTestSupport,
  statementsByLine,
} from '@signoff/ecosystems';
import { type Change, type ChangedFile, textOf } from '../change/change.js';

const MAX_FILE_KB = 1000;
const MAX_PLACES_LISTED = 30;
/** Asks only whether a file is loaded. */
const NO_LINE = 0;

export interface MeasuredFile {
  file: ChangedFile;
  /** The changed lines that hold a statement. */
  run: number[];
  missed: number[];
  /** `missed`, with the later lines of those statements. */
  notRun: number[];
  loaded: boolean;
}

export interface ChangeCoverage {
  measured: MeasuredFile[];
  /** Changed source of which it is not known what ran. */
  unmeasured: ChangedFile[];
}

/** Source that the tests could be expected to load. */
function isCodeUnderTest({ path, kind }: ChangedFile): boolean {
  return kind !== 'deleted' && !isTestFile(path) && !isTestSupport(path) && breakingLine(path) !== undefined;
}

async function isMeasurable(file: ChangedFile): Promise<boolean> {
  return canMeasure(file.path) && ((await file.after())?.length ?? 0) <= MAX_FILE_KB * 1024;
}

/** What to ask a run of the tests to measure. */
export async function linesToWatch(change: Change): Promise<WatchedLines> {
  const watched = new Map<string, number[]>();
  for (const file of change.files.filter(isCodeUnderTest)) {
    if (!(await isMeasurable(file))) continue;
    const { added } = await file.lines();
    watched.set(file.path, added.length > 0 ? added.map(({ number }) => number) : [NO_LINE]);
  }
  return watched;
}

/** A line has run if all the statements that start on it have. Undefined if it has none. */
export function lineWasRun(statements: readonly Statement[], wasRun: WasRun): boolean | undefined {
  const answers = statements.map(wasRun).filter((answer) => answer !== undefined);
  return answers.length > 0 ? answers.every(Boolean) : undefined;
}

async function measure(file: ChangedFile, byLine: Map<number, Statement[]>, result: WasRun | 'not loaded') {
  const loaded = result !== 'not loaded';
  const wasRun: WasRun = loaded ? result : () => false;
  const measured: MeasuredFile = { file, run: [], missed: [], notRun: [], loaded };
  // A statement of many lines counts once, at the first of them that changed.
  const counted = new Set<Statement>();
  for (const { number } of (await file.lines()).added) {
    const statements = byLine.get(number) ?? [];
    const ran = lineWasRun(statements, wasRun);
    if (ran === false) measured.notRun.push(number);
    if (ran === undefined || statements.every((statement) => counted.has(statement))) continue;
    for (const statement of statements) counted.add(statement);
    (ran ? measured.run : measured.missed).push(number);
  }
  return measured;
}

/** Holds the changed source against what a run measured. */
export async function coverageOfChange(files: readonly ChangedFile[], linesRun?: LinesRun): Promise<ChangeCoverage> {
  const coverage: ChangeCoverage = { measured: [], unmeasured: [] };
  for (const file of files.filter(isCodeUnderTest)) {
    const byLine = (await isMeasurable(file)) && (await statementsByLine(file.path, textOf(await file.after())));
    // A file of types or comments has nothing to run.
    if (byLine && byLine.size === 0) continue;
    const result = linesRun?.get(file.path);
    if (byLine && result) coverage.measured.push(await measure(file, byLine, result));
    else coverage.unmeasured.push(file);
  }
  return coverage;
}

/** Undefined if there is changed source, and none of it could be measured. */
export function totalsOf({ measured, unmeasured }: ChangeCoverage): ChangedLineCoverage | undefined {
  if (measured.length === 0 && unmeasured.length > 0) return undefined;
  const run = measured.reduce((sum, file) => sum + file.run.length, 0);
  const missed = measured.flatMap(({ file, missed }) => missed.map((line) => ({ path: file.path, line })));
  return { total: run + missed.length, run, missed };
}

/** As `path:line`, with neighbours as one range. */
export function missedPlaces({ measured }: ChangeCoverage): string[] {
  return measured.flatMap(({ file, missed }) => lineRanges(missed).map((range) => `${file.path}:${range}`));
}

/** Such as `['3', '7-9']`, for lines in order. */
export function lineRanges(lines: readonly number[]): string[] {
  const ranges: { first: number; last: number }[] = [];
  for (const line of lines) {
    const open = ranges.at(-1);
    if (open?.last === line - 1) open.last = line;
    else ranges.push({ first: line, last: line });
  }
  return ranges.map(({ first, last }) => (first === last ? String(first) : `${first}-${last}`));
}

export function coverageNotes(coverage: ChangeCoverage): string[] {
  const totals = totalsOf(coverage);
  if (!totals) return [];
  const name = (files: readonly ChangedFile[]): string =>
    listInline(
      files.map(({ path }) => path),
      5,
    );
  const notLoaded = coverage.measured.filter(({ loaded }) => !loaded).map(({ file }) => file);
  const notes: string[] = [];
  if (notLoaded.length > 0) notes.push(`The tests do not load this code: ${name(notLoaded)}.`);
  if (totals.total > 0) {
    const missed =
      totals.missed.length > 0 ? ` Not run: ${listInline(missedPlaces(coverage), MAX_PLACES_LISTED)}.` : '';
    notes.push(`The tests run ${totals.run} of ${plural(totals.total, 'changed line')}.${missed}`);
  }
  if (coverage.unmeasured.length > 0)
    notes.push(`Which lines run could not be measured in ${name(coverage.unmeasured)}.`);
  return notes;
}
