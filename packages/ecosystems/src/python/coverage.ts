import type { Coverage, WasRun } from '../contracts/coverage.js';
import type { SyntaxNode } from '../contracts/syntax.js';
import { type RecordedFile, readLineRecords } from '../shared/coverage-records.js';
import { childrenOf, fieldOf, kindOf } from '../shared/syntax-nodes.js';

const FOR_TYPE_CHECKERS = /^(\w+\.)?TYPE_CHECKING$/;

/** Docstrings, `...`, declarations and bare annotations compile to nothing. */
function neverRuns(node: SyntaxNode): boolean {
  const kind = kindOf(node);
  if (kind === 'block') return FOR_TYPE_CHECKERS.test(fieldOf(node.parent(), 'condition')?.text() ?? '');
  if (kind !== 'expression_statement') return /^(global|nonlocal|future_import)_statement$/.test(kind);
  const [inner] = childrenOf(node);
  if (kindOf(inner) === 'assignment') return !fieldOf(inner, 'right');
  return /^(string|concatenated_string|ellipsis)$/.test(kindOf(inner));
}

function wasRun({ ran }: RecordedFile): WasRun {
  // Python may report any line of a statement, and what a statement holds does not run without it.
  return ({ line, lastLine }) => {
    for (let at = line; at <= lastLine; at++) if (ran.has(at)) return true;
    return false;
  };
}

export const coverage: Coverage = {
  name: 'python',
  files: /\.py$/,
  classify(node) {
    if (neverRuns(node)) return 'ignored';
    const kind = kindOf(node);
    if (/^(block|(else|except|finally|case)_clause)$/.test(kind)) return 'block';
    return /_(statement|definition)$|^elif_clause$/.test(kind) ? 'statement' : undefined;
  },
  read: (run) => readLineRecords(run, wasRun),
};
