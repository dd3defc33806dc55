import type { SgNode } from '@ast-grep/napi';
import { fieldOf, kindOf, childrenOf } from '@signoff/ecosystems';
import type { Change, Grammar } from './mutant.js';
import { LOGGING, emptied, negated, nudged, reworded, swapped } from './operators.js';

const SKIPPED =
  /^(ERROR|decorator|type|type_parameter|case_pattern|interpolation|(assert|type_alias|print|exec)_statement)$/;
const NOT_RUN = /^if\s+(__name__\s*==|(\w+\.)?TYPE_CHECKING\b)/;

const not = (text: string): string => `not (${text})`;
const condition = (node: SgNode): Change[] => negated(fieldOf(node, 'condition'), not);

export const python: Grammar = {
  skips(node) {
    const kind = kindOf(node);
    if (kind === 'if_statement') return NOT_RUN.test(node.text());
    if (kind === 'expression_statement' && /^__\w+__\s*[:=]/.test(node.text())) return true;
    const call = kind === 'expression_statement' ? childrenOf(node)[0] : node;
    if (kindOf(call) === 'call' && LOGGING.test(fieldOf(call, 'function')?.text() ?? '')) return true;
    return SKIPPED.test(kind) || kindOf(node.parent()) === 'raise_statement';
  },
  changes: {
    binary_operator: swapped,
    boolean_operator: swapped,
    comparison_operator: (node) => swapped(node, { in: 'not in' }),
    augmented_assignment: (node) => swapped(node).map(([, after]) => [node.parent() ?? undefined, after]),
    not_operator: (node) => [[node, fieldOf(node, 'argument')?.text()]],
    unary_operator: (node) => (node.text().startsWith('+') ? [] : [[node, fieldOf(node, 'argument')?.text()]]),
    true: (node) => [[node, 'False']],
    false: (node) => [[node, 'True']],
    integer: nudged,
    float: nudged,
    string: reworded,
    if_statement: condition,
    elif_clause: condition,
    conditional_expression: (node) => negated(childrenOf(node)[1], not),
    if_clause: (node) => negated(childrenOf(node)[0], not),
    return_statement: (node) => emptied(childrenOf(node)[0], 'None'),
    yield: (node) => (/^yield\s+from\b/.test(node.text()) ? [] : emptied(childrenOf(node)[0], 'None')),
    raise_statement: (node) => (node.text().includes('NotImplementedError') ? [] : [[node, 'pass']]),
    continue_statement: (node) => [[node, 'break']],
    expression_statement(node) {
      const [inner] = childrenOf(node);
      const stores = /^(attribute|subscript)$/.test(kindOf(fieldOf(inner, 'left')));
      if (kindOf(inner) === 'assignment') return stores ? emptied(fieldOf(inner, 'right'), 'None') : [];
      return /^(call|await)$/.test(kindOf(inner)) ? [[node, 'pass']] : [];
    },
  },
  isFunction: /^function_definition$/,
  choice: ({ after, place }, original, on, indent) =>
    place === 'statement'
      ? `if ${Number(on)}: ${after}\n${indent}else: ${original}`
      : `((${after}) if ${Number(on)} else (${original}))`,
  header: (text) => text,
  comment: '#',
};
