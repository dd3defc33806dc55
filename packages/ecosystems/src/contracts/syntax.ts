import type { DynamicLangRegistrations, SgNode } from '@ast-grep/napi';

/** A node of a tree-sitter syntax tree. The `index` in its range is an offset into the parsed text. */
export type SyntaxNode = SgNode;

export interface Grammar {
  /** The name by which ast-grep knows it. */
  readonly name: string;
  /** The language of its files, in lower case, such as `typescript`. */
  readonly language: string;
  readonly files: RegExp;
  /** Imports its `@ast-grep/lang-*` package, which is a development dependency. Absent if ast-grep has it built in. */
  load?(): Promise<{ default: DynamicLangRegistrations[string] }>;
}

/** How a language's source is read as a syntax tree. */
export interface Syntax {
  /** The first that matches a file is used. */
  readonly grammars: readonly Grammar[];
  /** What starts a comment that runs to the end of the line. */
  readonly lineComment: string;
  /** Whether a node breaks a rule of the language that its grammar does not enforce. */
  isInvalid?(node: SyntaxNode): boolean;
}
