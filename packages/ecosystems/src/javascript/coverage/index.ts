import type { Coverage, CoverageReport, CoverageRun, WasRun } from '../../contracts/coverage.js';
import type { SyntaxNode } from '../../contracts/syntax.js';
import { childrenOf, fieldOf, kindOf } from '../../shared/syntax-nodes.js';
import { readBunRecords } from './bun-records.js';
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

function inAnyOf(forms: readonly WasRun[]): WasRun {
  return (statement) => {
    const answers = forms.map((wasRun) => wasRun(statement)).filter((answer) => answer !== undefined);
    return answers.length > 0 ? answers.includes(true) : undefined;
  };
}

/** A file may have run in several forms, such as its source in one test and a bundle in another. */
async function read(run: CoverageRun): Promise<CoverageReport> {
  const { forms, otherCode } = await readV8Records(run);
  const measured = new Map<string, WasRun[]>();
  for (const [file, wasRun] of [...forms, ...(await readBunRecords(run))]) {
    measured.set(file, [...(measured.get(file) ?? []), ...(wasRun ? [wasRun] : [])]);
  }
  const files = new Map([...measured].map(([file, all]) => [file, all.length > 0 ? inAnyOf(all) : undefined]));
  return { files, otherCode };
}

export const coverage: Coverage = {
  name: 'javascript',
  files: /\.([cm]?[jt]s|[jt]sx)$/,
  classify,
  read,
};
