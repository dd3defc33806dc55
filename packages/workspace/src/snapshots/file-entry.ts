import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';

/** One state of one file, as git writes it: the mode, a space, and the id of the exact bytes. */
export type FileEntry = string;
/** Paths, each with its state. */
export type FileList = [file: string, entry: FileEntry][];
/** Undefined where there is no such file. */
export type FileState = FileEntry | undefined;
/** How a revision differs from the first snapshot. Null marks a deleted file. */
export type Delta = Map<string, FileEntry | null>;

export const MODE = { file: '100644', program: '100755', link: '120000', submodule: '160000' } as const;

export const modeOf = (entry: FileEntry): string => entry.slice(0, 6);
export const idOf = (entry: FileEntry): string => entry.slice(7);

export function modeOnDisk(stats: Stats): string {
  if (stats.isSymbolicLink()) return MODE.link;
  return stats.mode & 0o100 ? MODE.program : MODE.file;
}

export function objectId(type: 'blob' | 'tree', content: Buffer): string {
  return createHash('sha1').update(`${type} ${content.length}\0`).update(content).digest('hex');
}

/** Changes whenever the file does. A program can backdate mtime, but not ctime. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.ctimeMs} ${stats.mtimeMs} ${stats.size}` : 'missing';
}

/** Whether stats taken at `asOf` are bound to differ after another write. Within one tick of the clock they may not. */
export function isSettled(ctimeMs: number, asOf: number): boolean {
  return ctimeMs < asOf - (ctimeMs % 1000 === 0 ? 2000 : 25);
}
