import type { SgNode } from '@ast-grep/napi';

/** One small, deliberate bug: the text from `start` to `end` gives way to `after`. */
export interface Mutant {
  start: number;
  end: number;
  line: number;
  before: string;
  after: string;
  /** An expression that begins its statement is `leading`. */
  place: 'expression' | 'leading' | 'statement';
}

/** A node, and what to put in its place. */
export type Change = [node: SgNode | undefined, after: string | undefined];

/** How one language is mutated. */
export interface Grammar {
  /** Code whose mutants no sensible test would catch, or that is not run at all. */
  skips(node: SgNode): boolean;
  /** By kind of node. */
  changes: Record<string, (node: SgNode) => Change[]>;
  isFunction: RegExp;
  /** Code that holds both `mutant.after` and `original`, and runs the first only when `on`. */
  choice(mutant: Mutant, original: string, on: boolean, indent: string): string;
  /** The file with whatever keeps compilers and linters from refusing the choices. */
  header(text: string): string;
  comment: string;
}
