import type { SyntaxNode } from './syntax.js';

/** One test, as it is written. */
export interface TestDefinition {
  name: string;
  /** The runner leaves the test out when `text` is put in before `node`, or after it. */
  turnOff: { node: SyntaxNode; side: 'start' | 'end'; text: string };
}

/** How tests are written, to tell which of them an edit touches. It needs the ecosystem's `syntax`. */
export interface TestSyntax {
  testAt(node: SyntaxNode): TestDefinition | undefined;
  /**
   * The names that the node declares, if that is all it does to the tests around it. An assertion and a row in a
   * table of cases declare none. Undefined for whatever could change what those tests check.
   */
  declaredNames(node: SyntaxNode): string[] | undefined;
  /** An import, or a name in one. A test that needs it cannot pass without it, so it may go. */
  isImport(node: SyntaxNode): boolean;
}
