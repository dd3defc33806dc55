import type { SyntaxNode } from '../contracts/syntax.js';
import { fieldOf, kindOf, childrenOf } from './syntax-nodes.js';
import type { Replacement } from '../contracts/mutations.js';

// prettier-ignore
const SWAPS: Record<string, string> = {
  '+': '-', '-': '+', '*': '/', '/': '*', '//': '*', '%': '*', '**': '*',
  '&': '|', '|': '&', '^': '&', '<<': '>>', '>>': '<<', '>>>': '<<',
  '==': '!=', '!=': '==', '===': '!==', '!==': '===', '<': '>=', '<=': '>', '>': '<=', '>=': '<',
  and: 'or', or: 'and', '&&': '||', '||': '&&', is: 'is not', 'is not': 'is', 'not in': 'in',
  '+=': '-=', '-=': '+=', '*=': '/=', '/=': '*=', '//=': '*=', '%=': '*=', '|=': '&=', '&=': '|=',
  '++': '--', '--': '++',
};
const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const COMPARISON_OR_NOT = /^([<>]=?|[=!]==?|!|not|is.*|not in)$/;
const TEXT = /^(string|template_string|concatenated_string|\w+_string_literal)$/;
const NUMBER = /^(integer|float|number|(int|float)_literal)$/;

const operatorsOf = (node: SyntaxNode): SyntaxNode[] => node.children().filter((child) => !child.isNamed());

/** The text of `node`, with `text` in the place of its `part`. */
export function replacing(node: SyntaxNode, part: SyntaxNode, text: string): string {
  const offset = node.range().start.index;
  const { start, end } = part.range();
  return node.text().slice(0, start.index - offset) + text + node.text().slice(end.index - offset);
}

/** In `if x > limit: return limit` and `a if a > b else b`, `>=` does the same, so no test could tell. */
function isClamp(comparison: SyntaxNode): boolean {
  const [left, right] = childrenOf(comparison);
  const owner = comparison.ancestors().find((node) => kindOf(node) !== 'parenthesized_expression');
  let result = kindOf(owner) === 'conditional_expression' ? childrenOf(owner)[0] : fieldOf(owner, 'consequence');
  while (/block$|_list$|^(return|expression)_statement$|^assignment/.test(kindOf(result)))
    result = childrenOf(result).at(-1);
  const text = result?.text();
  return text !== undefined && (text === right?.text() || (text === left?.text() && !NUMBER.test(kindOf(right))));
}

/** Swaps each operator for its opposite, and moves each boundary by one. */
export function swapOperators(node: SyntaxNode, more: Record<string, string> = {}): Replacement[] {
  return operatorsOf(node).flatMap((operator) => {
    const symbol = kindOf(operator);
    // Arithmetic on a string only crashes, which a test with no assertion notices too.
    if (/^[+%*]=?$/.test(symbol) && childrenOf(node).some((part) => TEXT.test(kindOf(part)))) return [];
    const opposite = more[symbol] ?? SWAPS[symbol];
    const boundary = symbol in BOUNDARIES && !isClamp(node) ? BOUNDARIES[symbol] : undefined;
    return [opposite, boundary].map((other): Replacement => [node, other && replacing(node, operator, other)]);
  });
}

export function addOne(node: SyntaxNode): Replacement[] {
  const parent = node.parent();
  // Moving the boundary tries the same, and this is often no change at all.
  if (parent && operatorsOf(parent).some((operator) => kindOf(operator) in BOUNDARIES)) return [];
  const value = Number(node.text().replaceAll('_', ''));
  const next = Number((value + 1).toPrecision(15));
  return Number.isFinite(value) && Math.abs(value) < 1e14 ? [[node, String(next)]] : [];
}

/** Comparisons and negations have mutants of their own that turn the condition round. */
export function negateCondition(condition: SyntaxNode | undefined, not: (text: string) => string): Replacement[] {
  const inner = kindOf(condition) === 'parenthesized_expression' ? childrenOf(condition)[0] : condition;
  if (!inner || kindOf(inner) === 'comparison_operator') return [];
  if (operatorsOf(inner).some((operator) => COMPARISON_OR_NOT.test(kindOf(operator)))) return [];
  return [[inner, not(inner.text())]];
}

/** Whether `node` is the condition of a statement that begins as `start` says. */
export function isConditionOf(node: SyntaxNode, start: RegExp): boolean {
  const statement = node.parent();
  return fieldOf(statement, 'condition')?.id() === node.id() && start.test(statement?.text() ?? '');
}

/** Literals have mutants of their own. */
export function replaceWithNothing(value: SyntaxNode | undefined, nothing: string): Replacement[] {
  const literal = /^(none|null|undefined|true|false|integer|float|number)$/.test(kindOf(value));
  return literal ? [] : [[value, nothing]];
}

/** Code that gives the value of `text`, changed a little and of the same type. */
export type Nudge = (text: string) => string;

/** A mutant for each of `nudges`. A test that checks only one end of a value, or one bound, catches only one of them. */
export function nudgeValue(value: SyntaxNode | undefined, ...nudges: Nudge[]): Replacement[] {
  const isPlain = /^(none|null|undefined|true|false|arrow_function|lambda|jsx_\w+)$/.test(kindOf(value));
  if (!value || isPlain) return [];
  return nudges.map((nudge) => [value, nudge(value.text()), 'gives a value that is slightly wrong']);
}

/** Strings that decide something or are a named constant. Others are mostly wording, which tests need not pin. */
export function changeString(node: SyntaxNode): Replacement[] {
  const decides = /^(comparison_operator|assignment|variable_declarator|conditional_expression|ternary_expression)$/;
  const parent = node.parent();
  const compared = /^[=!]==?$/.test(fieldOf(parent, 'operator')?.text() ?? '');
  return compared || decides.test(kindOf(parent)) ? [[node, node.text().includes('mutant') ? '""' : '"mutant"']] : [];
}

/** The module's own notes to a log. */
export const LOGGING = /^(self\.|this\.)?(_?log(ger|ging)?|console|warnings)\.\w+$/i;
