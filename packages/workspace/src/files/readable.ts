import { isUtf8 } from 'node:buffer';
import { decodeTextFile } from '@signoff/core/system';
import { isSource } from '@signoff/ecosystems';

/** Whether NULs are all that keeps these bytes from being plain text. */
function isPaddedText(bytes: Buffer): boolean {
  return isUtf8(bytes) && !/[^\P{Cc}\s\0]/u.test(bytes.toString('utf8', 0, 8000));
}

/**
 * A file as reviewers are shown it: the text that the file tools read, with a sign for each run of NULs. Source is
 * never taken for binary, whatever bytes it is padded with. Undefined for a binary file.
 */
export function readableText(file: string, bytes: Buffer): string | undefined {
  const isProgram = isSource(file) || bytes.toString('latin1', 0, 2) === '#!';
  const text = decodeTextFile(bytes)?.text ?? (isProgram || isPaddedText(bytes) ? bytes.toString() : undefined);
  return text?.replace(/\0+/g, '␀');
}
