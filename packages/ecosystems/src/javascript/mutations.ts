import type { SyntaxNode } from '../contracts/syntax.js';
import { fieldOf, kindOf, childrenOf } from '../shared/syntax-nodes.js';
import type { Replacement, Mutations } from '../contracts/mutations.js';
import {
  LOGGING,
  replaceWithNothing,
  negateCondition,
  addOne,
  changeString,
  nudgeValue,
  swapOperators,
} from '../shared/mutation-operators.js';

const SKIPPED = /^(ERROR|decorator|import_statement|ambient_declaration|(interface|enum)_declaration)$|(^|_)type(_|$)/;
const NOT_RUN = /^if\s*\(\s*(require\.main\b|import\.meta\.|process\.argv\[1\])/;

const not = (text: string): string => `!(${text})`;
const condition = (node: SyntaxNode): Replacement[] => negateCondition(fieldOf(node, 'condition'), not);
const isName = (node: SyntaxNode): boolean =>
  ['key', 'name'].some((field) => fieldOf(node.parent(), field)?.id() === node.id());

const NUDGE = [
  '(function nudge(v) {',
  "if (typeof v === 'boolean') return !v;",
  "if (typeof v === 'number' || typeof v === 'string') return v + 1;",
  'if (Array.isArray(v)) return v.slice(0, -1).concat(v.slice(-1).map(nudge));',
  'const key = v && v.constructor === Object && Object.keys(v).pop();',
  'return key ? Object.assign({}, v, { [key]: nudge(v[key]) }) : v;',
  '})',
].join(' ');
const nudge = (text: string): string => `${NUDGE}((${text}))`;

function changeError(node: SyntaxNode): Replacement[] {
  const type = fieldOf(childrenOf(node)[0], 'constructor')?.text();
  return [...new Set([type ?? 'Error', 'Error'])].map((name) => [node, `throw new ${name}('mutant');`]);
}

export const mutations: Mutations = {
  skippedFiles: /\.d\.[cm]?ts$/,
  skips(node) {
    const kind = kindOf(node);
    if (kind === 'if_statement') return NOT_RUN.test(node.text());
    const call = kind === 'expression_statement' ? childrenOf(node)[0] : node;
    if (kindOf(call) === 'call_expression' && LOGGING.test(fieldOf(call, 'function')?.text() ?? '')) return true;
    return SKIPPED.test(kind) || kindOf(node.parent()) === 'throw_statement';
  },
  replacements: {
    binary_expression: (node) =>
      fieldOf(node, 'operator')?.text() === '??' ? [[node, fieldOf(node, 'left')?.text()]] : swapOperators(node),
    augmented_assignment_expression: swapOperators,
    update_expression: swapOperators,
    unary_expression: (node) => (/^[!~-]/.test(node.text()) ? [[node, fieldOf(node, 'argument')?.text()]] : []),
    true: (node) => [[node, 'false']],
    false: (node) => [[node, 'true']],
    number: (node) => (isName(node) || /^void\b/.test(node.parent()?.text() ?? '') ? [] : addOne(node)),
    string: changeString,
    if_statement: condition,
    ternary_expression: condition,
    return_statement: (node) => replaceWithNothing(childrenOf(node)[0], 'undefined'),
    arrow_function(node) {
      const body = fieldOf(node, 'body');
      return kindOf(body) === 'statement_block' ? [] : replaceWithNothing(body, 'undefined');
    },
    throw_statement: (node) => [[node, '{}']],
    expression_statement(node) {
      const [inner] = childrenOf(node);
      const stores = kindOf(inner) === 'assignment_expression' && /^this\b/.test(node.text());
      if (stores) return replaceWithNothing(fieldOf(inner, 'right'), 'undefined');
      return /^(call|await)_expression$/.test(kindOf(inner)) && !/^super\s*\(/.test(node.text()) ? [[node, '{}']] : [];
    },
  },
  subtleReplacements: {
    return_statement: (node) => nudgeValue(childrenOf(node)[0], nudge),
    arrow_function(node) {
      const body = fieldOf(node, 'body');
      return kindOf(body) === 'statement_block' ? [] : nudgeValue(body, nudge);
    },
    throw_statement: changeError,
  },
  emptyStatement: '{}',
  functionKinds: /^(function_declaration|function_expression|method_definition|arrow_function)$/,
  choice({ after, position }, original, on) {
    if (position === 'statement') return `if (${Number(on)}) ${after} else { ${original} }`;
    // Where semicolons are left out, a bracket at the start of a statement would call the line above.
    return `${position === 'leading' ? 'void 0, ' : ''}(${Number(on)} ? (${after}) : (${original}))`;
  },
  silenceTools: (text) => text.replace(/^\ufeff?(#!.*\n)?/, '$&// @ts-nocheck\n/* eslint-disable */\n'),
};
