import { createHash } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type LockRequest, type Release, SetupError } from '@signoff/core';
import { type LockHolder, holderOf, isInside, signoffHome, takeLock } from '@signoff/core/system';

const RETRY_MS = 200;

export class FolderBusyError extends SetupError {
  /** Who is working where, as a sentence with no advice. */
  readonly situation: string;
  /** The process that has the lock, if that is known. */
  readonly pid: number | undefined;
  readonly runId: string | undefined;

  constructor(folder: string, holder: LockHolder | undefined) {
    const who = holder ? `Run ${holder.runId} (process ${holder.pid})` : 'Another run';
    const situation = `${who} is already working in ${holder?.folder ?? folder}.`;
    super(`${situation} Wait for it to end, or stop it.`);
    this.situation = situation;
    this.pid = holder?.pid;
    this.runId = holder?.runId;
  }
}

const locksFolder = (): string => path.join(signoffHome(), 'locks');

/** The runs that are under way. */
export async function activeRuns(): Promise<LockHolder[]> {
  const names = (await readdir(locksFolder()).catch(() => [])).filter((name) => name.endsWith('.json'));
  const holders = await Promise.all(names.map((name) => holderOf(path.join(locksFolder(), name))));
  return holders.filter((holder) => holder !== undefined);
}

/** Keeps other runs out of `folder`, the folders in it and those around it. */
export async function lockFolder(folder: string, runId: string): Promise<Release> {
  const file = path.join(locksFolder(), `${createHash('sha256').update(folder).digest('hex').slice(0, 24)}.json`);
  await mkdir(locksFolder(), { recursive: true, mode: 0o700 });
  const release = await takeLock(file, { folder, runId }, (holder) => new FolderBusyError(folder, holder));
  // A run may hold one folder inside another, as a batch's job does with its private copy.
  const near = (await activeRuns()).find(
    (other) =>
      other.runId !== runId &&
      other.folder !== folder &&
      (isInside(other.folder, folder) || isInside(folder, other.folder)),
  );
  if (!near) return release;
  await release();
  throw new FolderBusyError(folder, near);
}

/** For the library, which waits where the command refuses, and also works where it may not write to the home folder. */
export async function waitForFolder(folder: string, request: LockRequest): Promise<Release | undefined> {
  // The lock's own files would count as changes.
  if (isInside(folder, locksFolder())) return undefined;
  for (let attempt = 1; !request.signal.aborted; attempt += 1) {
    try {
      return await lockFolder(folder, request.runId);
    } catch (error) {
      if (!(error instanceof FolderBusyError)) return undefined;
      if (attempt === 1) request.onWait(`${error.situation} Waiting for it to end.`);
    }
    // Two that want nested folders both step back, so they must not return together.
    await setTimeout(RETRY_MS * (1 + Math.random()));
  }
  return undefined;
}
