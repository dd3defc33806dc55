import type { SyntaxNode } from '../contracts/syntax.js';
import type { TestSyntax } from '../contracts/test-syntax.js';
import { childrenOf, fieldOf, kindOf } from '../shared/syntax-nodes.js';

const IMPORT = /^import_(from_)?statement$/;
/** Names that a runner acts on, though no test mentions them. */
const SPECIAL_NAME = /^(async)?(set_?up|tear_?down)|^(pytest|collect_ignore|load_tests$|run$|assert[A-Z]|fail$|__)/i;
const ASSERTION = /^(assert\b|self\.assert\w+\()/;

const undecorated = (node: SyntaxNode): SyntaxNode => fieldOf(node, 'definition') ?? node;
const importedName = (node: SyntaxNode): string => (fieldOf(node, 'alias') ?? node).text();

function isInFunction(node: SyntaxNode): boolean {
  return node.ancestors().some((above) => kindOf(above) === 'function_definition');
}

function isNameInImport(node: SyntaxNode): boolean {
  const parent = node.parent();
  return node.isNamed() && IMPORT.test(kindOf(parent)) && fieldOf(parent, 'module_name')?.id() !== node.id();
}

/** In the list that `parametrize` is given, or a compound item of a list that has a name or is looped over. */
function isCase(node: SyntaxNode): boolean {
  const list = node.parent();
  if (!/^(list|tuple)$/.test(kindOf(list))) return false;
  const owner = list?.parent();
  if (kindOf(owner) === 'argument_list')
    return (fieldOf(owner?.parent(), 'function')?.text() ?? '').endsWith('parametrize');
  return /^(assignment|for_statement)$/.test(kindOf(owner)) && /^(tuple|list|dictionary|call)$/.test(kindOf(node));
}

function declaredNames(node: SyntaxNode): string[] | undefined {
  if (isCase(node) || (kindOf(node).endsWith('_statement') && ASSERTION.test(node.text()))) return [];
  const imported = IMPORT.test(kindOf(node)) ? childrenOf(node).filter(isNameInImport) : [node].filter(isNameInImport);
  if (imported.some((name) => kindOf(name) === 'wildcard_import')) return undefined;
  if (imported.length > 0) return imported.map(importedName);

  const expression = kindOf(node) === 'expression_statement' ? childrenOf(node)[0] : undefined;
  if (kindOf(expression) === 'string') return [];
  const name = expression ? fieldOf(expression, 'left') : fieldOf(undecorated(node), 'name');
  const isDeclaration = kindOf(expression) === 'assignment' || kindOf(node).endsWith('_definition');
  if (!isDeclaration || !name || kindOf(name) !== 'identifier' || isInFunction(node)) return undefined;
  const actsByItself = SPECIAL_NAME.test(name.text()) || /^@.*\bautouse\b/s.test(node.text());
  return actsByItself ? undefined : [name.text()];
}

export const testSyntax: TestSyntax = {
  testAt(node) {
    const definition = undecorated(node);
    const name = kindOf(definition) === 'function_definition' ? fieldOf(definition, 'name') : undefined;
    if (!name?.text().startsWith('test') || /^@[\w.]*fixture\b/.test(node.text())) return undefined;
    return { name: name.text(), turnOff: { node: name, side: 'start', text: 'not_' } };
  },
  declaredNames,
  isImport: (node) => IMPORT.test(kindOf(node)) || isNameInImport(node),
};
