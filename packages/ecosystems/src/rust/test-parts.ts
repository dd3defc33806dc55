import { BORROWED_TEST, type TestParts } from '../contracts/test-parts.js';
import { withOldTomlKeys } from '../shared/old-settings.js';

const CARGO_KEYS = [
  ['test'],
  ['profile'],
  ['package', 'autotests'],
  ['lib', 'test'],
  ['lib', 'doctest'],
  ['lib', 'harness'],
];

/** `#[cfg(test)]`, `#[test]` or `#[tokio::test]` at the start of a line, with the attributes above it. */
const TEST_ATTRIBUTE = /^(?:#\[.*\]\s*\n)*#\[(?:cfg\((?:all\()?test\b.*?|(?:\w+::)?test(?:\(.*?\))?)\]/gm;
/** Braces and semicolons, and the comments and literals in which those do not count. */
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'|[{};]/g;
const DOC_COMMENT = /(?:^[ \t]*\/\/[/!].*\n)+/gm;

export const testParts: TestParts = {
  settings: /(^|\/)\.cargo\/config(\.toml)?$/,
  manifests: [{ files: /(^|\/)Cargo\.toml$/, withOldTestSettings: (texts) => withOldTomlKeys(texts, CARGO_KEYS) }],
  inlineTests: { areRun: () => true, withTestsOf },
};

/** The donor's unit tests replace the source's own. Its documentation examples are added where they were edited. */
function withTestsOf(donor: string, source: string): string {
  const [theirs, ours] = [splitTests(donor), splitTests(source)];
  const code = theirs.tests === ours.tests ? source : ours.code + theirs.tests;
  const comments = theirs.code.match(DOC_COMMENT) ?? [];
  const examples = comments
    .filter((comment) => comment.includes('```') && !source.includes(comment))
    .map((comment) => comment.replace(/^[ \t]*\/\/!/gm, '///'))
    .map((comment, index) => `\n${comment}#[cfg(doctest)]\npub mod ${BORROWED_TEST}_${index} {}\n`);
  return code + examples.join('');
}

/** Splits a file into its top-level test items and the rest. */
function splitTests(text: string): { code: string; tests: string } {
  let code = '';
  let tests = '';
  let position = 0;
  for (const { index: start } of text.matchAll(TEST_ATTRIBUTE)) {
    if (start < position) continue;
    const end = endOfItem(text, start);
    code += text.slice(position, start);
    tests += `\n${text.slice(start, end)}\n`;
    position = end;
  }
  return { code: code + text.slice(position), tests };
}

function endOfItem(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    if (token === '{') depth++;
    if (token === '}') depth--;
    if (depth > 0 || (token !== '}' && token !== ';')) continue;
    const end = start + index + 1;
    return text[end] === ';' ? end + 1 : end;
  }
  return text.length;
}
