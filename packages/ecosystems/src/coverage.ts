// Which lines the tests run, in every language that can tell.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Coverage, CoverageReport, CoverageRun, Statement, WasRun } from './contracts/coverage.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { isOutput, isTestFile } from './file-roles.js';
import { parseSource } from './parse.js';
import { lineOf, walk } from './shared/syntax-nodes.js';

const COVERAGES = ECOSYSTEMS.flatMap(({ coverage }) => coverage ?? []);

/** The files to measure, each with the lines of interest. An empty list stands for all. */
export type WatchedLines = ReadonlyMap<string, readonly number[]>;

/** What ran of each watched file. A file that could not be measured is absent. */
export type LinesRun = ReadonlyMap<string, WasRun | 'not loaded'>;

export interface Measurement extends Pick<CoverageRun, 'root' | 'readText'> {
  hooksFolder: string;
  watched: WatchedLines;
  /** Whether the file is a part of the revision, and so was not made by a build. */
  isInRevision: (path: string) => boolean;
}

const coverageOf = (file: string): Coverage | undefined => COVERAGES.find(({ files }) => files.test(file));

export function canMeasure(file: string): boolean {
  // The hooks read one path from each line, after a tab.
  return coverageOf(file) !== undefined && !/\p{Cc}/u.test(file);
}

/**
 * Without a trace of a file, there are two cases: no test loads it, or it ran where it was not seen. It is the first
 * if the tests were seen to run, and no built code ran that has no way back to its source.
 */
function sawEverything({ files, otherCode }: CoverageReport, { root, isInRevision }: Measurement): boolean {
  if (!otherCode) return true;
  const ran = otherCode.map((code) => ({ ...code, path: path.relative(root, code.path) }));
  const isBuilt = (file: string): boolean =>
    !file.startsWith('../') && !isTestFile(file) && (!isInRevision(file) || isOutput(file, false));
  const sawTests = files.size > 0 || ran.some((code) => isTestFile(code.path));
  return sawTests && !ran.some((code) => !code.hasSourceMap && isBuilt(code.path));
}

/** Has the hooks measure the next run. Call what it returns once that run has ended. */
export async function startMeasuring(measurement: Measurement): Promise<() => Promise<LinesRun>> {
  const { hooksFolder, root, readText, watched } = measurement;
  const runs = new Map<Coverage, CoverageRun>();
  for (const coverage of COVERAGES) {
    const files = [...watched.keys()].filter((file) => canMeasure(file) && coverageOf(file) === coverage);
    if (files.length === 0) continue;
    const run = { folder: path.join(hooksFolder, 'coverage', coverage.name), root, files, readText };
    const entries = files.map((file) => `${watched.get(file)?.join(',')}\t${path.join(root, file)}\n`);
    await fs.mkdir(run.folder, { recursive: true });
    await fs.writeFile(path.join(run.folder, 'watched'), entries.join(''));
    await coverage.prepare?.(run);
    runs.set(coverage, run);
  }

  return async () => {
    const linesRun = new Map<string, WasRun | 'not loaded'>();
    for (const [coverage, run] of runs) {
      // The tests can write in this folder, so what is there may be anything. Then it is not measured.
      const report = await coverage.read(run).catch(() => undefined);
      if (!report) continue;
      const withoutTrace = sawEverything(report, measurement) ? 'not loaded' : undefined;
      for (const file of run.files) {
        const result = report.files.has(file) ? report.files.get(file) : withoutTrace;
        if (result) linesRun.set(file, result);
      }
    }
    return linesRun;
  };
}

/** By line: the statements that start there, or else the one that goes on there. Other lines are absent. */
export async function statementsByLine(file: string, text: string): Promise<Map<number, Statement[]>> {
  const coverage = coverageOf(file);
  const root = await parseSource(file, text);
  const lines = text.split('\n');
  const byLine = new Map<number, Statement[]>();
  if (!root || !coverage?.classify) {
    for (const [index, content] of lines.entries()) {
      const line = index + 1;
      if (isCode(content) && !coverage?.holdsNoStatement?.test(content))
        byLine.set(line, [{ line, column: 0, lastLine: line }]);
    }
    return byLine;
  }

  const continued = new Map<number, Statement>();
  for (const node of walk(root, (parent) => coverage.classify?.(parent) === 'ignored')) {
    const kind = coverage.classify(node);
    const { start, end } = node.range();
    const statement = { line: lineOf(node), column: start.column, lastLine: end.line + 1 };
    if (kind === 'statement') byLine.set(statement.line, [...(byLine.get(statement.line) ?? []), statement]);
    for (let line = statement.line; kind && line <= statement.lastLine; line++) {
      if (kind === 'statement') continued.set(line, statement);
      else continued.delete(line);
    }
  }
  for (const [line, statement] of continued) {
    if (!byLine.has(line) && isCode(lines[line - 1] ?? '')) byLine.set(line, [statement]);
  }
  return byLine;
}

/** Not a blank line, a comment or a closing bracket. */
function isCode(line: string): boolean {
  return /[\p{L}\p{N}]/u.test(line) && !/^\s*(#\s|\/\/|\/\*|\*\s)/.test(line);
}
