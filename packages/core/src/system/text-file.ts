import { isUtf8 } from 'node:buffer';

type Encoding = 'utf8' | 'latin1' | 'utf16le' | 'utf16be';

/** A file's text, and what it takes to write the same bytes again. */
export interface TextFile {
  text: string;
  encoding: Encoding;
  hasMark: boolean;
}

export const BYTE_ORDER_MARK = '\ufeff';

/** Undefined for a binary file. Whatever is not UTF-8 or marked UTF-16 is read as Latin-1, which keeps every byte. */
export function decode(bytes: Buffer): TextFile | undefined {
  const start = bytes.length % 2 === 0 ? bytes.toString('hex', 0, 2) : '';
  const wide = start === 'fffe' ? 'utf16le' : start === 'feff' ? 'utf16be' : undefined;
  const encoding = wide ?? (isUtf8(bytes) ? 'utf8' : 'latin1');
  const whole = encoding === 'utf16be' ? Buffer.from(bytes).swap16().toString('utf16le') : bytes.toString(encoding);
  // Source code may hold a stray NUL. Binary formats hold many, and early.
  const nuls = whole.slice(0, 8000).split('\0').length - 1;
  if (nuls > (encoding === 'utf8' ? Math.min(whole.length, 8000) / 100 : 0)) return undefined;
  const hasMark = whole.startsWith(BYTE_ORDER_MARK);
  return { text: hasMark ? whole.slice(1) : whole, encoding, hasMark };
}

export function encode({ text, encoding, hasMark }: TextFile): Buffer {
  const foreign = encoding === 'latin1' ? /[\u{100}-\u{10ffff}]/u.exec(text)?.[0] : undefined;
  if (foreign) {
    throw new Error(`Nothing was changed: the file is in Latin-1, which has no "${foreign}". Write it as an escape.`);
  }
  const whole = hasMark ? BYTE_ORDER_MARK + text : text;
  return encoding === 'utf16be' ? Buffer.from(whole, 'utf16le').swap16() : Buffer.from(whole, encoding);
}

export const withUnixEndings = (text: string): string => text.replaceAll('\r\n', '\n');

export function usualEnding(text: string): '\r\n' | '\n' {
  const windows = text.length - withUnixEndings(text).length;
  return windows > 0 && windows * 2 > text.split('\n').length - 1 ? '\r\n' : '\n';
}

export function linesOf(text: string): string[] {
  const lines = withUnixEndings(text).split('\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
