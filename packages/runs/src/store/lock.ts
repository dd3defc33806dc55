import { createHash } from 'node:crypto';
import { mkdir, readFile, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import { SetupError } from '@signoff/core';
import { isInside } from '@signoff/core/system';
import * as z from 'zod';
import { signoffHome } from '../home.js';

const holderSchema = z.object({ folder: z.string(), runId: z.string(), host: z.string(), pid: z.int().positive() });
type Holder = z.infer<typeof holderSchema>;

/** A holder refreshes its lock as it goes. This is how a death on another machine, or a reused process id, shows. */
const STALE_MS = 20_000;

export class FolderBusyError extends SetupError {
  /** Who is working where, as a sentence with no advice. */
  readonly situation: string;
  /** The process that has the lock, if that is known. */
  readonly pid: number | undefined;
  readonly runId: string | undefined;

  constructor(folder: string, holder: Holder | undefined) {
    const who = holder ? `Run ${holder.runId} (process ${holder.pid})` : 'Another run';
    const situation = `${who} is already working in ${holder?.folder ?? folder}.`;
    super(`${situation} Wait for it to end, or stop it.`);
    this.situation = situation;
    this.pid = holder?.pid;
    this.runId = holder?.runId;
  }
}

const locksFolder = (): string => path.join(signoffHome(), 'locks');

async function hasDied({ host, pid }: Holder): Promise<boolean> {
  if (host !== hostname()) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
  // A killed process keeps its id until its parent has waited for it.
  return /\) Z /.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
}

/** Who holds the lock named by `file`. What a dead process left there is cleared away. */
async function holderOf(file: string): Promise<Holder | undefined> {
  const holder = await readFile(file, 'utf8')
    .then((text) => holderSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (!holder) return undefined;
  if (await hasDied(holder)) {
    // Of two that find the same dead holder, only the one that removes its note goes on to remove its lock.
    await rm(file).then(
      () => rm(`${file}.lock`, { recursive: true, force: true }),
      () => {},
    );
    return undefined;
  }
  const lock = await stat(`${file}.lock`).catch(() => undefined);
  return lock && Date.now() - lock.mtimeMs < STALE_MS ? holder : undefined;
}

/** The runs that are under way. */
export async function activeRuns(): Promise<Holder[]> {
  const names = (await readdir(locksFolder()).catch(() => [])).filter((name) => name.endsWith('.json'));
  const holders = await Promise.all(names.map((name) => holderOf(path.join(locksFolder(), name))));
  return holders.filter((holder) => holder !== undefined);
}

/** Keeps other runs out of `folder`, the folders in it and those around it. Resolves with the way to let go. */
export async function lockFolder(folder: string, runId: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  const file = path.join(locksFolder(), `${createHash('sha256').update(folder).digest('hex').slice(0, 24)}.json`);
  await mkdir(locksFolder(), { recursive: true, mode: 0o700 });
  const holder = await holderOf(file);
  // A lock is "compromised" when the machine slept past STALE_MS. Evidence is tied to revisions, so going on is safe.
  const options = { realpath: false, stale: STALE_MS, update: STALE_MS / 4, onCompromised: (): void => {} };
  const unlock = await lockfile.lock(file, options).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED' ? new FolderBusyError(folder, holder) : error;
  });
  const note = JSON.stringify({ folder, runId, host: hostname(), pid: process.pid } satisfies Holder);
  const release = async (): Promise<void> => {
    // After a long sleep, the lock may be another process's.
    if ((await readFile(file, 'utf8').catch(() => note)) !== note) return;
    await rm(file, { force: true })
      .then(() => unlock())
      .catch(() => {});
  };
  await writeFile(file, note, { mode: 0o600 });
  const near = (await activeRuns()).find(
    // A batch job locks its run's own folder, and then the private copy in it.
    (other) =>
      other.folder !== folder &&
      other.runId !== runId &&
      (isInside(other.folder, folder) || isInside(folder, other.folder)),
  );
  if (!near) return release;
  await release();
  throw new FolderBusyError(folder, near);
}
