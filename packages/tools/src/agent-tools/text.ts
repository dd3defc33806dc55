import fs from 'node:fs';
import path from 'node:path';
import { REDACTED, redactor, secretValues } from '@signoff/core';
import { errorCode, decodeTextFile, lstat, replaceFile, type TextFile } from '@signoff/core/system';
import type { LocalWorkspace } from '@signoff/workspace';
import { type Located, notFound } from './locate.js';

export const MAX_TEXT_BYTES = 20 * 1024 * 1024;
const MAX_LINE_LENGTH = 2000;

export function sizeInWords(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 1024 ** 2 ? `${Math.round(bytes / 1024)} KB` : `${Math.round(bytes / 1024 ** 2)} MB`;
}

export async function loadText(workspace: LocalWorkspace, { file, full }: Located): Promise<TextFile> {
  const stats = lstat(full);
  if (!stats) throw await notFound(workspace, file);
  if (stats.isDirectory()) throw new Error(`${file || '.'} is a folder. Use list_files to see what it holds.`);
  if (!stats.isFile()) throw new Error(`${file} is not a regular file.`);
  const size = sizeInWords(stats.size);
  if (stats.size > MAX_TEXT_BYTES) {
    throw new Error(
      `${file} is too large (${size}; the limit is ${sizeInWords(MAX_TEXT_BYTES)}). Use search_code on it.`,
    );
  }
  const decoded = decodeTextFile(await fs.promises.readFile(full));
  if (!decoded) throw new Error(`${file} is a binary file (${size}), so it cannot be read or edited as text.`);
  return decoded;
}

/** Text is redacted before it is cut short, because half a secret is no longer recognised. */
export function redactorFor(workspace: LocalWorkspace): (text: string) => string {
  return redactor([...workspace.secrets(), ...secretValues(process.env)]);
}

/** At most `maxLength` characters of a line, from `start` on. What is left out is named by read_file's columns. */
export function shorten(line: string, maxLength = MAX_LINE_LENGTH, start = 0): string {
  const end = start + maxLength;
  // A cut may fall inside a surrogate pair.
  const part = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  const before = start > 0 ? `[from column ${start + 1}:] ` : '';
  const after = line.length > end ? `[... ${line.length - end} more characters, from column ${end + 1}]` : '';
  return before + part + after;
}

export function numbered(lines: readonly string[], first: number, maxLength?: number): string[] {
  return lines.map((line, at) => `${first + at}\t${shorten(line, maxLength)}`);
}

/** A model sees the marker where a file has a secret, and would write it back in the secret's place. */
export function refuseLostSecret(workspace: LocalWorkspace, file: string, before: string, after: string): void {
  const markers = (text: string): number => text.split(REDACTED).length;
  const secrets = (text: string): number => markers(redactorFor(workspace)(text)) - markers(text);
  if (markers(after) <= markers(before) || secrets(after) >= secrets(before)) return;
  throw new Error(
    `Nothing was changed: ${REDACTED} stands for a secret value in ${file}, and this would overwrite the real one. ` +
      'Use edit_file on the text around it.',
  );
}

/**
 * Writes atomically, and makes sure that revisions hold the file even if git ignores it. `from` is what the new contents
 * were worked out from. If the file holds anything else by now, it is left alone.
 */
export function save(
  { tracker }: LocalWorkspace,
  { file, full }: Located,
  { from, to }: { from: Buffer | undefined; to: Buffer },
): Promise<unknown> {
  const isUnchanged = (): boolean => (lstat(full) ? from?.equals(fs.readFileSync(full)) === true : !from);
  return tracker.withLock(async () => {
    await tracker.prepareWrite([file]);
    const old = lstat(full);
    try {
      fs.mkdirSync(path.dirname(full), { recursive: true });
      replaceFile(full, (temporary) => {
        fs.writeFileSync(temporary, to, { mode: old ? 0o600 : 0o666 });
        if (old && process.getuid?.() === 0) fs.chownSync(temporary, old.uid, old.gid);
        if (old) fs.chmodSync(temporary, old.mode & 0o7777);
        if (!isUnchanged()) throw new Error(`Nothing was changed: ${file} was saved just now. Read it again.`);
      });
    } catch (error) {
      tracker.cancelWrite();
      const blocked = ['EEXIST', 'ENOTDIR'].includes(errorCode(error) ?? '');
      throw blocked ? new Error(`${file} cannot be written: one of the folders in its path is a file.`) : error;
    }
    return tracker.snapshotUnderLock();
  });
}
