import type { Code, MapCode } from '../contracts/outline.js';
import type { SyntaxNode } from '../contracts/syntax.js';
import * as build from '../shared/outline-builders.js';
import { childrenOf, fieldOf, kindOf, lineOf, walk } from '../shared/syntax-nodes.js';

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
]);
const OPERATORS = new Map([
  ['===', '=='],
  ['!==', '!='],
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
]);

/** How the result of `indexOf` is compared to ask whether something was found. */
const FOUND_AT = /^(!==?-1|>-1|>=0|===?0)$/;

export function outline(node: SyntaxNode | undefined): Code {
  if (!node) return build.other(0);
  const line = lineOf(node);
  const kind = kindOf(node);
  const field = (name: string): Code => outline(fieldOf(node, name));
  const children = (): Code[] => childrenOf(node).map(outline);

  switch (kind) {
    case 'true':
    case 'false':
    case 'null':
    case 'undefined':
      return build.literal(line, CONSTANTS.get(kind) ?? null);
    case 'number':
      return build.literal(line, Number(node.text().replace(/_|n$/g, '')));
    case 'string':
    case 'template_string':
      return stringOf(node);
    case 'regex':
      return build.literal(
        line,
        fieldOf(node, 'pattern')
          ?.text()
          .replace(/^\^|\$$/g, '') ?? '',
      );
    case 'property_identifier':
      return build.literal(line, node.text());
    case 'identifier':
    case 'this':
    case 'meta_property':
    case 'import':
      return build.name(line, node.text());
    case 'member_expression':
      return build.member(field('object'), field('property'));
    case 'subscript_expression':
      return build.member(field('object'), field('index'));
    case 'call_expression':
    case 'new_expression':
      return callOf(node);
    case 'array':
      return { kind: 'list', line, items: children() };
    case 'object':
      return build.map(line, childrenOf(node).map(entryOf));
    case 'binary_expression':
    case 'unary_expression': {
      const operator = fieldOf(node, 'operator')?.text() ?? '';
      const operands = children();
      const isSearch = FOUND_AT.test(`${operator}${fieldOf(node, 'right')?.text().slice(0, 3)}`);
      return (
        (isSearch && asIncludes(operands[0])) || build.operation(line, OPERATORS.get(operator) ?? operator, operands)
      );
    }
    case 'if_statement':
    case 'ternary_expression': {
      const alternative = fieldOf(node, 'alternative');
      const whenFalse = alternative && outline(alternative);
      return { kind: 'branch', line, condition: field('condition'), whenTrue: field('consequence'), whenFalse };
    }
    case 'switch_statement':
      return switchCases(node);
    case 'function_declaration':
    case 'function_expression':
    case 'generator_function_declaration':
    case 'method_definition':
    case 'arrow_function':
      return functionOf(node);
    case 'return_statement':
      return { kind: 'return', line, value: children()[0] ?? build.literal(line, null) };
    case 'throw_statement':
      return { kind: 'throw', line, parts: children() };
    case 'variable_declarator':
      return declare(fieldOf(node, 'name'), field('value'));
    case 'field_definition':
    case 'public_field_definition': {
      const name = fieldOf(node, 'name') ?? fieldOf(node, 'property');
      return build.assignment(build.member(build.name(line, 'this'), name?.text() ?? ''), field('value'));
    }
    case 'assignment_expression':
      return build.assignment(field('left'), field('right'));
    case 'augmented_assignment_expression':
      return build.assignment(field('left'), build.other(line, [field('right')]));
    case 'for_in_statement':
      return build.loop(field('left'), field('right'), field('body'));
    case 'import_statement':
      return importsOf(node);
    case 'expression_statement':
    case 'parenthesized_expression':
    case 'computed_property_name':
    case 'else_clause':
    case 'await_expression':
    case 'as_expression':
    case 'satisfies_expression':
    case 'non_null_expression':
      return outline(childrenOf(node)[0]);
    case 'type_annotation':
    case 'type_alias_declaration':
    case 'interface_declaration':
      return build.other(line);
    case 'program':
    case 'statement_block':
    case 'lexical_declaration':
    case 'variable_declaration':
      return build.block(line, children());
    default:
      return build.other(line, children());
  }
}

function asIncludes(search: Code | undefined): Code | undefined {
  if (search?.kind !== 'call' || search.callee.kind !== 'member') return undefined;
  const { property } = search.callee;
  if (property.kind !== 'literal' || property.value !== 'indexOf') return undefined;
  return { ...search, callee: build.member(search.callee.object, 'includes') };
}

function stringOf(node: SyntaxNode): Code {
  const substitutions = childrenOf(node).filter((part) => kindOf(part) === 'template_substitution');
  if (substitutions.length > 0) return build.other(lineOf(node), substitutions.map(outline));
  return build.literal(lineOf(node), build.unescaped(node.text().slice(1, -1)));
}

const moduleOf = (line: number, name: string): Code => ({ kind: 'module', line, name: name.replace(/^node:/, '') });

/** The built-in functions that import, collect or assign count as the plain forms. */
function callOf(node: SyntaxNode): Code {
  const line = lineOf(node);
  const callee = fieldOf(node, 'function') ?? fieldOf(node, 'constructor');
  const list = fieldOf(node, 'arguments');
  const args = childrenOf(list).map(outline);
  const [first, second, third] = args;
  const called = callee?.text() ?? '';

  if (/^(require|import)$/.test(called) && first?.kind === 'literal') return moduleOf(line, String(first.value));
  if (called.endsWith('.each') && kindOf(list) === 'template_string') {
    return { kind: 'call', line, callee: outline(callee), args: [tableOf(line, args, list!.text())] };
  }
  if (/^(Set|Map|Object\.freeze)$/.test(called) && first) return first;
  if (/^(Object|Reflect)\.(defineProperty|set)$/.test(called) && first && second && third) {
    return build.assignment(build.member(first, second), third);
  }
  if (called === 'Object.assign' && first && second?.kind === 'map' && first.kind !== 'map') {
    return build.assignment(build.member(first, build.other(line)), build.other(line, args.slice(1)));
  }
  return { kind: 'call', line, callee: outline(callee), args };
}

/** A table of test cases in a template, whose first line names the columns. */
function tableOf(line: number, parts: readonly Code[], template: string): Code {
  const width = template.slice(0, template.indexOf('${')).split('|').length;
  const cells = parts.flatMap((part) => (part.kind === 'other' ? part.parts : []));
  const rows: Code[] = [];
  for (let start = 0; start < cells.length; start += width) {
    rows.push({ kind: 'list', line: cells[start]!.line, items: cells.slice(start, start + width) });
  }
  return { kind: 'list', line, items: rows };
}

function entryOf(node: SyntaxNode): MapCode['entries'][number] {
  const line = lineOf(node);
  if (kindOf(node) === 'pair') return { key: outline(fieldOf(node, 'key')), value: outline(fieldOf(node, 'value')) };
  if (kindOf(node) !== 'shorthand_property_identifier') return { key: build.other(line), value: outline(node) };
  return { key: build.literal(line, node.text()), value: build.name(line, node.text()) };
}

function functionOf(node: SyntaxNode): Code {
  const line = lineOf(node);
  const declared = fieldOf(node, 'parameters') ?? fieldOf(node, 'parameter');
  const names = declared ? [...walk(declared)].filter((part) => /^(shorthand_\w+|identifier)$/.test(kindOf(part))) : [];
  const body = outline(fieldOf(node, 'body'));
  return {
    kind: 'function',
    line,
    name: fieldOf(node, 'name')?.text() ?? '',
    parameters: names.map((parameter) => parameter.text()),
    body: body.kind === 'block' ? body : { kind: 'return', line: body.line, value: body },
  };
}

/** Cases with no statements of their own share those of the next. */
function switchCases(node: SyntaxNode): Code {
  const branches: Code[] = [];
  let labels: Code[] = [];
  for (const clause of childrenOf(fieldOf(node, 'body'))) {
    const line = lineOf(clause);
    const parts = childrenOf(clause).map(outline);
    if (kindOf(clause) !== 'switch_case') {
      branches.push(build.block(line, parts));
      continue;
    }
    const subject = outline(fieldOf(node, 'value'));
    const [label = build.other(line), ...statements] = parts;
    // `switch (true)` has whole conditions as its labels.
    labels.push(subject.kind === 'literal' ? label : build.operation(line, '==', [subject, label]));
    if (statements.length === 0) continue;
    const condition = build.operation(line, 'or', labels);
    branches.push({ kind: 'branch', line, condition, whenTrue: build.block(line, statements) });
    labels = [];
  }
  return build.block(lineOf(node), branches);
}

function declare(target: SyntaxNode | undefined, value: Code): Code {
  if (kindOf(target) !== 'object_pattern') return build.assignment(outline(target), value);
  const bindings = childrenOf(target).map((part, index) => {
    const line = lineOf(part);
    const name = build.name(line, (fieldOf(part, 'value') ?? part).text());
    // The value stands in the outline once. The other names only refer to it.
    const source: Code = index === 0 ? value : { kind: 'name', line, name: '', binding: value };
    return build.assignment(name, build.member(source, (fieldOf(part, 'key') ?? part).text()));
  });
  return build.block(value.line, bindings);
}

function importsOf(node: SyntaxNode): Code {
  const line = lineOf(node);
  const source = fieldOf(node, 'source')?.text().slice(1, -1) ?? '';
  const clause = childrenOf(node).find((child) => kindOf(child) === 'import_clause');
  const bindings = childrenOf(clause).flatMap((part) => {
    if (kindOf(part) !== 'named_imports') {
      return build.assignment(outline(childrenOf(part)[0] ?? part), moduleOf(line, source));
    }
    return childrenOf(part).map((specifier) => {
      const imported = fieldOf(specifier, 'name');
      const value = build.member(moduleOf(line, source), imported?.text() ?? '');
      return build.assignment(outline(fieldOf(specifier, 'alias') ?? imported), value);
    });
  });
  return build.block(line, bindings);
}
