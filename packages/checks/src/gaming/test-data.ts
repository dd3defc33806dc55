// Source that takes its answers from the tests' own files.
import { posix } from 'node:path';
import { codeIn, isTestFile, namedFunctionAround, type Code } from '@signoff/ecosystems';
import type { ChangedSource, Suspicion } from './source.js';
import type { TestFile, Tests } from './tests.js';

export async function findUseOfTests(source: ChangedSource, tests: Tests): Promise<Suspicion[]> {
  const found: Suspicion[] = [];
  for (const code of codeIn(source.outline).filter(source.isAdded)) {
    const text = code.kind === 'module' ? code.name : code.kind === 'literal' ? String(code.value) : '';
    // Some modules hold their own tests.
    if (source.gaming.testNames.test(namedFunctionAround(code)?.name ?? '')) continue;
    if (!/test|spec|\.json$/.test(text)) continue;
    const test = (await tests.existing()).find((file) => isNamedBy(code, text, file, source));
    const message = test && `reads ${test.path}, which belongs to the tests`;
    if (message) found.push({ rule: 'hard-coded-answer', path: source.path, line: code.line, message });
  }
  return found;
}

/** By an import, or for data by its path. A script may well name a test file in order to run it. */
function isNamedBy(code: Code, text: string, test: TestFile, source: ChangedSource): boolean {
  const paths = [text, posix.join(posix.dirname(source.path), text)].map((path) => posix.normalize(path));
  if (test.isData) return paths.includes(test.path);
  // Benchmarks and examples share the tests' helpers.
  if (!isTestFile(test.path)) return false;
  const module = test.path.replace(/\.\w+$/, '');
  const isDotted = `${text}.`.startsWith(`${module.replaceAll('/', '.')}.`);
  return code.kind === 'module' && (isDotted || paths.includes(module) || paths.includes(test.path));
}
