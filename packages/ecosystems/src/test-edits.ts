// What an edit to a file of test code does to the tests that were in it.
import type { SyntaxNode } from './contracts/syntax.js';
import type { TestDefinition, TestSyntax } from './contracts/test-syntax.js';
import { parseSource, parserFor } from './parse.js';
import { childrenOf, fieldOf, kindOf, walk } from './shared/syntax-nodes.js';

export interface TestEdit {
  /** Every old test checks what it did, whatever was added. */
  onlyAdds: boolean;
  /** The names of the tests that are new or rewritten. One that has only lost a case or an assertion is neither. */
  written: string[];
  /** The file with some tests turned off. */
  narrowed: {
    /** Without the tests that the edit cannot affect. */
    before: string;
    after: string;
    /** As it was, with only those tests, and with none. */
    rest: string;
    empty: string;
  };
  /** The words of the old code that was rewritten or removed. A test that only has a new name gives none. */
  words: Set<string>;
}

interface Test extends TestDefinition {
  node: SyntaxNode;
  /** Its name, after the first lines of the groups that it is in. */
  place: string;
}

interface Comparison {
  syntax: TestSyntax;
  oldNames: ReadonlySet<string>;
}

const LAYOUT = /^([,;()'"]|comment|\s*)$/;

function testsIn(root: SyntaxNode, syntax: TestSyntax): Test[] {
  const tests: Test[] = [];
  const collect = (node: SyntaxNode, groups: string): void => {
    const test = syntax.testAt(node);
    if (test) tests.push({ ...test, node, place: groups + test.name });
    const title = fieldOf(node, 'name') ?? childrenOf(fieldOf(node, 'arguments'))[0];
    const inner = title ? `${groups}${title.text().split('\n')[0]?.replace(/["']/g, '')} ` : groups;
    for (const child of test ? [] : childrenOf(node)) collect(child, inner);
  };
  collect(root, '');
  return tests;
}

/** The names that a new declaration could take over. The path in an import, as in `from a import b`, is not one. */
function namesIn(root: SyntaxNode, syntax: TestSyntax): Set<string> {
  const names = childrenOf(root).flatMap((statement) => {
    const imported = syntax.isImport(statement) ? syntax.declaredNames(statement) : undefined;
    return imported ?? statement.findAll({ rule: { kind: 'identifier' } }).map((node) => node.text());
  });
  return new Set(names);
}

/** The children that carry meaning. Tests are compared by themselves. */
function partsOf(node: SyntaxNode, syntax: TestSyntax): SyntaxNode[] {
  // The text of a string lies between its children.
  if (kindOf(node).endsWith('_content')) return [];
  const isOwnDefinition = (child: SyntaxNode): boolean => fieldOf(node, 'definition')?.id() === child.id();
  return node
    .children()
    .filter((child) => !LAYOUT.test(kindOf(child)) && (isOwnDefinition(child) || !syntax.testAt(child)));
}

/** Whether `after` is `before`, but for its layout and for additions that take nothing from it. */
function keeps(before: SyntaxNode, after: SyntaxNode, comparison: Comparison): boolean {
  if (kindOf(before) !== kindOf(after)) return false;
  if (before.text() === after.text()) return true;
  const { syntax, oldNames } = comparison;
  if (before.isLeaf() && before.parent())
    return before.text().replaceAll("'", '"') === after.text().replaceAll("'", '"');
  if (kindOf(before).endsWith('_content')) return false;

  // Imports may be reordered or dropped. All else has to stay, in its order.
  const oldParts = partsOf(before, syntax);
  const imports = oldParts.filter((old) => syntax.isImport(old));
  const waiting = oldParts.filter((old) => !syntax.isImport(old));
  for (const part of partsOf(after, syntax)) {
    if (waiting[0] && keeps(waiting[0], part, comparison)) {
      waiting.shift();
      continue;
    }
    const isOldImport = imports.some((old) => keeps(old, part, comparison));
    if (!isOldImport && !syntax.declaredNames(part)?.every((name) => !oldNames.has(name))) return false;
  }
  return waiting.length === 0;
}

/** The old tests that are still there as they were, each with its new self. */
function keptTests(before: readonly Test[], after: readonly Test[], comparison: Comparison): Map<Test, Test> {
  const kept = new Map<Test, Test>();
  for (const test of before) {
    const old = before.filter(({ place }) => place === test.place);
    const namesakes = after.filter(({ place }) => place === test.place);
    // In some languages, a later test of the same name replaces the earlier.
    const counterpart = namesakes.length === old.length ? namesakes[old.indexOf(test)] : undefined;
    if (counterpart && keeps(test.node, counterpart.node, comparison)) kept.set(test, counterpart);
  }
  return kept;
}

function withTestsOff(text: string, tests: readonly Test[]): string {
  let result = '';
  let copied = 0;
  for (const { turnOff } of tests.toSorted((a, b) => a.node.range().start.index - b.node.range().start.index)) {
    const { index } = turnOff.node.range()[turnOff.side];
    result += text.slice(copied, index) + turnOff.text;
    copied = index;
  }
  return result + text.slice(copied);
}

export const wordsIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

const withoutName = ({ node, name }: Test): string => node.text().replace(name, '');

function rewrittenWords(root: SyntaxNode, rewritten: readonly Test[], after: string, syntax: TestSyntax): Set<string> {
  const holdsTests = (node: SyntaxNode): boolean => [...walk(node)].some((inner) => syntax.testAt(inner));
  const helpers = childrenOf(root).filter((node) => !after.includes(node.text()) && !holdsTests(node));
  return new Set([...helpers, ...rewritten.map(({ node }) => node)].flatMap((node) => wordsIn(node.text())));
}

/** Undefined for a file in whose language tests cannot be told apart. */
export async function compareTestCode(path: string, before: string, after: string): Promise<TestEdit | undefined> {
  const syntax = parserFor(path)?.testSyntax;
  const oldRoot = syntax && (await parseSource(path, before));
  const newRoot = syntax && (await parseSource(path, after));
  if (!syntax || !oldRoot || !newRoot) return undefined;

  const comparison = { syntax, oldNames: namesIn(oldRoot, syntax) };
  const oldTests = testsIn(oldRoot, syntax);
  const newTests = testsIn(newRoot, syntax);
  const kept = keptTests(oldTests, newTests, comparison);
  const touched = oldTests.filter((test) => !kept.has(test));
  // Any test may use what lies around it.
  const keepsSurroundings = keeps(oldRoot, newRoot, comparison);
  const notGrown = keptTests(newTests, oldTests, { syntax, oldNames: new Set() });
  const unaffected = keepsSurroundings ? [...kept] : [];
  // A test that has gained a case or an assertion may be what stands in for another.
  const idle = unaffected.filter(([, now]) => notGrown.has(now));
  // Namesakes cannot be paired once one of them is gone.
  const wasThere = ({ place, node }: Test): boolean =>
    oldTests.some((old) => old.place === place && old.node.text() === node.text());
  const newBodies = new Set(newTests.map(withoutName));
  const rewritten = touched.filter((test) => !newBodies.has(withoutName(test)));
  return {
    onlyAdds: keepsSurroundings && touched.length === 0,
    written: newTests.filter((test) => !notGrown.has(test) && !wasThere(test)).map(({ name }) => name),
    narrowed: {
      before: withTestsOff(
        before,
        unaffected.map(([old]) => old),
      ),
      rest: withTestsOff(before, keepsSurroundings ? touched : oldTests),
      empty: withTestsOff(before, oldTests),
      after: withTestsOff(
        after,
        idle.map(([, now]) => now),
      ),
    },
    words: rewrittenWords(oldRoot, rewritten, after, syntax),
  };
}
