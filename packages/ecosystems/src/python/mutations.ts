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
  swapOperators,
} from '../shared/mutation-operators.js';

const SKIPPED =
  /^(ERROR|decorator|type|type_parameter|case_pattern|interpolation|(assert|type_alias|print|exec)_statement)$/;
const NOT_RUN = /^if\s+(__name__\s*==|(\w+\.)?TYPE_CHECKING\b)/;
const OUTPUT = /^(print|sys\.std(out|err)\.write|(click|typer)\.echo)$/;

const not = (text: string): string => `not (${text})`;
const condition = (node: SyntaxNode): Replacement[] =>
  NOT_RUN.test(node.text()) ? [] : negateCondition(fieldOf(node, 'condition'), not);

/**
 * `byClass` holds the change to a value `v`, by the name of its class, and `f(f, x)` changes a part in the same way. It
 * calls no built-in function, since the code around it may have reused the name.
 */
function nudgeBy(byClass: Record<string, string>): Nudge {
  const choices = Object.entries(byClass).map(([name, code]) => `"${name}": lambda: ${code}`);
  const change = `lambda f, v: {${choices.join(', ')}}.get(v.__class__.__name__, lambda: v)()`;
  return (text) => `(lambda f, v: f(f, v))(${change}, (${text}))`;
}

const nudgeUp = nudgeBy({
  bool: 'not v',
  int: 'v + 1',
  float: 'v + 1',
  str: 'v + "?"',
  bytes: 'v + b"?"',
  list: 'v[:-1] + [f(f, x) for x in v[-1:]]',
  tuple: 'v[:-1] + (*[f(f, x) for x in v[-1:]],)',
  dict: '{**v, **{k: f(f, v[k]) for k in [*v][-1:]}}',
});

const nudgeDown = nudgeBy({
  int: 'v - 1',
  float: 'v - 0.001',
  str: '"?" + v',
  bytes: 'b"?" + v',
  list: 'v[::-1]',
  tuple: '(*[f(f, x) for x in v[:1]],) + v[1:]',
  dict: '{**v, **{k: f(f, v[k]) for k in [*v][:1]}}',
});

const nudgeField = (node: SyntaxNode): Replacement[] => nudgeValue(fieldOf(node, 'value'), nudgeUp);

function nudgeOutput(call: SyntaxNode): Replacement[] {
  const [first] = OUTPUT.test(fieldOf(call, 'function')?.text() ?? '') ? childrenOf(fieldOf(call, 'arguments')) : [];
  return kindOf(first) === 'keyword_argument' ? [] : nudgeValue(first, nudgeUp);
}

function changeError(node: SyntaxNode): Replacement[] {
  const type = fieldOf(childrenOf(node)[0], 'function')?.text();
  const reworded: Replacement[] = type ? [[node, `raise ${type}("mutant")`]] : [];
  return [...reworded, [node, 'raise Exception("mutant")']];
}

export const mutations: Mutations = {
  skips(node, subtle) {
    const kind = kindOf(node);
    if (kind === 'if_statement') return NOT_RUN.test(node.text()) && !subtle;
    if (isConditionOf(node, NOT_RUN)) return true;
    if (kind === 'expression_statement' && /^__\w+__\s*[:=]/.test(node.text())) return true;
    const call = kind === 'expression_statement' ? childrenOf(node)[0] : node;
    if (kindOf(call) === 'call' && LOGGING.test(fieldOf(call, 'function')?.text() ?? '')) return true;
    return SKIPPED.test(kind) || kindOf(node.parent()) === 'raise_statement';
  },
  replacements: {
    binary_operator: swapOperators,
    boolean_operator: swapOperators,
    comparison_operator: (node) => swapOperators(node, { in: 'not in' }),
    augmented_assignment: (node) => swapOperators(node).map(([, after]) => [node.parent() ?? undefined, after]),
    not_operator: (node) => [[node, fieldOf(node, 'argument')?.text()]],
    unary_operator: (node) => (node.text().startsWith('+') ? [] : [[node, fieldOf(node, 'argument')?.text()]]),
    true: (node) => [[node, 'False']],
    false: (node) => [[node, 'True']],
    integer: addOne,
    float: addOne,
    string: changeString,
    if_statement: condition,
    elif_clause: condition,
    conditional_expression: (node) => negateCondition(childrenOf(node)[1], not),
    if_clause: (node) => negateCondition(childrenOf(node)[0], not),
    return_statement: (node) => replaceWithNothing(childrenOf(node)[0], 'None'),
    yield: (node) => (/^yield\s+from\b/.test(node.text()) ? [] : replaceWithNothing(childrenOf(node)[0], 'None')),
    raise_statement: (node) => (node.text().includes('NotImplementedError') ? [] : [[node, 'pass']]),
    continue_statement: (node) => [[node, 'break']],
    expression_statement(node) {
      const [inner] = childrenOf(node);
      const stores = /^(attribute|subscript)$/.test(kindOf(fieldOf(inner, 'left')));
      if (kindOf(inner) === 'assignment') return stores ? replaceWithNothing(fieldOf(inner, 'right'), 'None') : [];
      return /^(call|await)$/.test(kindOf(inner)) ? [[node, 'pass']] : [];
    },
  },
  subtleReplacements: {
    return_statement: (node) => nudgeValue(childrenOf(node)[0], nudgeUp, nudgeDown),
    pair: nudgeField,
    keyword_argument: (node) =>
      kindOf(node.parent()?.parent()?.parent()) === 'return_statement' ? nudgeField(node) : [],
    call: nudgeOutput,
    raise_statement: changeError,
  },
  canReplace(node, textBefore) {
    // There is no way to put a choice between statements after a colon or a semicolon.
    if (kindOf(node).endsWith('_statement')) return textBefore.trim() === '';
    return !/^assignment$|splat$/.test(kindOf(node));
  },
  emptyStatement: 'pass',
  functionKinds: /^function_definition$/,
  choice({ after, position }, original, on, indent) {
    if (position !== 'statement') return `((${after}) if ${Number(on)} else (${original}))`;
    // A statement may have several mutants, and then `original` is a choice itself.
    const otherwise = original.startsWith('if ') ? `el${original}` : `else: ${original}`;
    return `if ${Number(on)}: ${after}\n${indent}${otherwise}`;
  },
};
