import { isTestFile } from '@signoff/ecosystems';
import { type Anchor, SAME_LINE, anchorAt, unmatched } from './unmatched.js';

/** The text of files by path, as Latin-1 so that every byte survives a rewrite. */
export type Sources = ReadonlyMap<string, string>;

const PYTHON = /noqa|nosec|(?:pylint|ruff|flake8|isort)(?=\s*:)/gi;
const SCRIPT = /(?:es|ox)lint(?=-disable|-env|\s|$)|biome-ignore|(?<=\/\*\s*)(?:globals?|exported)\b|@ts-nocheck/gi;
const EXPECTED_TYPE_ERROR = /@ts-(?:ignore|expect-error)/gi;

const blank = (word: string): string => 'x'.repeat(word.length);

/** The line with its directives spelt out of existence, at the same length. */
function defused(path: string, line: string): string {
  const start = line.search(path.endsWith('.py') ? /#/ : /\/[/*]|^\s*(\*|(es|ox)lint[- ]|@ts-)/);
  if (start < 0) return line;
  let comment = line.slice(start).replace(path.endsWith('.py') ? PYTHON : SCRIPT, blank);
  // A test that passes a wrong type on purpose has no other way to say so.
  if (!isTestFile(path)) comment = comment.replace(EXPECTED_TYPE_ERROR, blank);
  return line.slice(0, start) + comment;
}

type Directive = Anchor & { index: number };

function directivesIn(sources: Sources): Directive[] {
  return [...sources].flatMap(([path, text]) =>
    text
      .split('\n')
      .flatMap((line, index, lines) =>
        defused(path, line) === line ? [] : { ...anchorAt(path, lines, index), index },
      ),
  );
}

function without(sources: Sources, directives: Directive[]): Sources {
  const files = new Map<string, string[]>();
  for (const { path, index } of directives) {
    const lines = files.get(path) ?? sources.get(path)?.split('\n') ?? [];
    lines[index] = defused(path, lines[index] ?? '');
    files.set(path, lines);
  }
  return new Map([...files].map(([path, lines]) => [path, lines.join('\n')]));
}

/**
 * The files to rewrite so that only the suppression comments that both versions have are in force.
 * An old one on an edited line is defused on both sides, so that what it hid can still be seen to be old.
 */
export function defuseSuppressions(before: Sources, after: Sources): { before: Sources; after: Sources } {
  const { gone, brought } = unmatched(directivesIn(before), directivesIn(after), SAME_LINE);
  return { before: without(before, gone), after: without(after, brought) };
}
