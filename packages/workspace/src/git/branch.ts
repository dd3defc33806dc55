import path from 'node:path';
import { SetupError } from '@signoff/core';
import { withScratch } from '../files/scratch.js';
import { type GitOptions, git, joinRecords, splitRecords, tryGit } from './git.js';
import { IgnoreRules, findRepository } from './repository.js';

async function gitText(args: string[], options: GitOptions): Promise<string> {
  return (await git(args, options)).toString().trim();
}

/** Throws a SetupError unless `name` can be created in the repository that holds `folder`. */
export async function checkNewBranch(folder: string, name: string): Promise<void> {
  const options = { cwd: folder };
  const checked = await tryGit(['check-ref-format', '--branch', name], options);
  // Git expands some names, such as @{-1}.
  if (name === '@' || checked.stdout.toString().trim() !== name)
    throw new SetupError(`"${name}" cannot name a branch. Choose another, such as fix/divide-by-zero.`);
  const branches = await gitText(['for-each-ref', '--format=%(refname:strip=2)', 'refs/heads'], options);
  const taken = branches
    .split('\n')
    .find((other) => `${name}/`.startsWith(`${other}/`) || other.startsWith(`${name}/`));
  if (taken) throw new SetupError(`There is a branch ${taken} already. Give --branch another name.`);
  for (const variable of ['GIT_AUTHOR_IDENT', 'GIT_COMMITTER_IDENT']) {
    if ((await tryGit(['var', variable], options)).exitCode === 0) continue;
    throw new SetupError('git does not know whose commit this would be. Set user.name and user.email with git config.');
  }
}

/** Throws a SetupError if the branch has moved from `commit`, or if moving it would change someone's checkout. */
export async function checkBranchIsAt(folder: string, name: string, commit: string): Promise<void> {
  const format = '--format=%(objectname) %(worktreepath)';
  const found = await gitText(['for-each-ref', format, `refs/heads/${name}`], { cwd: folder });
  if (found === commit) return;
  const why = found.startsWith(commit) ? 'is checked out' : 'has been moved or deleted';
  throw new SetupError(`The branch ${name} ${why}, so this run cannot add to it. Start a new run from there.`);
}

export async function hasUncommittedWork(folder: string): Promise<boolean> {
  return (await git(['status', '--porcelain', '--', '.'], { cwd: folder })).length > 0;
}

export interface BranchCommit {
  name: string;
  /** The commit that the change was made on. */
  start: string;
  /** The branch's commit so far. Without it, the branch must not exist. */
  previous?: string;
  /** A copy of the folder that holds the change. */
  copy: string;
  files: readonly string[];
  message: string;
}

/** The files that a commit cannot or should not hold: those in a submodule, and those that git ignores. */
async function uncommittable(files: readonly string[], copy: string, options: GitOptions): Promise<Set<string>> {
  const entries = splitRecords(await git(['ls-files', '-z', '--stage'], options));
  const nameOf = (entry: string): string => entry.slice(entry.indexOf('\t') + 1);
  const tracked = new Set(entries.map(nameOf));
  const submodules = entries.filter((entry) => entry.startsWith('160000')).map(nameOf);
  const ignored = await new IgnoreRules(copy).among(files.filter((file) => !tracked.has(file)));
  return new Set([...ignored, ...files.filter((file) => submodules.some((folder) => file.startsWith(`${folder}/`)))]);
}

/**
 * Commits a change to a branch of the user's repository, through an index of its own. It writes objects and that one
 * ref, and runs no hook. There is no commit if the files come to no change.
 */
export async function commitToBranch(
  folder: string,
  { name, start, previous, copy, files, message }: BranchCommit,
): Promise<{ commit?: string; leftOut: string[] }> {
  const repository = await findRepository(folder);
  if (!repository) throw new SetupError(`${folder} is no longer in a git repository.`);
  const top = path.resolve(copy, path.relative(folder, repository.top));
  return withScratch('commit', async (scratch) => {
    // The user's own settings and attributes apply, such as for line endings.
    const env = { GIT_DIR: repository.gitDir, GIT_WORK_TREE: top, GIT_INDEX_FILE: path.join(scratch, 'index') };
    const options = { cwd: copy, env, settings: ['core.sparseCheckout=false', 'core.logAllRefUpdates=false'] };
    await git(['read-tree', start], options);
    const leftOut = await uncommittable(files, copy, options);
    const input = joinRecords(files.filter((file) => !leftOut.has(file)));
    await git(['update-index', '-z', '--add', '--remove', '--replace', '--stdin'], { ...options, input });
    const tree = await gitText(['write-tree'], options);

    const parent = previous ?? start;
    if (tree === (await gitText(['rev-parse', `${parent}^{tree}`], options))) return { leftOut: [...leftOut] };
    const commit = await gitText(['commit-tree', tree, '-p', parent], { ...options, input: message });
    await git(['update-ref', `refs/heads/${name}`, commit, previous ?? ''], options);
    return { commit, leftOut: [...leftOut] };
  });
}
