/** Marks the tests that exist only while the originals run. */
export const BORROWED = 'signoff_original';

const RUST_TEST_ITEM = /^(?:#\[.*\]\s*\n)*#\[(?:cfg\((?:all\()?test\b.*?|(?:\w+::)?test(?:\(.*?\))?)\]/gm;
const RUST_TOKEN = /\/\/.*|\/\*[^]*?\*\/|\br(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\])'|[{};]/g;

/** Splits Rust into its top-level test items and the rest. */
function splitRust(text: string): { source: string; tests: string } {
  let [source, tests, position] = ['', '', 0];
  for (const { index } of text.matchAll(RUST_TEST_ITEM)) {
    if (index < position) continue;
    let [depth, end] = [0, text.length];
    for (const token of text.slice(index).matchAll(RUST_TOKEN)) {
      depth += token[0] === '{' ? 1 : token[0] === '}' ? -1 : 0;
      if (depth > 0 || (token[0] !== '}' && token[0] !== ';')) continue;
      end = index + token.index + 1;
      end += text[end] === ';' ? 1 : 0;
      break;
    }
    source += text.slice(position, index);
    tests += `\n${text.slice(index, end)}\n`;
    position = end;
  }
  return { source: source + text.slice(position), tests };
}

/** The documentation in `old` that has examples, and that `now` no longer holds word for word. */
function editedExamples(old: string, now: string, documentation: RegExp, example: string): string[] {
  return [...old.matchAll(documentation)]
    .map(([text]) => text)
    .filter((text) => text.includes(example) && !now.includes(text));
}

/** New Rust source with the old unit tests in place of its own, and the old documentation examples beside its own. */
function withRustTests(old: string, now: string): string {
  const [before, after] = [splitRust(old), splitRust(now)];
  const examples = editedExamples(before.source, now, /(?:^[ \t]*\/\/[/!].*\n)+/gm, '```').map(
    (text, index) => `\n${text.replace(/^[ \t]*\/\/!/gm, '///')}#[cfg(doctest)]\npub mod ${BORROWED}_${index} {}\n`,
  );
  return (before.tests === after.tests ? now : after.source + before.tests) + examples.join('');
}

/** New Python source with the old doctests beside its own. */
function withDoctests(old: string, now: string): string {
  const examples = editedExamples(old, now, /r?("""|''')[^]*?\1/g, '>>>');
  const entries = examples.map((text, index) => `"${BORROWED}_${index}": ${text}`);
  return entries.length === 0 ? now : `${now}\n__test__ = {${entries.join(', ')}}\n`;
}

/** The source of one version of a file, with the tests that another version has inside it. */
export function withTestsOf(file: string, donor: string, source: string): string {
  return file.endsWith('.rs') ? withRustTests(donor, source) : withDoctests(donor, source);
}
