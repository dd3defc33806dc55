// A lock between processes. Its file says who holds it, so that the lock of a killed process is free at once.
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import type { Release } from '../lock.js';
import { errorCode } from './disk.js';

export interface LockHolder {
  folder: string;
  runId: string;
  host: string;
  pid: number;
}

/** A holder refreshes its lock as it goes. This is how a death on another machine, or a reused process id, shows. */
const STALE_MS = 20_000;

async function readHolder(file: string): Promise<LockHolder> {
  const text = await readFile(file, 'utf8');
  const z = await import('zod');
  const schema = z.object({ folder: z.string(), runId: z.string(), host: z.string(), pid: z.int().positive() });
  return schema.parse(JSON.parse(text));
}

async function hasDied({ host, pid }: LockHolder): Promise<boolean> {
  if (host !== hostname()) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
  // A killed process keeps its id until its parent has waited for it.
  return /\) Z /.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
}

/** Who holds the lock named by `file`. What a dead process left there is cleared away. */
export async function holderOf(file: string): Promise<LockHolder | undefined> {
  const holder = await readHolder(file).catch(() => undefined);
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

/** Takes the lock named by `file`, or throws what `busy` makes of its holder. */
export async function takeLock(
  file: string,
  purpose: Pick<LockHolder, 'folder' | 'runId'>,
  busy: (holder: LockHolder | undefined) => Error,
): Promise<Release> {
  const { default: lockfile } = await import('proper-lockfile');
  const holder = await holderOf(file);
  // A lock is "compromised" when the machine slept past STALE_MS. Evidence is tied to revisions, so going on is safe.
  const options = { realpath: false, stale: STALE_MS, update: STALE_MS / 4, onCompromised: (): void => {} };
  const unlock = await lockfile.lock(file, options).catch((error: unknown) => {
    throw errorCode(error) === 'ELOCKED' ? busy(holder) : error;
  });
  const note = JSON.stringify({ ...purpose, host: hostname(), pid: process.pid } satisfies LockHolder);
  await writeFile(file, note, { mode: 0o600 });
  return async () => {
    // After a long sleep, the lock may be another process's.
    if ((await readFile(file, 'utf8').catch(() => note)) !== note) return;
    await rm(file, { force: true })
      .then(() => unlock())
      .catch(() => {});
  };
}
