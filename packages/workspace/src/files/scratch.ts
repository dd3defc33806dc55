import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { errorCode, listFolder, lstat, removeFolder } from '@signoff/core/system';

let home: string | undefined;

/** The user's temporary folder on macOS, where `mktemp` writes whatever TMPDIR says. Elsewhere there is none. */
export function macTemporaryFolder(): string[] {
  return process.platform === 'darwin' && tmpdir().includes('/var/folders/') ? [fs.realpathSync(tmpdir())] : [];
}

/** This process's private folder. It goes when the process ends, or, after a kill, when the next one starts. */
export function scratchHome(): string {
  if (home !== undefined && lstat(home)) return home;
  // Commands make sockets in here, whose paths may have 104 bytes on macOS. Its own folder would use most of them.
  const parent = fs.realpathSync(macTemporaryFolder().length > 0 ? '/tmp' : tmpdir());
  const made = fs.mkdtempSync(path.join(parent, `signoff-scratch-${process.pid}-`));
  process.once('exit', () => discard(made));
  const others = listFolder(parent).map(({ name }) => path.join(parent, name));
  for (const folder of others.filter(isAbandoned)) discard(folder);
  home = made;
  return home;
}

export function scratchFolder(purpose: string): string {
  return fs.mkdtempSync(path.join(scratchHome(), `${purpose}-`));
}

export async function withScratch<T>(purpose: string, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = scratchFolder(purpose);
  try {
    return await use(folder);
  } finally {
    discard(folder);
  }
}

function discard(folder: string): void {
  try {
    removeFolder(folder);
  } catch {
    // A temporary folder that stays is no reason to fail a run.
  }
}

const A_DAY = 24 * 60 * 60 * 1000;

function isAbandoned(folder: string): boolean {
  const owner = /^signoff-scratch-(\d+)-/.exec(path.basename(folder))?.[1];
  // Containers can share a temporary folder without sharing process ids, so a missing process is not proof enough.
  if (owner === undefined || Date.now() - (lstat(folder)?.mtimeMs ?? Infinity) < A_DAY) return false;
  try {
    process.kill(Number(owner), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}
