import type { Mutations, Replacement } from '../contracts/mutations.js';
import type { SyntaxNode } from '../contracts/syntax.js';
import { addOne, negateCondition, swapOperators } from '../shared/mutation-operators.js';
import { childrenOf, fieldOf, kindOf } from '../shared/syntax-nodes.js';

const SKIPPED = /^(ERROR|(import|type)_declaration|parameter_list|array_type)$/;
const LOGGING = /^(\w+\.)?s?log(ger)?\.\w+$|^fmt\.Errorf$|^errors\.New$/;

/** Only for a value whose type shows in how it is written. */
function changeResult(value: SyntaxNode): Replacement[] {
  if (/^err\w*$/i.test(value.text()))
    return [[value, `func() error { _ = ${value.text()}; return nil }()`, 'became `nil`']];
  return kindOf(value) === 'interpreted_string_literal' ? [[value, '"mutant"']] : [];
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
  emptyStatement: '{}',
  functionKinds: /^(function_declaration|method_declaration|func_literal)$/,
};
