import { SetupError } from '@signoff/core';
import { requireGit, tryGit } from './git.js';

/** The commit where the checkout forked from `ref`, so that what has since landed on `ref` is not taken for a change. */
export async function forkPoint(folder: string, ref = 'HEAD'): Promise<string> {
  const commit = await commitOf(folder, ref);
  if (ref === 'HEAD') return commit;
  const { stdout } = await tryGit(['merge-base', commit, 'HEAD'], { cwd: folder });
  // A shallow clone may not reach back to the fork.
  return stdout.toString().trim() || commit;
}

async function commitOf(folder: string, ref: string): Promise<string> {
  requireGit();
  const query = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
  const { exitCode, stdout, stderr } = await tryGit(query, { cwd: folder });
  if (exitCode === 0) return stdout.toString().trim();
  if (exitCode === 128) {
    throw new SetupError(
      `A change is judged against git's history, and ${folder} has none that can be read: ${stderr}`,
    );
  }
  if (ref === 'HEAD') throw new SetupError(`${folder} has no commit to compare with. Make one first.`);
  throw new SetupError(`"${ref}" is no commit, branch or tag in ${folder}. Check the name, or fetch it first.`);
}

/** A file as committed. `file` is relative to `folder`. */
export async function committedFile(folder: string, commit: string, file: string): Promise<Buffer | undefined> {
  const { exitCode, stdout } = await tryGit(['cat-file', 'blob', `${commit}:./${file}`], { cwd: folder });
  return exitCode === 0 ? stdout : undefined;
}
