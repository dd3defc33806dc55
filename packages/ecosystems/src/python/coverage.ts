import path from 'node:path';
import type { Coverage, CoverageReport, CoverageRun, WasRun } from '../contracts/coverage.js';
import type { SyntaxNode } from '../contracts/syntax.js';
import { recordedLines } from '../shared/coverage-records.js';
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

function wasRun(lines: ReadonlySet<number>): WasRun {
  // Python may report any line of a statement, and what a statement holds does not run without it.
  return ({ line, lastLine }) => {
    for (let at = line; at <= lastLine; at++) if (lines.has(at)) return true;
    return false;
  };
}

/** A record is `loaded`, `unmeasured`, `other` or a line's number, then a tab and a path. */
async function read({ folder, root }: CoverageRun): Promise<CoverageReport> {
  const linesByFile = new Map<string, Set<number>>();
  const unmeasured = new Set<string>();
  const otherCode: { path: string }[] = [];
  for (const record of await recordedLines(folder, 'ran.')) {
    const [what = '', absolute = ''] = record.split('\t');
    if (what === 'other') {
      otherCode.push({ path: absolute });
      continue;
    }
    const file = path.relative(root, absolute);
    const lines = linesByFile.get(file) ?? new Set();
    linesByFile.set(file, lines);
    if (what === 'unmeasured') unmeasured.add(file);
    else if (what !== 'loaded') lines.add(Number(what));
  }
  const files: CoverageReport['files'] = new Map();
  for (const [file, lines] of linesByFile) files.set(file, unmeasured.has(file) ? undefined : wasRun(lines));
  return { files, otherCode };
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
  read,
};
