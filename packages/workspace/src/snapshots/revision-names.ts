import { createHash } from 'node:crypto';
import type { Revision } from '@signoff/core';
import type { Delta, FileEntry } from './file-entry.js';

const row = (file: string, entry: FileEntry | null): string => `${file}\0${entry}\0`;

/** The first snapshot as one sorted text. A revision's name is the hash of that text with its differences applied. */
export class RevisionNamer {
  readonly #files: string[] = [];
  readonly #offsets = [0];
  readonly #bytes: Buffer;

  /** `base` must be in sorted order. */
  constructor(base: Map<string, FileEntry>) {
    const rows: string[] = [];
    let offset = 0;
    for (const [file, entry] of base) {
      this.#files.push(file);
      rows.push(row(file, entry));
      offset += Buffer.byteLength(file) + entry.length + 2;
      this.#offsets.push(offset);
    }
    this.#bytes = Buffer.from(rows.join(''));
  }

  nameOf(delta: Delta): Revision {
    const hash = createHash('sha256');
    let next = 0;
    for (const file of [...delta.keys()].sort()) {
      const at = this.#indexOf(file);
      const inBase = this.#files[at] === file;
      const entry = delta.get(file) ?? null;
      hash.update(this.#bytes.subarray(this.#offsets[next], this.#offsets[at]));
      // An ignored file of the user's is not listed to begin with, so its deletion needs a row.
      if (entry !== null || !inBase) hash.update(row(file, entry));
      next = inBase ? at + 1 : at;
    }
    return hash.update(this.#bytes.subarray(this.#offsets[next])).digest('hex').slice(0, 40);
  }

  /** Where `file` is in the first snapshot, or would be. */
  #indexOf(file: string): number {
    let [low, high] = [0, this.#files.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#files[middle]! < file) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
