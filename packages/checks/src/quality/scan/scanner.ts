import type { Finding } from '@signoff/core';
import type { TreeCopy } from '@signoff/workspace';

export interface Issue {
  path: string;
  line: number;
  rule: string;
  message: string;
  risk?: Finding['risk'];
  /** Points off the lint rating, on pylint's scale: 5 for an error, 1 for anything else. */
  points?: number;
  /** True when one such issue fails the lint check, whatever the rating. */
  mustBeClean?: boolean;
}

export interface Report {
  issues: Issue[];
  /** How many statements the files have, where the tool counts them. */
  statements?: number;
  notes?: string[];
}

export interface ScanJob {
  /** A throwaway version of the tree. */
  place: TreeCopy;
  /** The files to read, never none. */
  files: string[];
  /** Every file that was there before the work began. */
  baseFiles: ReadonlySet<string>;
  /** Runs the scanner's program. Throws unless it exits with one of `exits`. */
  run: (args: string[], exits: readonly number[]) => Promise<string>;
}

/** A linter or a security scanner. */
export interface Scanner {
  /** Also the name of its program, if it has one. */
  name: string;
  /** Absent for one that is built in. */
  install?: string;
  /** The npm package that has the program, which is then also looked for beside Signoff. */
  npmPackage?: string;
  /** Narrows the files of its language that it reads. */
  reads?: RegExp;
  scan(job: ScanJob): Promise<Report>;
}

/** A name that starts with a dash must not be taken for a flag. */
export const asArguments = (files: readonly string[]): string[] => files.map((file) => `./${file}`);
