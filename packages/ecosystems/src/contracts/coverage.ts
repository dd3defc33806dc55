import type { SyntaxNode } from './syntax.js';

/** Where a statement starts, and the last line of it and of all that it holds. Lines count from 1, columns from 0. */
export interface Statement {
  line: number;
  column: number;
  lastLine: number;
}

/** Whether a statement of one file ran. Undefined where the file has no statement after all. */
export type WasRun = (statement: Statement) => boolean | undefined;

/** One language's part in a run of the tests that is measured. */
export interface CoverageRun {
  /**
   * The language's own folder, `coverage/NAME` in the hooks' folder. Its hooks measure only if it exists. Each line
   * of the file `watched` there has the line numbers of interest with commas between (none for all), a tab, and a path.
   */
  folder: string;
  /** The workspace, as the command sees it. */
  root: string;
  /** The files to measure, relative to `root`. */
  files: readonly string[];
  /** Empty for a file that is not there. */
  readText: (path: string) => Promise<string>;
}

export interface CoverageReport {
  /** The watched files that were loaded. Undefined stands for one that ran in a form that cannot be measured. */
  files: Map<string, WasRun | undefined>;
  /**
   * Absolute paths of the project's other code that was seen to run. It tells a file that no test loads from one whose
   * tests were not measured. Absent where the toolchain reports on every file that it builds.
   */
  otherCode?: { path: string; hasSourceMap?: boolean }[];
}

/** How to see which lines the tests run, with no coverage tool in the project. The work is done by the test hooks. */
export interface Coverage {
  /** Names its folder. */
  readonly name: string;
  /** The files that it can measure. */
  readonly files: RegExp;
  /**
   * A `statement` counts. A `block` holds statements, and its other lines belong to none. Nothing in an `ignored` node
   * counts. Without this, every line is offered to `WasRun` as a statement.
   */
  classify?(node: SyntaxNode): 'statement' | 'block' | 'ignored' | undefined;
  /** Without `classify`, matches more lines that are not worth offering, such as the word that ends a block. */
  readonly holdsNoStatement?: RegExp;
  /** Writes whatever else the hooks need. */
  prepare?(run: CoverageRun): Promise<void>;
  /** Undefined if nothing was measured. */
  read(run: CoverageRun): Promise<CoverageReport | undefined>;
}
