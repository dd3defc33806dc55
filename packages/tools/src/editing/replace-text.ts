import { reindent } from './indentation.js';
import { usualLineEnding, withUnixEndings } from '@signoff/core/system';

export type Replacement =
  /** `lines` are where the replacements start in the old text, from 1. */
  | { outcome: 'replaced'; text: string; lines: number[]; forgiven: boolean }
  | { outcome: 'ambiguous'; lines: number[]; forgiven: boolean }
  | { outcome: 'missing' };

/** Offsets are into the text with Unix line endings. */
interface Span {
  start: number;
  end: number;
  text: string;
}

/** Replaces `old` with `replacement`. Line endings need not match, and every byte that the two share stays as it is. */
export function replaceText(text: string, old: string, replacement: string, all: boolean): Replacement {
  const [plain, wanted, given] = [text, old, replacement].map(withUnixEndings) as [string, string, string];
  // Only an edit that is about the line endings themselves takes them literally.
  const literal = wanted === given || wanted.endsWith('\r');
  const [haystack, needle] = literal ? [text, old] : [plain, wanted];
  const starts: number[] = [];
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + (all ? needle.length : 1))) {
    starts.push(at);
  }
  if (starts.length === 0) return literal ? { outcome: 'missing' } : forgiveWhitespace(text, wanted, given);
  const lines = lineNumbers(haystack, starts);
  if (starts.length > 1 && !all) return { outcome: 'ambiguous', lines, forgiven: false };
  const spans = starts.map((start) => ({ start, end: start + needle.length, text: given }));
  return {
    outcome: 'replaced',
    text: literal ? text.split(old).join(replacement) : splice(text, spans),
    lines,
    forgiven: false,
  };
}

export const squeeze = (line: string): string => line.trim().replace(/[ \t]+/g, ' ');

function forgiveWhitespace(text: string, old: string, replacement: string): Replacement {
  const file = withUnixEndings(text).split('\n');
  const [given, wanted] = [old.split('\n'), replacement.split('\n')];
  while (given[0]?.trim() === '') {
    given.shift();
    if (wanted[0]?.trim() === '') wanted.shift();
  }
  while (given.at(-1)?.trim() === '') {
    given.pop();
    if (wanted.at(-1)?.trim() === '') wanted.pop();
  }
  const [lines, sought] = [file.map(squeeze), given.map(squeeze)];
  const found = [...lines.keys()].filter(
    (at) => sought.length > 0 && sought.every((line, next) => lines[at + next] === line),
  );
  if (found.length > 1) return { outcome: 'ambiguous', lines: found.map((at) => at + 1), forgiven: true };
  const [first] = found;
  if (first === undefined) return { outcome: 'missing' };

  const matched = file.slice(first, first + given.length);
  const indented = reindent(wanted, given, matched, file);
  if (!indented) return { outcome: 'missing' };
  // A line that the edit only quotes keeps its own spacing.
  const sourceOf = (line: string, at: number): number =>
    [at, at + given.length - wanted.length].find((from) => given[from] === line) ?? given.indexOf(line);
  const result = indented.map((line, at) => matched[sourceOf(wanted[at]!, at)] ?? line);
  const start = file.slice(0, first).reduce((sum, line) => sum + line.length + 1, 0);
  const wholeLines = result.length === 0 && first + given.length < file.length;
  const span = { start, end: start + matched.join('\n').length + Number(wholeLines), text: result.join('\n') };
  return { outcome: 'replaced', text: splice(text, [span]), lines: [first + 1], forgiven: true };
}

function splice(text: string, spans: Span[]): string {
  const usual = usualLineEnding(text);
  let [result, raw, plain] = ['', 0, 0];
  const takeUpTo = (offset: number): string => {
    const from = raw;
    for (; plain < offset; plain++) raw += text[raw] === '\r' && text[raw + 1] === '\n' ? 2 : 1;
    return text.slice(from, raw);
  };
  for (const span of spans) {
    result += takeUpTo(span.start);
    const replaced = takeUpTo(span.end);
    result += withEndingsOf(replaced, span.text, usual);
  }
  return result + text.slice(raw);
}

/** In a file of mixed line endings, each line that stays keeps its own. */
function withEndingsOf(old: string, replacement: string, usual: string): string {
  const endings = old.match(/\r?\n/g) ?? [];
  const [before, after] = [old.split(/\r?\n/), replacement.split('\n')];
  const shift = before.length - after.length;
  const endingAt = (at: number): string =>
    (before[at] !== after[at] && before[at + shift] === after[at] ? endings[at + shift] : endings[at]) ??
    endings.at(-1) ??
    usual;
  return after.map((line, at) => (at < after.length - 1 ? line + endingAt(at) : line)).join('');
}

function lineNumbers(text: string, offsets: number[]): number[] {
  let [line, at] = [1, 0];
  return offsets.map((offset) => {
    for (; at < offset; at++) if (text[at] === '\n') line++;
    return line;
  });
}
