import { SetupError } from '@signoff/core';
import { findProgram } from '@signoff/core/system';
import { tryGit } from './git.js';

/** The commit where the checkout forked from `ref`, so that what has since landed on `ref` is not taken for a change. */
export async function forkPoint(folder: string, ref = 'HEAD'): Promise<string> {
  const commitOf = (name: string): ReturnType<typeof tryGit> =>
    tryGit(['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`], { cwd: folder });
  if (!findProgram('git')) throw new SetupError('git was not found on PATH. Install it: https://git-scm.com/downloads');
  const found = await commitOf(ref);
  if (found.exitCode === 128) {
    throw new SetupError(
      `A change is judged against git's history, and ${folder} has none that can be read: ${found.stderr}`,
    );
  }
  if (found.exitCode !== 0 && ref === 'HEAD')
    throw new SetupError(`${folder} has no commit to compare with. Make one first.`);
  if (found.exitCode !== 0)
    throw new SetupError(`"${ref}" is no commit, branch or tag in ${folder}. Check the name, or fetch it first.`);
  const commit = found.stdout.toString().trim();
  if (ref === 'HEAD') return commit;
  // A shallow clone may not reach back to the fork.
  return (await tryGit(['merge-base', commit, 'HEAD'], { cwd: folder })).stdout.toString().trim() || commit;
}

/** A file as committed. `file` is relative to `folder`. */
export async function committedFile(folder: string, commit: string, file: string): Promise<Buffer | undefined> {
  const { exitCode, stdout } = await tryGit(['cat-file', 'blob', `${commit}:./${file}`], { cwd: folder });
  return exitCode === 0 ? stdout : undefined;
}
