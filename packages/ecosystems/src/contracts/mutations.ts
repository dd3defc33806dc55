import type { SyntaxNode } from './syntax.js';

/** One small, deliberate bug: the text from `start` to `end` gives way to `after`. */
export interface Mutant {
  start: number;
  end: number;
  line: number;
  before: string;
  after: string;
  /** Says what the bug does, where `after` is too long to read. It follows `before` in a sentence. */
  effect?: string;
  /** The name of the function that it is in. Empty for one that has no name. */
  functionName?: string;
  /** Whether it is one of the `subtleReplacements`. */
  isSubtle: boolean;
  /** An expression that begins its statement is `leading`. */
  position: 'expression' | 'leading' | 'statement';
}

/** A node, and what to put in its place. It is left out when either is missing. */
export type Replacement = [node: SyntaxNode | undefined, after: string | undefined, effect?: string];

/** How bugs are planted in a language. It needs the ecosystem's `syntax`. */
export interface Mutations {
  /** Files that have a grammar and no code that runs, such as type declarations. */
  readonly skippedFiles?: RegExp;
  /**
   * Code whose mutants no sensible test would catch, or that is not run at all. With `subtle`, a script's entry point
   * and what it prints are kept, since some tests do check those.
   */
  skips(node: SyntaxNode, subtle: boolean): boolean;
  /** By kind of node. */
  readonly replacements: Record<string, (node: SyntaxNode) => Replacement[]>;
  /**
   * More, for comparing two versions of a test: a result, a field or an output that is nearly right, an error of
   * another type or wording. They tell a strict test from a loose one, but are too fine to demand of every test.
   */
  readonly subtleReplacements?: Record<string, (node: SyntaxNode) => Replacement[]>;
  /** Whether the node can give way to a choice. `textBefore` is what precedes it on its line. */
  canReplace?(node: SyntaxNode, textBefore: string): boolean;
  /** The kinds of node that are functions. */
  readonly functionKinds: RegExp;
  /** The statement that does nothing. */
  readonly emptyStatement: string;
  /** Code that holds both `mutant.after` and `original`, and runs the first only when `on`. */
  readonly choice?: (mutant: Mutant, original: string, on: boolean, indent: string) => string;
  /** The file with whatever keeps compilers and linters from refusing a mutant. */
  readonly silenceTools?: (text: string) => string;
}
