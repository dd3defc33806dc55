import type { Finding } from '@signoff/core';
import type { SyntaxNode } from './syntax.js';

/** Something that a linter or a security scanner found. */
export interface Issue {
  path: string;
  line: number;
  rule: string;
  message: string;
  risk?: Finding['risk'];
  /** Points off the lint rating: 5 for an error, 1 for anything else. */
  points?: number;
  /** True when one such issue fails the lint check, whatever the rating. */
  mustBeClean?: boolean;
}

export interface ScanReport {
  issues: Issue[];
  /** How many statements the files have, where the tool counts them. */
  statements?: number;
  notes?: string[];
}

/** What a scanner is given. It works in a throwaway copy of the project. */
export interface ScanContext {
  /** The files to read, never none. */
  files: string[];
  /** Every file that was there before the work began. */
  baseFiles: ReadonlySet<string>;
  readFile: (path: string) => Promise<Buffer | undefined>;
  writeFile: (path: string, content: string) => Promise<void>;
  parse: (path: string, text: string) => Promise<SyntaxNode | undefined>;
  /** Whether the file holds tests, or serves only them. */
  belongsToTests: (path: string) => boolean;
  /** Runs the scanner's program and returns its stdout. Throws a `ScanError` unless it exits with one of `exitCodes`. */
  run: (args: string[], exitCodes: readonly number[]) => Promise<string>;
}

/** Where a scanner's program is found, and how to get it. */
export interface ScannerProgram {
  /** The command that installs it. */
  readonly install: string;
  /** The project's own folders of programs, which come before PATH. */
  projectFolders(root: string): string[];
  /** The command for a copy that is installed beside Signoff, which comes after PATH. */
  besideSignoff?(): string[] | undefined;
  /** Variables for one run, which may write in the folder `scratch`. */
  env?(scratch: string): Record<string, string>;
}

/** A linter or a security scanner. */
export interface Scanner {
  /** Also the name of its program, if it has one. */
  readonly name: string;
  /** Absent for one that is built in. */
  readonly program?: ScannerProgram;
  /** Narrows the files of its language that it reads. */
  readonly reads?: RegExp;
  scan(context: ScanContext): Promise<ScanReport>;
}

/** The project as it was before the work began. */
export interface BaseProject {
  readonly files: readonly string[];
  /** Empty for a file that is not there. */
  readText(path: string): Promise<string>;
}

/** Files that say what a scanner reports. */
export interface ScannerSettings {
  /** Globs for their names, in any folder. */
  readonly names: readonly string[];
  /** For a file that holds other things too: its new content, with the old settings. By default the old file is used. */
  restore?(before: Buffer | undefined, after: Buffer | undefined): Promise<Buffer | string | undefined>;
}

/** How a language is linted and scanned for weaknesses. */
export interface Scanning {
  /** Its name in the `language` option of the lint and the security check. */
  readonly language: string;
  /** The languages that it covers, as people write them. */
  readonly titles: readonly string[];
  readonly files: RegExp;
  linters(project: BaseProject): Promise<Scanner[]>;
  readonly securityScanners: readonly Scanner[];
  readonly settings: readonly ScannerSettings[];
  /** The line, at the same length, with every comment that silences a scanner made harmless. */
  disableSuppressions(line: string, inTestFile: boolean): string;
}
