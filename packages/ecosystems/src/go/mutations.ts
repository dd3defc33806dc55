import type { Mutations, Replacement } from '../contracts/mutations.js';
import type { SyntaxNode } from '../contracts/syntax.js';
import { type Nudge, addOne, negateCondition, nudgeValue, swapOperators } from '../shared/mutation-operators.js';
import { childrenOf, fieldOf, kindOf } from '../shared/syntax-nodes.js';

const SKIPPED = /^(ERROR|(import|type)_declaration|parameter_list|array_type)$/;
const LOGGING = /^(\w+\.)?s?log(ger)?\.\w+$|^fmt\.Errorf$|^errors\.New$/;

/** Only for a value whose type shows in how it is written. */
function changeResult(value: SyntaxNode): Replacement[] {
  if (/^err\w*$/i.test(value.text()))
    return [[value, `func() error { _ = ${value.text()}; return nil }()`, 'became `nil`']];
  return kindOf(value) === 'interpreted_string_literal' ? [[value, '"mutant"']] : [];
}

const FUNCTION = /^(function_declaration|method_declaration|func_literal)$/;

function nudgesFor(type: string): Nudge[] {
  if (type === 'string') return [(text) => `(${text}) + "?"`, (text) => `"?" + (${text})`];
  if (type === 'bool') return [(text) => `!(${text})`];
  return /^(u?int|float)\d*$/.test(type) ? [(text) => `(${text}) + 1`, (text) => `(${text}) - 1`] : [];
}

/** Goes by the types that the function declares. */
function nudgeResults(statement: SyntaxNode): Replacement[] {
  const result = fieldOf(
    statement.ancestors().find((above) => FUNCTION.test(kindOf(above))),
    'result',
  );
  const types =
    kindOf(result) === 'parameter_list' ? childrenOf(result).map((each) => fieldOf(each, 'type')) : [result];
  const values = childrenOf(childrenOf(statement)[0]);
  if (values.length !== types.length) return [];
  return values.flatMap((value, index) => nudgeValue(value, ...nudgesFor(types[index]?.text() ?? '')));
}

export const mutations: Mutations = {
  skips(node) {
    const call = kindOf(node) === 'expression_statement' ? childrenOf(node)[0] : node;
    if (kindOf(call) === 'call_expression' && LOGGING.test(fieldOf(call, 'function')?.text() ?? '')) return true;
    return SKIPPED.test(kindOf(node));
  },
  replacements: {
    binary_expression: swapOperators,
    assignment_statement: swapOperators,
    inc_statement: swapOperators,
    dec_statement: swapOperators,
    unary_expression: (node) => (/^[!-]/.test(node.text()) ? [[node, fieldOf(node, 'operand')?.text()]] : []),
    true: (node) => [[node, 'false']],
    false: (node) => [[node, 'true']],
    int_literal: addOne,
    float_literal: addOne,
    if_statement: (node) => negateCondition(fieldOf(node, 'condition'), (text) => `!(${text})`),
    return_statement: (node) => childrenOf(childrenOf(node)[0]).flatMap(changeResult),
    // Taken out altogether, a call could leave a variable or an import unused, which does not compile.
    expression_statement: (node) => [[node, `if false { ${node.text()} }`, 'was removed']],
  },
  subtleReplacements: { return_statement: nudgeResults },
  emptyStatement: '{}',
  functionKinds: FUNCTION,
};
