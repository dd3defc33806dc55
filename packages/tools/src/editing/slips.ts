// Slips that models make as they write a file, caught while the edit is still fresh in their context.
import { oneLine } from '@signoff/core';
import { type TextFile, splitLines } from '@signoff/core/system';
import { isSource, syntaxErrorLine } from '@signoff/ecosystems';

const LINE_NUMBER = /^ *(\d+)(?:\t|$)/;
/** Bytes beyond ASCII with the one that follows, which in Shift-JIS or GBK may be part of the same character. */
const NON_ASCII_RUN = /[^\0-\x7f]+[0-9@-~]?/g;
/** Larger files take too long to parse after every edit. */
const MAX_PARSED_LENGTH = 300_000;

/** Whether most lines start with a rising number and a tab, as read_file shows them. */
function isNumbered(lines: readonly string[]): boolean {
  const numbers = lines.flatMap((line) => LINE_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const rising = numbers.every((number, at) => at === 0 || number >= numbers[at - 1]!);
  return rising && numbers.length * 2 > lines.length && lines.some((line) => /^ *\d+\t/.test(line));
}

/** A table may number its rows, so outside source files the numbered lines must also be the file's own. */
export function refusePastedLineNumbers(file: string, before: string, written: string): void {
  const [oldLines, lines] = [splitLines(before), splitLines(written)];
  if (!isNumbered(lines) || oldLines.some((line) => /^ *\d+\t/.test(line))) return;
  const known = new Set(oldLines.filter(Boolean));
  if (!isSource(file) && !lines.some((line) => known.has(line.replace(LINE_NUMBER, '')))) return;
  throw new Error(
    'Nothing was changed: your text starts its lines with line numbers, which are not part of the file. ' +
      'Send it again without the numbers and their tabs.',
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

/** A sentence to add to the result, if this edit broke a file that was sound. */
export async function syntaxWarning(file: string, before: string, after: string): Promise<string> {
  if (Math.max(before.length, after.length) > MAX_PARSED_LENGTH) return '';
  const line = await syntaxErrorLine(file, after);
  // An error that was there before may be syntax that is newer than the grammar.
  if (line === undefined || (await syntaxErrorLine(file, before)) !== undefined) return '';
  const shown = oneLine(splitLines(after)[line - 1] ?? '', 120);
  return `\nThis edit seems to have made a syntax error, at or after line ${line}: ${shown}\nFix it before you go on.`;
}
