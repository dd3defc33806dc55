import type { SgNode } from '@ast-grep/napi';
import { fieldOf, kindOf, childrenOf } from '@signoff/ecosystems';
import type { Change, Grammar } from './mutant.js';
import { LOGGING, emptied, negated, nudged, reworded, swapped } from './operators.js';

const SKIPPED = /^(ERROR|decorator|import_statement|ambient_declaration|(interface|enum)_declaration)$|(^|_)type(_|$)/;
const NOT_RUN = /^if\s*\(\s*(require\.main\b|import\.meta\.|process\.argv\[1\])/;

const not = (text: string): string => `!(${text})`;
const condition = (node: SgNode): Change[] => negated(fieldOf(node, 'condition'), not);
const isName = (node: SgNode): boolean =>
  ['key', 'name'].some((field) => fieldOf(node.parent(), field)?.id() === node.id());

export const javascript: Grammar = {
  skips(node) {
    const kind = kindOf(node);
    if (kind === 'if_statement') return NOT_RUN.test(node.text());
    const call = kind === 'expression_statement' ? childrenOf(node)[0] : node;
    if (kindOf(call) === 'call_expression' && LOGGING.test(fieldOf(call, 'function')?.text() ?? '')) return true;
    return SKIPPED.test(kind) || kindOf(node.parent()) === 'throw_statement';
  },
  changes: {
    binary_expression: (node) =>
      fieldOf(node, 'operator')?.text() === '??' ? [[node, fieldOf(node, 'left')?.text()]] : swapped(node),
    augmented_assignment_expression: swapped,
    update_expression: swapped,
    unary_expression: (node) => (/^[!~-]/.test(node.text()) ? [[node, fieldOf(node, 'argument')?.text()]] : []),
    true: (node) => [[node, 'false']],
    false: (node) => [[node, 'true']],
    number: (node) => (isName(node) || /^void\b/.test(node.parent()?.text() ?? '') ? [] : nudged(node)),
    string: reworded,
    if_statement: condition,
    ternary_expression: condition,
    return_statement: (node) => emptied(childrenOf(node)[0], 'undefined'),
    arrow_function(node) {
      const body = fieldOf(node, 'body');
      return kindOf(body) === 'statement_block' ? [] : emptied(body, 'undefined');
    },
    throw_statement: (node) => [[node, '{}']],
    expression_statement(node) {
      const [inner] = childrenOf(node);
      const stores = kindOf(inner) === 'assignment_expression' && /^this\b/.test(node.text());
      if (stores) return emptied(fieldOf(inner, 'right'), 'undefined');
      return /^(call|await)_expression$/.test(kindOf(inner)) && !/^super\s*\(/.test(node.text()) ? [[node, '{}']] : [];
    },
  },
  isFunction: /^(function_declaration|function_expression|method_definition|arrow_function)$/,
  choice({ after, place }, original, on) {
    if (place === 'statement') return `if (${Number(on)}) ${after} else { ${original} }`;
    // Where semicolons are left out, a bracket at the start of a statement would call the line above.
    return `${place === 'leading' ? 'void 0, ' : ''}(${Number(on)} ? (${after}) : (${original}))`;
  },
  header: (text) => text.replace(/^\ufeff?(#!.*\n)?/, '$&// @ts-nocheck\n/* eslint-disable */\n'),
  comment: '//',
};
