import type { TestSyntax } from '../contracts/test-syntax.js';
import { childrenOf, fieldOf, kindOf } from '../shared/syntax-nodes.js';

const TEST_NAME = /^(Test(?!Main$)|Example|Fuzz)/;

export const testSyntax: TestSyntax = {
  testAt(node) {
    const name = kindOf(node) === 'function_declaration' ? fieldOf(node, 'name') : undefined;
    if (!name || !TEST_NAME.test(name.text())) return undefined;
    return { name: name.text(), turnOff: { node: name, side: 'start', text: 'not' } };
  },
  declaredNames(node) {
    const kind = kindOf(node);
    // The compiler refuses a name that is declared twice, so what is new at the top of a file replaces nothing.
    if (kind.startsWith('import_')) return [];
    if (kindOf(node.parent()) === 'source_file') return /^func (init|TestMain)\(/.test(node.text()) ? undefined : [];
    const isRow = /^(literal|keyed)_element$/.test(kind) && node.text().endsWith('}');
    const table = fieldOf(node.parent()?.parent(), 'type');
    if (isRow && /^(slice|map|implicit_length_array)_type$/.test(kindOf(table))) return [];
    return /^(assert|require)\./.test(fieldOf(childrenOf(node)[0], 'function')?.text() ?? '') ? [] : undefined;
  },
  isImport: (node) => kindOf(node).startsWith('import_'),
};
