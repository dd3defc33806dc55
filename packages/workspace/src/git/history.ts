import { SetupError } from '@signoff/core';
import { requireGit, tryGit } from './git.js';

/**
 * The commit where `head` forked from `ref`, so that what has since landed on `ref` is not taken for a change.
 * Both are the checkout by default. A `head` that the checkout already holds is then compared with its parent.
 */
export async function forkPoint(folder: string, ref?: string, head?: string): Promise<string> {
  const commit = await commitOf(folder, ref ?? 'HEAD');
  if (ref === undefined && head === undefined) return commit;
  const tip = await commitOf(folder, head ?? 'HEAD');
  const { stdout } = await tryGit(['merge-base', commit, tip], { cwd: folder });
  // A shallow clone may not reach back to the fork.
  const fork = stdout.toString().trim() || commit;
  return ref === undefined && fork === tip ? commitOf(folder, `${head}^`) : fork;
}

/** Of the checkout's commits since `base` that touch `folder`, without merges. The newest `limit`, oldest first. */
export async function commitMessages(folder: string, base: string, limit: number): Promise<string[]> {
  const options = ['-z', '--reverse', '--no-merges', '--no-show-signature', '--format=%B', `--max-count=${limit}`];
  const { stdout } = await tryGit(['log', ...options, `${base}..HEAD`, '--', '.'], { cwd: folder });
  const messages = stdout.toString().split('\0');
  return messages.map((message) => message.trim()).filter(Boolean);
}

/** Where `folder` lies in its repository, with a slash at the end. Empty at the top. */
export async function pathInRepository(folder: string): Promise<string> {
  const { stdout } = await tryGit(['rev-parse', '--show-prefix'], { cwd: folder });
  return stdout.toString().replace(/\n$/, '');
}

export async function commitOf(folder: string, ref: string): Promise<string> {
  requireGit();
  const query = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
  const { exitCode, stdout, stderr } = await tryGit(query, { cwd: folder });
  if (exitCode === 0) return stdout.toString().trim();
  if (exitCode === 128) {
    throw new SetupError(`This needs git's history, and ${folder} has none that can be read: ${stderr}`);
  }
  if (ref === 'HEAD') throw new SetupError(`${folder} has no commit to start from. Make one first.`);
  throw new SetupError(`"${ref}" is no commit, branch or tag in ${folder}. Check the name, or fetch it first.`);
}

/** A file as committed. `file` is relative to `folder`. */
export async function committedFile(folder: string, commit: string, file: string): Promise<Buffer | undefined> {
  const { exitCode, stdout } = await tryGit(['cat-file', 'blob', `${commit}:./${file}`], { cwd: folder });
  return exitCode === 0 ? stdout : undefined;
}
