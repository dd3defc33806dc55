import { isUtf8 } from 'node:buffer';

// A file's name need not be UTF-8. Such a name is kept as Python keeps it: each high byte becomes a lone surrogate.
const ESCAPED = /([\udc80-\udcff])/u;

export function fileNameFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const escape = (part: string): string => {
    const raw = Buffer.from(part, 'latin1');
    return isUtf8(raw)
      ? raw.toString()
      : part.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
  };
  return bytes.toString('latin1').replace(/[^/\0]+/g, escape);
}

export function fileNameToBytes(name: string): Buffer {
  const parts = name.split(ESCAPED);
  return Buffer.concat(parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - 0xdc00) : Buffer.from(part))));
}

/** The path in a form that `fs` takes. */
export function fsPath(file: string): string | Buffer {
  return ESCAPED.test(file) ? fileNameToBytes(file) : file;
}
