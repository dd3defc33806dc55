import type { Code, MapCode } from '../contracts/outline.js';
import type { SyntaxNode } from '../contracts/syntax.js';
import * as build from '../shared/outline-builders.js';
import { childrenOf, fieldOf, kindOf, lineOf } from '../shared/syntax-nodes.js';

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['none', null],
]);
const OPERATORS = new Map([
  ['is', '=='],
  ['is not', '!='],
]);

export function outline(node: SyntaxNode | undefined): Code {
  if (!node) return build.other(0);
  const line = lineOf(node);
  const kind = kindOf(node);
  const field = (name: string): Code => outline(fieldOf(node, name));
  const children = (): Code[] => childrenOf(node).map(outline);

  switch (kind) {
    case 'true':
    case 'false':
    case 'none':
      return build.literal(line, CONSTANTS.get(kind) ?? null);
    case 'integer':
    case 'float':
      return build.literal(line, Number(node.text().replaceAll('_', '')));
    case 'string':
      return stringOf(node);
    case 'concatenated_string':
      return build.operation(line, '+', children());
    case 'identifier':
      return build.name(line, node.text());
    case 'attribute':
      return build.member(field('object'), fieldOf(node, 'attribute')?.text() ?? '');
    case 'subscript':
      return build.member(field('value'), field('subscript'));
    case 'call':
      return callOf(node);
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
      return { kind: 'list', line, items: children() };
    case 'list_pattern':
    case 'tuple_pattern':
    case 'case_pattern':
    case 'union_pattern':
      return patternOf(node);
    case 'dictionary':
      return build.map(line, childrenOf(node).map(entryOf));
    case 'comparison_operator':
    case 'boolean_operator':
    case 'binary_operator':
    case 'unary_operator':
    case 'not_operator': {
      const signs = node.children().filter((child) => !child.isNamed());
      const operator = signs.map((sign) => sign.text()).join(' ');
      return build.operation(line, OPERATORS.get(operator) ?? operator, children());
    }
    case 'conditional_expression': {
      const [whenTrue, condition, whenFalse] = childrenOf(node);
      return branch(condition, whenTrue, outline(whenFalse));
    }
    case 'if_statement':
      return ifChain(node);
    case 'match_statement':
      return matchCases(node);
    case 'function_definition':
    case 'lambda': {
      const body: Code = kind === 'lambda' ? { kind: 'return', line, value: field('body') } : field('body');
      const parameters = childrenOf(fieldOf(node, 'parameters')).flatMap((one) => /\w+/.exec(one.text())?.[0] ?? []);
      return { kind: 'function', line, name: fieldOf(node, 'name')?.text() ?? '', parameters, body };
    }
    case 'return_statement':
      return { kind: 'return', line, value: children()[0] ?? build.literal(line, null) };
    case 'raise_statement':
      return { kind: 'throw', line, parts: children() };
    case 'assignment':
      return build.assignment(field('left'), field('right'));
    case 'augmented_assignment':
      return build.assignment(field('left'), build.other(line, [field('right')]));
    case 'for_statement':
      return build.loop(field('left'), field('right'), field('body'));
    case 'import_statement':
    case 'import_from_statement':
      return importsOf(node);
    case 'assert_statement':
      return { kind: 'call', line, callee: build.name(line, 'assert'), args: children().slice(0, 1) };
    case 'keyword_argument':
      return field('value');
    case 'expression_statement':
    case 'parenthesized_expression':
    case 'else_clause':
    case 'await':
      return outline(childrenOf(node)[0]);
    case 'module':
    case 'block':
      return build.block(line, children());
    default:
      return build.other(line, children());
  }
}

function entryOf(node: SyntaxNode): MapCode['entries'][number] {
  if (kindOf(node) !== 'pair') return { key: build.other(lineOf(node)), value: outline(node) };
  return { key: outline(fieldOf(node, 'key')), value: outline(fieldOf(node, 'value')) };
}

function stringOf(node: SyntaxNode): Code {
  const parts = childrenOf(node);
  const interpolations = parts.filter((part) => kindOf(part) === 'interpolation');
  if (interpolations.length > 0) return build.other(lineOf(node), interpolations.map(outline));
  const text = parts.flatMap((part) => (kindOf(part) === 'string_content' ? part.text() : [])).join('');
  return build.literal(lineOf(node), build.unescaped(text));
}

/** The built-in functions that import, read or assign by a name in a string count as the plain forms. */
function callOf(node: SyntaxNode): Code {
  const line = lineOf(node);
  const callee = fieldOf(node, 'function');
  const list = fieldOf(node, 'arguments');
  const called = callee?.text() ?? '';
  const written = kindOf(list) === 'argument_list' ? childrenOf(list) : [list];
  // The keywords of `pytest.param` label the case, and are no part of it.
  const args = written.filter((one) => called !== 'pytest.param' || kindOf(one) !== 'keyword_argument').map(outline);
  const [first, second, third] = args;

  if (/^(__import__|(importlib\.)?import_module)$/.test(called) && first?.kind === 'literal') {
    return { kind: 'module', line, name: String(first.value) };
  }
  if (called === 'dict' && written.every((one) => kindOf(one) === 'keyword_argument')) {
    const entries = args.map((value, index) => ({
      key: build.literal(value.line, fieldOf(written[index], 'name')?.text() ?? ''),
      value,
    }));
    return build.map(line, entries);
  }
  if (called === 'getattr' && first && second) return build.member(first, second);
  if (called === 'sys.modules.setdefault' && first && second) {
    return build.assignment(build.member({ kind: 'module', line, name: 'sys.modules' }, first), second);
  }
  if (/(^|\.)(setattr|patch\.object)$/.test(called) && first && second) {
    return build.assignment(build.member(first, second), third ?? build.other(line));
  }
  if (/(^|\.)patch$/.test(called) && first?.kind === 'literal') {
    return build.assignment({ kind: 'module', line, name: String(first.value) }, second ?? build.other(line));
  }
  return { kind: 'call', line, callee: outline(callee), args };
}

function branch(condition: SyntaxNode | undefined, whenTrue: SyntaxNode | undefined, whenFalse?: Code): Code {
  const asked = outline(condition);
  return { kind: 'branch', line: asked.line, condition: asked, whenTrue: outline(whenTrue), whenFalse };
}

function ifChain(node: SyntaxNode): Code {
  let rest: Code | undefined;
  for (const clause of childrenOf(node).toReversed()) {
    if (kindOf(clause) === 'else_clause') rest = outline(clause);
    if (kindOf(clause) === 'elif_clause') {
      rest = branch(fieldOf(clause, 'condition'), fieldOf(clause, 'consequence'), rest);
    }
  }
  return branch(fieldOf(node, 'condition'), fieldOf(node, 'consequence'), rest);
}

function matchCases(node: SyntaxNode): Code {
  const cases = childrenOf(fieldOf(node, 'body')).map((clause): Code => {
    const line = lineOf(clause);
    const patterns = childrenOf(clause).filter((child) => kindOf(child) === 'case_pattern');
    const isUnion = kindOf(childrenOf(patterns[0])[0]) === 'union_pattern';
    const pattern: Code =
      patterns.length > 1 ? { kind: 'list', line, items: patterns.map(outline) } : outline(patterns[0]);
    const condition = build.operation(line, isUnion ? 'in' : '==', [outline(fieldOf(node, 'subject')), pattern]);
    return { kind: 'branch', line, condition, whenTrue: outline(fieldOf(clause, 'consequence')) };
  });
  return build.block(lineOf(node), cases);
}

function patternOf(node: SyntaxNode): Code {
  const line = lineOf(node);
  const items = childrenOf(node).map(outline);
  if (kindOf(node) !== 'case_pattern') return { kind: 'list', line, items };
  // A pattern's minus sign is no operator in the tree.
  return node.text().startsWith('-') ? build.operation(line, '-', items) : (items[0] ?? build.other(line));
}

function importsOf(node: SyntaxNode): Code {
  const line = lineOf(node);
  const from = fieldOf(node, 'module_name')?.text();
  const bindings = childrenOf(node)
    .slice(from === undefined ? 0 : 1)
    .map((imported) => {
      const path = (fieldOf(imported, 'name') ?? imported).text();
      const alias = fieldOf(imported, 'alias')?.text();
      const [top = path] = path.split('.');
      const name = from === undefined ? (alias ? path : top) : `${from}.${path}`;
      return build.assignment(build.name(line, alias ?? top), { kind: 'module', line, name });
    });
  return build.block(line, bindings);
}
