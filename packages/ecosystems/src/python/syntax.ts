import type { Syntax, SyntaxNode } from '../contracts/syntax.js';
import { childrenOf, kindOf } from '../shared/syntax-nodes.js';

/** The grammar takes any indentation, but the statements of one block must start in one column. */
function isMisindented(node: SyntaxNode): boolean {
  const parent = node.parent();
  if (!['module', 'block'].includes(kindOf(parent)) || kindOf(node) === 'comment') return false;
  const { line, column } = node.range().start;
  if (node.prev()?.range().end.line === line) return false;
  return column !== (kindOf(parent) === 'module' ? 0 : childrenOf(parent)[0]?.range().start.column);
}

export const syntax: Syntax = {
  grammars: [{ name: 'python', language: 'python', files: /\.py$/, load: () => import('@ast-grep/lang-python') }],
  lineComment: '#',
  isInvalid: (node) => node.isNamed() && isMisindented(node),
};
