import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileNameFromBytes, fsPath } from './file-names.js';

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** Whether `file` is `folder` or lies under it. Both are normalised paths, and links are not followed. */
export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** The nearest `name` in `folder` or above it, looking no higher than `root`. */
export function findUp(folder: string, root: string, name: string): string | undefined {
  for (let current = folder; isInside(root, current); current = path.dirname(current)) {
    const candidate = path.join(current, name);
    if (fs.existsSync(candidate)) return candidate;
    if (current === root) break;
  }
  return undefined;
}

/** Stats without following a link. Undefined when nothing can be reached there. */
export function lstat(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(fsPath(file), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function realPath(file: string): string | undefined {
  try {
    return fileNameFromBytes(fs.realpathSync.native(fsPath(file), 'buffer'));
  } catch {
    return undefined;
  }
}

export function listFolder(folder: string): fs.Dirent[] {
  try {
    const entries = fs.readdirSync(fsPath(folder), { withFileTypes: true });
    if (!entries.some(({ name }) => name.includes('\ufffd'))) return entries;
    const raw = fs.readdirSync(fsPath(folder), { withFileTypes: true, encoding: 'buffer' });
    return raw.map((entry) => Object.assign(entry as unknown as fs.Dirent, { name: fileNameFromBytes(entry.name) }));
  } catch {
    return [];
  }
}

/** Has `make` create a file beside `file`, then renames it into place: a crash leaves the old file or the new. */
export function replaceFile(file: string, make: (temporary: fs.PathLike) => void): void {
  const temporary = fsPath(path.join(path.dirname(file), `.${randomBytes(6).toString('hex')}.signoff-tmp`));
  try {
    make(temporary);
    fs.renameSync(temporary, fsPath(file));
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
    fs.chmodSync(fsPath(current), 0o700);
    for (const entry of listFolder(current)) if (entry.isDirectory()) unlock(path.join(current, entry.name));
  };
  try {
    fs.rmSync(fsPath(folder), { recursive: true, force: true });
  } catch {
    unlock(folder);
    fs.rmSync(fsPath(folder), { recursive: true, force: true, maxRetries: 3 });
  }
}

export function makeParentFolders(file: string): void {
  fs.mkdirSync(fsPath(path.dirname(file)), { recursive: true });
}
