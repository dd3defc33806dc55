import { isUtf8 } from 'node:buffer';

type Encoding = 'utf-8' | 'latin1' | 'utf-16le' | 'utf-16be';

/** A file's text, and what it takes to write the same bytes again. */
export interface TextFile {
  text: string;
  encoding: Encoding;
  hasMark: boolean;
}

export const BYTE_ORDER_MARK = '\ufeff';

function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'latin1';
}

/** Text as editors and shells save it: UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Source code may hold a stray NUL. Binary formats hold many, and early, among other control characters. */
function looksBinary(start: string, encoding: Encoding): boolean {
  if (!start.includes('\0')) return false;
  const squeezed = start.replace(/\0+/g, '\0');
  const controls = squeezed.match(/(?![\s\x7f-\x9f])\p{Cc}/gu)!.length;
  if (controls === 1 && squeezed.includes('\n')) return false;
  return encoding === 'latin1' || controls > squeezed.length / 100;
}

/** For a file that will be edited: `encodeTextFile` gives back every byte. Undefined for a binary file. */
export function decodeTextFile(bytes: Buffer): TextFile | undefined {
  let encoding = encodingOf(bytes);
  if (encoding.startsWith('utf-16') && bytes.length % 2 === 1) encoding = 'latin1';
  const whole = encoding === 'utf-16be' ? Buffer.from(bytes).swap16().toString('utf-16le') : bytes.toString(encoding);
  if (looksBinary(whole.slice(0, 8000), encoding)) return undefined;
  const hasMark = whole.startsWith(BYTE_ORDER_MARK);
  return { text: hasMark ? whole.slice(1) : whole, encoding, hasMark };
}

export function encodeTextFile({ text, encoding, hasMark }: TextFile): Buffer {
  const foreign = encoding === 'latin1' ? /[\u{100}-\u{10ffff}]/u.exec(text)?.[0] : undefined;
  if (foreign) {
    throw new Error(`Nothing was changed: the file is in Latin-1, which has no "${foreign}". Write it as an escape.`);
  }
  const whole = hasMark ? BYTE_ORDER_MARK + text : text;
  return encoding === 'utf-16be' ? Buffer.from(whole, 'utf-16le').swap16() : Buffer.from(whole, encoding);
}

export const withUnixEndings = (text: string): string => text.replaceAll('\r\n', '\n');

export function usualLineEnding(text: string): '\r\n' | '\n' {
  const windows = text.length - withUnixEndings(text).length;
  return windows > 0 && windows * 2 > text.split('\n').length - 1 ? '\r\n' : '\n';
}

export function splitLines(text: string): string[] {
  const lines = withUnixEndings(text).split('\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
