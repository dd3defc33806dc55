import type { SyntaxNode } from '../contracts/syntax.js';
import { fieldOf, kindOf, childrenOf } from '../shared/syntax-nodes.js';
import type { Replacement, Mutations } from '../contracts/mutations.js';
import {
  LOGGING,
  isConditionOf,
  type Nudge,
  replaceWithNothing,
  negateCondition,
  addOne,
  changeString,
  nudgeValue,
  replacing,
  swapOperators,
} from '../shared/mutation-operators.js';

const SKIPPED = /^(ERROR|decorator|import_statement|ambient_declaration|(interface|enum)_declaration)$|(^|_)type(_|$)/;
const NOT_RUN = /^if\s*\(\s*(require\.main\b|import\.meta\.|process\.argv\[1\])/;
const OUTPUT = /^(console\.log|process\.std(out|err)\.write)$/;

const not = (text: string): string => `!(${text})`;
const condition = (node: SyntaxNode): Replacement[] =>
  NOT_RUN.test(node.text()) ? [] : negateCondition(fieldOf(node, 'condition'), not);
const isName = (node: SyntaxNode): boolean =>
  ['key', 'name'].some((field) => fieldOf(node.parent(), field)?.id() === node.id());

/** `body` returns the changed `v`, and may call `nudge` on a part of it. */
function nudgeBy(...body: string[]): Nudge {
  return (text) => `(function nudge(v) { ${body.join(' ')} })((${text}))`;
}

const nudgeUp = nudgeBy(
  "if (typeof v === 'boolean') return !v;",
  "if (typeof v === 'number' || typeof v === 'string') return v + 1;",
  'if (Array.isArray(v)) return v.slice(0, -1).concat(v.slice(-1).map(nudge));',
  'const key = v && v.constructor === Object && Object.keys(v).pop();',
  'return key ? Object.assign({}, v, { [key]: nudge(v[key]) }) : v;',
);

const nudgeDown = nudgeBy(
  "if (typeof v === 'number') return v - (Number.isInteger(v) ? 1 : 0.001);",
  "if (typeof v === 'string') return 1 + v;",
  'if (Array.isArray(v)) return v.slice().reverse();',
  'const key = v && v.constructor === Object && Object.keys(v)[0];',
  'return key ? Object.assign({}, v, { [key]: nudge(v[key]) }) : v;',
);

/** A field that is written as its name alone has no value to replace, so the whole object gives way. */
function nudgeFields(object: SyntaxNode): Replacement[] {
  return childrenOf(object).flatMap((field): Replacement[] => {
    if (kindOf(field) !== 'shorthand_property_identifier') return nudgeValue(fieldOf(field, 'value'), nudgeUp);
    const name = field.text();
    return [[object, replacing(object, field, `${name}: ${nudgeUp(name)}`), `has a slightly wrong \`${name}\``]];
  });
}

function nudgeOutput(call: SyntaxNode): Replacement[] {
  const [first] = OUTPUT.test(fieldOf(call, 'function')?.text() ?? '') ? childrenOf(fieldOf(call, 'arguments')) : [];
  return kindOf(first) === 'spread_element' ? [] : nudgeValue(first, nudgeUp);
}

function changeError(node: SyntaxNode): Replacement[] {
  const type = fieldOf(childrenOf(node)[0], 'constructor')?.text();
  return [...new Set([type ?? 'Error', 'Error'])].map((name) => [node, `throw new ${name}('mutant');`]);
}

export const mutations: Mutations = {
  skippedFiles: /\.d\.[cm]?ts$/,
  skips(node, subtle) {
    const kind = kindOf(node);
    if (kind === 'if_statement') return NOT_RUN.test(node.text()) && !subtle;
    if (isConditionOf(node, NOT_RUN)) return true;
    const call = kind === 'expression_statement' ? childrenOf(node)[0] : node;
    const callee = kindOf(call) === 'call_expression' ? (fieldOf(call, 'function')?.text() ?? '') : '';
    // `console.log` may be a note to a log, or all that a program gives.
    if (LOGGING.test(callee) && !(subtle && OUTPUT.test(callee))) return true;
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
    return_statement: (node) => nudgeValue(childrenOf(node)[0], nudgeUp, nudgeDown),
    arrow_function(node) {
      const body = fieldOf(node, 'body');
      return kindOf(body) === 'statement_block' ? [] : nudgeValue(body, nudgeUp, nudgeDown);
    },
    object: nudgeFields,
    call_expression: nudgeOutput,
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
