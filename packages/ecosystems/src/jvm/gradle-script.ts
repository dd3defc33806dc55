// Which parts of a Gradle script, in Groovy or Kotlin, decide what the tests check.
import type { ManifestVersions } from '../contracts/test-parts.js';
import { withOldStatements, type Owner, type Statement } from '../shared/build-statements.js';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
/** Brackets and the ends of statements, and the comments and strings in which those do not count. */
const TOKEN = new RegExp(
  String.raw`${COMMENT.source}|${STRING.source}|[{}()[\];]|(?<![,=+&|]\s*)\n(?!\s*(?:[.{]|else\b))`,
  'g',
);

const ABOUT_DEPENDENCIES =
  /^(dependencies|plugins|repositories|buildscript|import|include|apply plugin)\b|^[^{(]*version\w*\W* =/i;
const ABOUT_TESTS =
  /\b[tT]est(s|ing|Task)?\b|[a-z]Test|\buseJUnit|\b(ignoreFailures|enableAssertions|excludedTaskNames)\b/;

export function gradleWithOldTestSettings({ oldText, newText, deletedFiles }: ManifestVersions): string {
  if (newText === '') return newText;
  const [before, now] = [parseScript(oldText), parseScript(newText)];
  // A project that is no longer included while its files stay takes its tests out of the run.
  const isGone = (project: string): boolean => deletedFiles.some((file) => file.startsWith(`${project}/build.gradle`));
  const included = now.flatMap(projectsIncludedBy);
  const isDropped = (project: string): boolean => !included.includes(project) && !isGone(project);

  function ownerOf(statement: Statement): Owner {
    const { key, tail } = statement;
    if (before.includes(statement) && projectsIncludedBy(statement).some(isDropped)) return 'tests';
    if (ABOUT_DEPENDENCIES.test(key)) return 'source';
    return ABOUT_TESTS.test(key) || ABOUT_TESTS.test(tail) ? 'tests' : undefined;
  }
  return withOldStatements(before, now, { ownerOf });
}

/** As folders: `a/b` for `include ':a:b'`. */
function projectsIncludedBy({ key }: Statement): string[] {
  if (!/^include\b/.test(key)) return [];
  return [...key.matchAll(/['"]:?([\w.:-]+)['"]/g)].map(([, name = '']) => name.replaceAll(':', '/'));
}

/** A statement's body is its first block. */
function parseScript(text: string): Statement[] {
  const statements: Statement[] = [];
  let start = 0;
  let depth = 0;
  /** Where the block's content starts and ends. */
  let block: number[] = [];
  const endAt = (end: number): void => {
    const [open = end, close = end] = block;
    const head = text.slice(start, open);
    statements.push({
      key: keyOf(head),
      head,
      body: parseScript(text.slice(open, close)),
      tail: text.slice(close, end),
    });
    start = end;
    block = [];
  };

  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if ('})]'.includes(token)) depth--;
    if (depth === 0 && token === '{' && block.length === 0) block.push(index + 1);
    if (depth === 0 && token === '}' && block.length === 1) block.push(index);
    if (depth === 0 && (token === '\n' || token === ';')) endAt(index + 1);
    if ('{(['.includes(token)) depth++;
  }
  if (start < text.length) endAt(text.length);
  return statements;
}

function keyOf(head: string): string {
  const code = head.replace(TOKEN, (token) => (token.startsWith('/') ? '' : token));
  return code.replace(/\s+/g, ' ').trim();
}
