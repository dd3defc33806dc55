import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fsPath, lstat, removeFolder } from '@signoff/core/system';

/** Changes to several files, of which all happen or none. What goes is only renamed, so going back needs no space. */
export class FileTransaction {
  readonly #setAside: string[] = [];
  readonly #reversals: (() => void)[] = [];

  static run(work: (transaction: FileTransaction) => void): void {
    const transaction = new FileTransaction();
    try {
      work(transaction);
    } catch (error) {
      for (const reverse of transaction.#reversals.toReversed()) reverse();
      throw error;
    }
    for (const file of transaction.#setAside) if (lstat(file)) removeFolder(file);
  }

  /** Removes a file or a whole folder, if there is one. */
  remove(file: string): void {
    if (!lstat(file)) return;
    const aside = temporaryBeside(file);
    fs.renameSync(fsPath(file), fsPath(aside));
    this.#setAside.push(aside);
    this.#reversals.push(() => fs.renameSync(fsPath(aside), fsPath(file)));
  }

  /** `make` creates the new file at another path, from which it then takes the place of what is at `file`. */
  write(file: string, make: (temporary: string) => void): void {
    this.makeFolder(path.dirname(file));
    const temporary = temporaryBeside(file);
    this.#reversals.push(() => fs.rmSync(fsPath(temporary), { force: true }));
    make(temporary);
    this.remove(file);
    fs.renameSync(fsPath(temporary), fsPath(file));
    this.#reversals.push(() => fs.unlinkSync(fsPath(file)));
  }

  makeFolder(folder: string): void {
    if (lstat(folder)) return;
    this.makeFolder(path.dirname(folder));
    fs.mkdirSync(fsPath(folder));
    this.#reversals.push(() => fs.rmdirSync(fsPath(folder)));
  }
}

function temporaryBeside(file: string): string {
  return path.join(path.dirname(file), `.${randomBytes(6).toString('hex')}.signoff-tmp`);
}
