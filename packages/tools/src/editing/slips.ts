// Slips that models make as they write a file, caught while the edit is still fresh in their context.
import { oneLine } from '@signoff/core';
import { type TextFile, splitLines } from '@signoff/core/system';
import { isSource, syntaxErrorLine } from '@signoff/ecosystems';

/** A small model turns read_file's tab into spaces, or into a mark that it knows from other tools. */
const LINE_NUMBER = /^ *(\d+)(?:[\t→]| ?[:|] ?| +|$)/;
const WITH_TAB = /^ *\d+\t/;
/** Bytes beyond ASCII with the one that follows, which in Shift-JIS or GBK may be part of the same character. */
const NON_ASCII_RUN = /[^\0-\x7f]+[0-9@-~]?/g;
/** Larger files take too long to parse after every edit. */
const MAX_PARSED_LENGTH = 300_000;

/** Whether most lines start with a rising number, as read_file shows them. */
function isNumbered(lines: readonly string[], isWholeSource: boolean): boolean {
  const numbers = lines.flatMap((line) => LINE_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const rising = numbers.every((number, at) => at === 0 || number >= numbers[at - 1]!);
  // Code can start with a number too, as a dictionary's keys do. But no source file does so on its first line.
  const isListing =
    lines.some((line) => WITH_TAB.test(line)) ||
    (isWholeSource && lines.length > 1 && LINE_NUMBER.exec(lines[0]!)?.[1] === '1');
  return rising && isListing && numbers.length * 2 > lines.length;
}

/** A table may number its rows, so outside source files the numbered lines must also be the file's own. */
export function refusePastedLineNumbers(
  file: string,
  before: string,
  written: string,
  { isWholeFile = false } = {},
): void {
  const [oldLines, lines] = [splitLines(before), splitLines(written)];
  if (!isNumbered(lines, isWholeFile && isSource(file)) || oldLines.some((line) => WITH_TAB.test(line))) return;
  const known = new Set(oldLines.filter(Boolean));
  if (!isSource(file) && !lines.some((line) => known.has(line.replace(LINE_NUMBER, '')))) return;
  throw new Error(
    'Nothing was changed: your text starts its lines with line numbers, which are not part of the file. ' +
      'Send it again without the numbers and what sets them apart.',
  );
}

/** The encoding of a file that is not Unicode is unknown. So its text beyond ASCII may move or go, but none may be new. */
export function refuseGuessedBytes(file: string, before: TextFile, after: string): void {
  if (before.encoding !== 'latin1') return;
  const available = new Map<string, number>();
  for (const [run] of before.text.matchAll(NON_ASCII_RUN)) available.set(run, (available.get(run) ?? 0) + 1);
  for (const [run] of after.matchAll(NON_ASCII_RUN)) {
    const left = available.get(run) ?? 0;
    if (left === 0) {
      throw new Error(
        `Nothing was changed: ${file} is not Unicode, and is only shown as Latin-1, so the bytes for "${oneLine(run, 40)}" ` +
          'would be a guess. Use ASCII, such as an escape, or convert with iconv if you know the encoding.',
      );
    }
    available.set(run, left - 1);
  }
}

/** A sentence to add to the result, if this edit made a syntax error. */
export async function syntaxWarning(file: string, before: string, after: string): Promise<string> {
  if (Math.max(before.length, after.length) > MAX_PARSED_LENGTH) return '';
  const line = await syntaxErrorLine(file, after);
  if (line === undefined) return '';
  const text = splitLines(after)[line - 1] ?? '';
  // An error that was there before may be syntax that is newer than the grammar.
  if (splitLines(before).includes(text) && (await syntaxErrorLine(file, before)) !== undefined) return '';
  const shown = oneLine(text, 120);
  return `\nThis edit seems to have made a syntax error, at or after line ${line}: ${shown}\nFix it before you go on.`;
}
