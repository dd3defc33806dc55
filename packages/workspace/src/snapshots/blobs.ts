import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fsPath, lstat, writeAtomically } from '@signoff/core/system';
import { git, joinLines } from '../git/git.js';
import { objectId } from './file-entry.js';

const MAX_BYTES_IN_MEMORY = 16 * 1024 * 1024;
const BATCH = 500;

/**
 * File contents by git id. Those of unchanged, committed files may be borrowed: they stay in the user's repository
 * until `fetch` copies them, which happens as soon as the file changes.
 */
export class Blobs {
  readonly #folder: string;
  readonly #gitOptions: { cwd: string; env: NodeJS.ProcessEnv };

  constructor(store: string, userObjects: string | undefined) {
    this.#folder = path.join(store, 'blobs');
    const borrowing =
      userObjects && lstat(userObjects) ? { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(userObjects) } : {};
    this.#gitOptions = { cwd: store, env: { GIT_DIR: path.join(store, 'git'), ...borrowing } };
  }

  fileOf(id: string): string {
    return path.join(this.#folder, id);
  }

  has(id: string): boolean {
    return fs.existsSync(this.fileOf(id));
  }

  remove(id: string): void {
    fs.rmSync(this.fileOf(id), { force: true });
  }

  add(content: Buffer): string {
    const id = objectId('blob', content);
    if (!this.has(id)) writeAtomically(this.fileOf(id), content);
    return id;
  }

  /** Stores a file, or a link's target. Contents with the id `known` are not stored again. */
  async addFile(file: string, stats: fs.Stats, known?: string): Promise<string> {
    if (stats.size > MAX_BYTES_IN_MEMORY) return this.#addLarge(file);
    const content = stats.isSymbolicLink() ? fs.readlinkSync(fsPath(file), 'buffer') : fs.readFileSync(fsPath(file));
    return known !== undefined && objectId('blob', content) === known ? known : this.add(content);
  }

  async #addLarge(file: string): Promise<string> {
    const copy = this.fileOf(randomUUID());
    await fs.promises.copyFile(fsPath(file), copy, fs.constants.COPYFILE_FICLONE);
    const hash = createHash('sha1').update(`blob ${fs.statSync(copy).size}\0`);
    for await (const chunk of fs.createReadStream(copy)) hash.update(chunk as Buffer);
    const id = hash.digest('hex');
    fs.renameSync(copy, this.fileOf(id));
    return id;
  }

  /** Copies borrowed contents into the store. Those that the user's repository no longer has stay missing. */
  async fetch(ids: readonly string[]): Promise<void> {
    const missing = [...new Set(ids)].filter((id) => !this.has(id));
    for (let start = 0; start < missing.length; start += BATCH) {
      const input = joinLines(missing.slice(start, start + BATCH));
      const output = await git(['cat-file', '--batch', '--buffer'], { ...this.#gitOptions, input });
      for (let at = 0; at < output.length;) {
        const body = output.indexOf('\n', at) + 1;
        const size = Number(output.toString('latin1', at, body).split(' ')[2]);
        if (!Number.isNaN(size)) this.add(output.subarray(body, body + size));
        at = Number.isNaN(size) ? body : body + size + 1;
      }
    }
  }

  /** Ends all borrowing, by packing `ids` into the store. */
  async pack(ids: readonly string[]): Promise<void> {
    const input = joinLines(ids.filter((id) => !this.has(id)));
    if (input) await git(['pack-objects', '-q', '--window=0', 'git/objects/pack/pack'], { ...this.#gitOptions, input });
  }
}
