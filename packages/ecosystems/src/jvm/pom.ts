// Which parts of a pom.xml decide what the tests check.
import { posix } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import type { ManifestVersions } from '../contracts/test-parts.js';
import { flatten, textOf, withOldStatements, type Owner, type Statement } from '../shared/build-statements.js';

/** Matches the keys of the runners' plugins, and of elements such as `testSourceDirectory` and `maven.test.skip`. */
const ABOUT_TESTS =
  /^plugin .*(surefire|failsafe|test)|^[\w.-]*((^|[.-])test|Test|surefire|failsafe|argLine|[gG]roups$|skipITs)/;
const ABOUT_DEPENDENCIES = /^(dependenc|parent$)|version$/i;
const IN_TEST_PHASE = /<(phase|goal)>[^<]*test/i;

export async function pomWithOldTestSettings({ oldText, newText, deletedFiles }: ManifestVersions): Promise<string> {
  const [before, now] = [await parsePom(oldText), await parsePom(newText)];
  // Maven will say what is wrong with one that does not parse. A module that is gone took its tests along.
  if (!now) return newText;

  const oldTestSettings = flatten(before?.body ?? []).filter(({ key }) => ABOUT_TESTS.test(key));
  const usedByTests = oldTestSettings.map(textOf).join('');
  // A module that is dropped from the list while its files stay takes its tests out of the run.
  const remainingModules = flatten(before?.body ?? [])
    .map(({ key }) => key)
    .filter(
      (key) => key.startsWith('module ') && !deletedFiles.some((file) => key === `module ${posix.dirname(file)}`),
    );
  function ownerOf(element: Statement): Owner {
    const { key } = element;
    if (key.startsWith('module ')) return remainingModules.includes(key) ? 'tests' : 'source';
    if (ABOUT_DEPENDENCIES.test(key)) return 'source';
    if (ABOUT_TESTS.test(key) || usedByTests.includes(`\${${key}}`)) return 'tests';
    return /^execution\b(?!s)/.test(key) && IN_TEST_PHASE.test(textOf(element)) ? 'tests' : undefined;
  }
  return now.head + withOldStatements(before?.body ?? [], now.body, { ownerOf }) + now.tail;
}

async function parsePom(text: string): Promise<Statement | undefined> {
  const { parseXml } = await import('@rgrove/parse-xml');
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    return root ? statementOf(root, text, 0, text.length) : undefined;
  } catch {
    return undefined;
  }
}

/** The statement covers `text` from `start` to `end`, which takes in the comments and the space before the element. */
function statementOf(element: XmlElement, text: string, start: number, end: number): Statement {
  const children = element.children.filter((node): node is XmlElement => node.type === 'element');
  const naming = element.name === 'module' ? element : children.find(({ name }) => /^(artifactId|id)$/.test(name));
  const identity = naming?.text.trim();
  const key = identity ? `${element.name} ${identity}` : element.name;
  const bodyStart = children[0]?.start ?? end;
  const body = children.map((child, index) =>
    statementOf(child, text, children[index - 1]?.end ?? bodyStart, child.end),
  );
  return { key, head: text.slice(start, bodyStart), body, tail: text.slice(children.at(-1)?.end ?? end, end) };
}
