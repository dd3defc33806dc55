import fs from 'node:fs';
import path from 'node:path';
import { lstat } from '@signoff/core/system';
import { git, joinLines, joinRecords, splitRecords, tryGit } from './git.js';
import type { Repository } from './repository.js';

interface CopyOptions {
  /** What the copy has checked out. Default: the same as the original, with its index. */
  ref?: string;
  /** Where the copy may have a link in place of an ignored folder or file. */
  links: readonly string[];
}

/** A rule for `data/` does not match a link named `data`. */
function ignoreRule(file: string): string {
  return `/${file.replace(/[\\*?[ !#]/g, '\\$&').replaceAll('\n', '?')}`;
}

function copyIfThere(source: string, target: string): void {
  if (lstat(source)) fs.copyFileSync(source, target);
}

/**
 * Gives `copy`, which holds the files of the repository's folder, a repository of its own with the same history. It
 * borrows the objects, and has no remote and no hooks.
 */
export async function copyRepository(repository: Repository, copy: string, { ref, links }: CopyOptions): Promise<void> {
  const top = path.resolve(copy, path.relative(repository.folder, repository.top));
  const gitDir = path.join(top, '.git');
  const inCopy = { cwd: top };
  await git(['clone', '--quiet', '--mirror', '--shared', '--template=', '--origin=origin', repository.top, gitDir]);
  await git(['config', '--file', path.join(gitDir, 'config'), 'core.bare', 'false']);
  await git(['config', '--remove-section', 'remote.origin'], inCopy);

  const prefix = path.relative(repository.top, repository.folder);
  const exclude = path.join(gitDir, 'info', 'exclude');
  fs.mkdirSync(path.dirname(exclude), { recursive: true });
  copyIfThere(path.join(repository.commonDir, 'info', 'exclude'), exclude);
  fs.appendFileSync(exclude, joinLines(['', ...links.map((file) => ignoreRule(path.join(prefix, file)))]));

  if (ref === undefined) {
    const entries = await git(['ls-files', '-z', '--stage'], { cwd: repository.top });
    await git(['update-index', '-z', '--index-info'], { ...inCopy, input: entries });
  } else {
    await git(['update-ref', '--no-deref', 'HEAD', ref], inCopy);
    await git(['read-tree', 'HEAD'], inCopy);
  }
  if (prefix) {
    // The rest of the repository is there only as links, which git would take for changes.
    const outside = splitRecords(await git(['ls-files', '-z', '--', `:(exclude,literal)${prefix}`], inCopy));
    await tryGit(['update-index', '-z', '--skip-worktree', '--stdin'], { ...inCopy, input: joinRecords(outside) });
  }
  // Snapshots then borrow the unchanged files from git, and need not store each again.
  await tryGit(['update-index', '-q', '--refresh'], inCopy);
}
