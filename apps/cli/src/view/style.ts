import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import picocolors from 'picocolors';
import { escapeInvisible } from './plain.js';

export type Tone = 'good' | 'bad' | 'warn';
export type Output = Pick<NodeJS.WriteStream, 'write'> &
  Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'rows'>>;

export const MARKS = { good: '✓', bad: '✗', warn: '!' };
const COLOURS = { good: 'green', bad: 'red', warn: 'yellow' } as const;
const MIN_WIDTH = 20;

/** How to write to one stream: in colour and to its width on a terminal, and as plain whole lines elsewhere. */
export class Style {
  /** Whether escape sequences may be written at all. */
  readonly rich: boolean;
  readonly ink: ReturnType<typeof picocolors.createColors>;
  readonly #stream: Output;

  constructor(stream: Output) {
    this.#stream = stream;
    this.rich = Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    this.ink = picocolors.createColors(this.rich);
  }

  get columns(): number {
    return this.#stream.isTTY ? this.#stream.columns || 80 : Infinity;
  }

  tone(tone: Tone, text: string): string {
    return this.ink[COLOURS[tone]](text);
  }

  mark(tone: Tone): string {
    return this.tone(tone, MARKS[tone]);
  }

  /** The rows of a text that starts `indent` columns in. */
  wrap(text: string, indent = 0): string[] {
    const room = Math.max(MIN_WIDTH, this.columns - indent);
    return text.split('\n').flatMap((whole) => {
      if (room === Infinity) return [whole];
      const line = whole.replaceAll('\t', '    ').trimEnd();
      if (stringWidth(line) <= room) return [line];
      // The rows of an indented line or a list item line up under its first word.
      const lead = /^ *(?:[-*] |\d+\. )?/.exec(line)![0].slice(0, Math.floor(room / 2));
      const rows = wrapAnsi(line.slice(lead.length), room - lead.length, { hard: true }).split('\n');
      return rows.map((row, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + row);
    });
  }

  /** `text` after `lead`, with its further rows lined up under the first. */
  hang(lead: string, text: string, indent = 0): string[] {
    const width = stringWidth(lead);
    return this.wrap(text, indent + width).map((row, index) => (index === 0 ? lead : ' '.repeat(width)) + row);
  }

  /** One line, cut to what is left of the width. */
  fit(line: string, used = 0): string {
    const room = Math.max(2, this.columns - used);
    if (room === Infinity || stringWidth(line) <= room) return line;
    return `${wrapAnsi(line, room - 1, { hard: true, wordWrap: false, trim: false }).split('\n', 1)[0]}…`;
  }

  /** Rows of cells in columns. The last column is cut to the width only if `cut` is set. */
  table(rows: readonly (readonly string[])[], { cut = false } = {}): string[] {
    const widthOf = (column: number): number =>
      rows.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0);
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    return rows.map((row) => {
      const cells = row.map((cell, column) => cell + ' '.repeat(widths[column]! - stringWidth(cell)));
      const line = cells.join('  ').trimEnd();
      return cut ? this.fit(line) : line;
    });
  }

  /** A diff, whole and unwrapped, with whatever would be hidden in it spelled out. */
  diff(text: string): string[] {
    const { bold, cyan, green, red } = this.ink;
    let inHunk = false;
    return text.split(/\r?\n/).map((raw) => {
      const line = escapeInvisible(raw);
      inHunk = line.startsWith('@@') || (inHunk && !line.startsWith('diff '));
      if (!inHunk) return /^(diff|---|\+\+\+) /.test(line) ? bold(line) : line;
      const colour = { '@': cyan, '+': green, '-': red }[line.charAt(0)];
      return colour ? colour(line) : line;
    });
  }
}

export function writeLines(stream: Output, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
}
