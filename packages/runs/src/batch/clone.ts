import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, realpath, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SetupError } from '@signoff/core';
import { removeFolder } from '@signoff/core/system';
import { runFolder } from '../home.js';
import { type Git, gitIn } from './git.js';
import type { Remote } from './source.js';

export interface Checkout {
  folder: string;
  commit: string;
  remove: () => void;
}

const START = 'refs/signoff/start';
const EVERYTHING = ['+refs/heads/*:refs/heads/*', '+refs/heads/*:refs/remotes/origin/*', '+refs/tags/*:refs/tags/*'];

/** What was fetched stays with the run, so going on needs no network and is safe from a force-push. */
export const fetchedFolder = (runId: string): string => path.join(runFolder(runId), 'source.git');

async function fetchStart(git: Git, { url, ref = 'HEAD' }: Remote, history: boolean): Promise<string> {
  const fetch = (depth: string[], ...refspecs: string[]): Promise<string> =>
    git('fetch', '--quiet', '--no-tags', '--no-write-fetch-head', ...depth, '--', url, ...refspecs);
  const commitOf = (name: string): Promise<string> =>
    git('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  const named = `+${ref}:${START}`;
  if (history) await fetch([], ...EVERYTHING);
  try {
    await fetch(history ? [] : ['--depth=1'], named);
    return await commitOf(START);
  } catch {
    // A short commit id cannot be asked for by name, and some servers cannot cut history short.
    if (!history) await fetch([], ...EVERYTHING);
  }
  const name = await fetch([], named).then(
    () => START,
    () => ref,
  );
  return commitOf(name).catch(() => {
    throw new SetupError(`${url} has no branch, tag or commit "${ref}". Check "ref", and that it has been pushed.`);
  });
}

async function fetchInto(store: string, remote: Remote, history: boolean, signal: AbortSignal): Promise<void> {
  await mkdir(path.dirname(store), { recursive: true, mode: 0o700 });
  const partial = await mkdtemp(`${store}-`);
  const git = gitIn(partial, remote, signal);
  await git('init', '--quiet', '--bare', '--template=');
  await git('update-ref', '--no-deref', 'HEAD', await fetchStart(git, remote, history));
  await git('config', 'core.bare', 'false');
  await rename(partial, store);
}

/** A killed process leaves its checkout behind. Whoever takes the run on clears it away. */
async function clearLeftovers(prefix: string): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    try {
      if (name.startsWith(prefix)) removeFolder(path.join(tmpdir(), name));
    } catch {
      // It is another user's.
    }
  }
}

/** A throwaway checkout on this machine. It has no remote, so nothing can be pushed from it. */
export async function checkOut(
  runId: string,
  remote: Remote,
  { history, signal }: { history: boolean; signal: AbortSignal },
): Promise<Checkout> {
  const store = fetchedFolder(runId);
  if (!existsSync(store)) await fetchInto(store, remote, history, signal);
  const prefix = `signoff-clone-${runId}-`;
  await clearLeftovers(prefix);
  const scratch = await realpath(await mkdtemp(path.join(tmpdir(), prefix)));
  const remove = (): void => removeFolder(scratch);
  try {
    // Some projects import themselves by the name of their folder.
    const name = /(\w[\w.-]{0,99}?)(\.git)?\/*$/.exec(remote.url)?.[1] ?? 'repo';
    const folder = path.join(scratch, name);
    await cp(store, path.join(folder, '.git'), { recursive: true });
    const git = gitIn(folder, { url: remote.url }, signal);
    await git('reset', '--quiet', '--hard');
    return { folder, commit: await git('rev-parse', 'HEAD'), remove };
  } catch (error) {
    remove();
    throw error;
  }
}
