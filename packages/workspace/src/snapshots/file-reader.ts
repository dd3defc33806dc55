import type { Stats } from 'node:fs';
import path from 'node:path';
import { errorCode, lstat, realPath } from '@signoff/core/system';
import type { Blobs } from './blobs.js';
import { type FileEntry, idOf, isSettled, modeOnDisk } from './file-entry.js';

interface Seen {
  full: string;
  ctimeMs: number;
  mtimeMs: number;
  size: number;
  entry: FileEntry;
}

/** Turns files on disk into entries, and reads a file again only when its stats have changed. */
export class FileReader {
  readonly #root: string;
  readonly #blobs: Blobs;
  readonly #seen = new Map<string, Seen>();

  constructor(root: string, blobs: Blobs) {
    this.#root = root;
    this.#blobs = blobs;
  }

  /** The stats of a file or link that a walk has just found. */
  stat(file: string): Stats | undefined {
    const stats = lstat(`${this.#root}/${file}`);
    return stats && (stats.isFile() || stats.isSymbolicLink()) ? stats : undefined;
  }

  /** The same for any path, which may lead through a folder that has become a link. */
  statUnwalked(file: string): Stats | undefined {
    const full = path.join(this.#root, file);
    const stats = this.stat(file);
    if (!stats) return undefined;
    // Comparing the whole path also notices a change of case where the file system ignores case.
    const exact = stats.isSymbolicLink() ? path.dirname(full) : full;
    return realPath(exact) === exact ? stats : undefined;
  }

  cached(file: string, stats: Stats): FileEntry | undefined {
    const seen = this.#seen.get(file);
    return seen && isUnchanged(seen, stats) ? seen.entry : undefined;
  }

  /** Those of `files` that may no longer hold their entries. In a large tree this loop is most of a snapshot's time. */
  possiblyChanged(files: Map<string, FileEntry>): string[] {
    const found: string[] = [];
    files.forEach((entry, file) => {
      const seen = this.#seen.get(file);
      if (seen?.entry !== entry || !isUnchanged(seen, lstat(seen.full))) found.push(file);
    });
    return found;
  }

  /** Notes that the file held `entry` at the time `asOf`. */
  remember(file: string, { ctimeMs, mtimeMs, size }: Stats, entry: FileEntry, asOf: number): void {
    if (isSettled(ctimeMs, asOf))
      this.#seen.set(file, { full: `${this.#root}/${file}`, ctimeMs, mtimeMs, size, entry });
  }

  forget(): void {
    this.#seen.clear();
  }

  /** Stores the contents, unless they are those of `stored`. A file that cannot be read counts as `stored`. */
  async read(file: string, stats: Stats, stored?: FileEntry): Promise<FileEntry | undefined> {
    const asOf = Date.now();
    const full = `${this.#root}/${file}`;
    try {
      const entry = `${modeOnDisk(stats)} ${await this.#blobs.addFile(full, stats, stored && idOf(stored))}`;
      this.remember(file, stats, entry, asOf);
      return entry;
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).path?.startsWith(this.#root)) throw error;
      if (errorCode(error) === 'ENOENT') return undefined;
      if (errorCode(error) === 'EACCES') return stored;
      throw error;
    }
  }
}

function isUnchanged(seen: Seen, stats: Stats | undefined): boolean {
  return seen.ctimeMs === stats?.ctimeMs && seen.mtimeMs === stats.mtimeMs && seen.size === stats.size;
}
