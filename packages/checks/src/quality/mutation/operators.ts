import type { SgNode } from '@ast-grep/napi';
import { fieldOf, kindOf, childrenOf } from '@signoff/ecosystems';
import type { Change } from './mutant.js';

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
const TEXT = /^(string|template_string|concatenated_string)$/;
const NUMBER = /^(integer|float|number)$/;

const operatorsOf = (node: SgNode): SgNode[] => node.children().filter((child) => !child.isNamed());

function replacing(node: SgNode, part: SgNode, text: string): string {
  const [start, { start: from, end: to }] = [node.range().start.index, part.range()];
  return node.text().slice(0, from.index - start) + text + node.text().slice(to.index - start);
}

/** In `if x > limit: return limit` and `a if a > b else b`, `>=` does the same, so no test could tell. */
function isClamp(comparison: SgNode): boolean {
  const [left, right] = childrenOf(comparison);
  const owner = comparison.ancestors().find((node) => kindOf(node) !== 'parenthesized_expression');
  let result = kindOf(owner) === 'conditional_expression' ? childrenOf(owner)[0] : fieldOf(owner, 'consequence');
  while (/block$|^(return|expression)_statement$|^assignment/.test(kindOf(result))) result = childrenOf(result).at(-1);
  const text = result?.text();
  return text !== undefined && (text === right?.text() || (text === left?.text() && !NUMBER.test(kindOf(right))));
}

/** Swaps each operator for its opposite, and moves each boundary by one. */
export function swapped(node: SgNode, more: Record<string, string> = {}): Change[] {
  return operatorsOf(node).flatMap((operator) => {
    const symbol = kindOf(operator);
    // Arithmetic on a string only crashes, which a test with no assertion notices too.
    if (/^[+%*]=?$/.test(symbol) && childrenOf(node).some((part) => TEXT.test(kindOf(part)))) return [];
    const others = [more[symbol] ?? SWAPS[symbol], symbol in BOUNDARIES && !isClamp(node) && BOUNDARIES[symbol]];
    return others.flatMap((other): Change[] => (other ? [[node, replacing(node, operator, other)]] : []));
  });
}

export function nudged(node: SgNode): Change[] {
  const parent = node.parent();
  // Moving the boundary tries the same, and this is often no change at all.
  if (parent && operatorsOf(parent).some((operator) => kindOf(operator) in BOUNDARIES)) return [];
  const value = Number(node.text().replaceAll('_', ''));
  const next = Number((value + 1).toPrecision(15));
  return Number.isFinite(value) && Math.abs(value) < 1e14 ? [[node, String(next)]] : [];
}

/** Comparisons and negations have mutants of their own that turn the condition round. */
export function negated(condition: SgNode | undefined, not: (text: string) => string): Change[] {
  const inner = kindOf(condition) === 'parenthesized_expression' ? childrenOf(condition)[0] : condition;
  const own =
    inner && operatorsOf(inner).some((operator) => /^([<>]=?|[=!]==?|!|not|is.*|not in)$/.test(kindOf(operator)));
  return inner && !own && kindOf(inner) !== 'comparison_operator' ? [[inner, not(inner.text())]] : [];
}

/** Literals have mutants of their own. */
export function emptied(value: SgNode | undefined, nothing: string): Change[] {
  const literal = /^(none|null|undefined|true|false|integer|float|number)$/.test(kindOf(value));
  return literal ? [] : [[value, nothing]];
}

/** Strings that decide something or are a named constant. Others are mostly wording, which tests need not pin. */
export function reworded(node: SgNode): Change[] {
  const decides = /^(comparison_operator|assignment|variable_declarator|conditional_expression|ternary_expression)$/;
  const parent = node.parent();
  const compared = /^[=!]==?$/.test(fieldOf(parent, 'operator')?.text() ?? '');
  return compared || decides.test(kindOf(parent)) ? [[node, node.text().includes('mutant') ? '""' : '"mutant"']] : [];
}

/** The module's own notes to a log. */
export const LOGGING = /^(self\.|this\.)?(_?log(ger|ging)?|console|warnings)\.\w+$/i;
