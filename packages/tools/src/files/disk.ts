import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export function isWithin(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** Stats without following a link. Undefined when nothing can be reached there. */
export function lstat(file: fs.PathLike): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realPath(file: string): string | undefined {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return undefined;
  }
}

export function entriesOf(folder: fs.PathLike): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Has `make` create a file beside `file`, then renames it into place: a crash leaves the old file or the new. */
export function replaceFile(file: string, make: (temporary: string) => void): void {
  const temporary = path.join(path.dirname(file), `.${randomBytes(6).toString('hex')}.signoff-tmp`);
  try {
    make(temporary);
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

export function writeAtomically(file: string, content: Buffer | string): void {
  replaceFile(file, (temporary) => fs.writeFileSync(temporary, content, { mode: 0o600 }));
}

/** Removes a folder of ours, also where a command left parts of it read-only. */
export function removeFolder(folder: string): void {
  const unlock = (current: string): void => {
    fs.chmodSync(current, 0o700);
    for (const entry of entriesOf(current)) if (entry.isDirectory()) unlock(path.join(current, entry.name));
  };
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch {
    unlock(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
