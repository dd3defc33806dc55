import type { Coverage } from '../../contracts/coverage.js';
import type { SyntaxNode } from '../../contracts/syntax.js';
import { childrenOf, fieldOf, kindOf } from '../../shared/syntax-nodes.js';
import { readV8Records } from './v8-records.js';

const ONLY_DECLARES = /^(import_statement|empty_statement|(ambient|interface|type_alias|enum)_declaration)$/;
const BLOCK = /^(statement_block|class_body|switch_body|(else|catch|finally)_clause)$/;
const STATEMENT = /_statement$|^(lexical|variable)_declaration$/;

/** Compilers drop or move these, such as `'use strict'` and `let x;`. */
function doesNothing(node: SyntaxNode): boolean {
  const children = childrenOf(node);
  if (kindOf(node) === 'expression_statement') return kindOf(children[0]) === 'string';
  return /^(lexical|variable)_declaration$/.test(kindOf(node)) && children.every((child) => !fieldOf(child, 'value'));
}

function classify(node: SyntaxNode): 'statement' | 'block' | 'ignored' | undefined {
  const kind = kindOf(node);
  if (ONLY_DECLARES.test(kind) || doesNothing(node)) return 'ignored';
  if (BLOCK.test(kind)) return 'block';
  // What is exported counts by itself. A function's declaration runs with its module, which says nothing about it.
  if (kind === 'export_statement') return undefined;
  const parent = node.parent();
  const isArrowBody = kindOf(parent) === 'arrow_function' && fieldOf(parent, 'body')?.id() === node.id();
  return isArrowBody || STATEMENT.test(kind) ? 'statement' : undefined;
}

export const coverage: Coverage = {
  name: 'javascript',
  files: /\.([cm]?[jt]s|[jt]sx)$/,
  classify,
  read: readV8Records,
};
