import type { SyntaxNode } from '../contracts/syntax.js';
import type { TestSyntax } from '../contracts/test-syntax.js';
import { childrenOf, fieldOf, kindOf, walk } from '../shared/syntax-nodes.js';

const TEST = /^(it|test|specify)\s*(\(|\.(each|for|serial|skip|todo)\b)/;
const GROUP = /^(describe|context|suite)\s*[.(]/;
const ASSERTION = /^(await\s+)?(expect\(|assert[.(]|t\.(is|not|true|false|ok|same|\w*equal|throws)\w*\()/i;
const BOUND_NAME = /^(identifier|type_identifier|shorthand_property_identifier_pattern)$/;
const DECLARATION = /^(function|class|interface|type_alias)_declaration$/;

/** `test` and `'adds'` in `test.each(rows)('adds', ...)`. */
function testAt(node: SyntaxNode): ReturnType<TestSyntax['testAt']> {
  if (kindOf(node) !== 'expression_statement' || !TEST.test(node.text())) return undefined;
  const [call] = childrenOf(node);
  const callee = [...walk(node)].find((inner) => kindOf(inner) === 'identifier');
  if (!callee) return undefined;
  const name = childrenOf(fieldOf(call, 'arguments'))[0]?.text().slice(1, -1) ?? '';
  const canBeSkipped = !/^\w+\s*\.(serial|skip|todo)/.test(node.text());
  return { name, turnOff: { node: callee, side: 'end', text: canBeSkipped ? '.skip' : '' } };
}

/** In the array that `each` is given, or a compound item of an array that has a name or is looped over. */
function isCase(node: SyntaxNode): boolean {
  if (kindOf(node.parent()) !== 'array') return false;
  const owner = node.parent()?.parent();
  if (kindOf(owner) === 'arguments') return /\.(each|for)$/.test(fieldOf(owner?.parent(), 'function')?.text() ?? '');
  return /^(variable_declarator|for_in_statement)$/.test(kindOf(owner)) && /^(array|object)$/.test(kindOf(node));
}

function namesBoundIn(pattern: SyntaxNode | undefined): string[] {
  return pattern ? [...walk(pattern)].filter((node) => BOUND_NAME.test(kindOf(node))).map((node) => node.text()) : [];
}

function isNameInImport(node: SyntaxNode): boolean {
  return kindOf(node) === 'import_specifier' || kindOf(node) === 'shorthand_property_identifier_pattern';
}

function declaredNames(node: SyntaxNode): string[] | undefined {
  const kind = kindOf(node);
  if (isCase(node)) return [];
  if (kind === 'expression_statement') return GROUP.test(node.text()) || ASSERTION.test(node.text()) ? [] : undefined;
  if (isNameInImport(node)) return namesBoundIn(node);
  if (kind === 'import_statement') {
    const clause = childrenOf(node).find((child) => kindOf(child) === 'import_clause');
    return clause && namesBoundIn(clause);
  }
  if (DECLARATION.test(kind)) return namesBoundIn(fieldOf(node, 'name'));
  const declaration = kind === 'export_statement' ? fieldOf(node, 'declaration') : undefined;
  if (declaration) return declaredNames(declaration);
  if (!/^(lexical|variable)_declaration$/.test(kind)) return undefined;
  return childrenOf(node).flatMap((declarator) => namesBoundIn(fieldOf(declarator, 'name')));
}

export const testSyntax: TestSyntax = {
  testAt,
  declaredNames,
  isImport: (node) => isNameInImport(node) || /^import\s[^'"]/.test(node.text()),
};
