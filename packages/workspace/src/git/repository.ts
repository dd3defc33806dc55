import path from 'node:path';
import { lstat } from '@signoff/core/system';
import { git, joinLines, joinRecords, splitRecords, tryGit } from './git.js';

/** The user's git repository, which is only ever read. */
export interface Repository {
  /** The folder that paths are relative to: the top of the work tree, or one below it. */
  folder: string;
  top: string;
  gitDir: string;
  /** Differs from `gitDir` in a linked worktree. */
  commonDir: string;
}

export interface IndexEntry {
  /** The mode, a space, and the blob's id. */
  entry: string;
  /** Git's `ls-files -v` letter: `H` unless the file is in conflict, sparse or assumed unchanged. */
  flag: string;
}

export async function findRepository(folder: string): Promise<Repository | undefined> {
  const query = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
  const { exitCode, stdout } = await tryGit(query, { cwd: folder });
  const [top, gitDir, commonDir] = stdout.toString().split('\n');
  if (exitCode !== 0 || !top || !gitDir || !commonDir) return undefined;
  const repository = { folder, top, gitDir, commonDir: path.resolve(folder, commonDir) };
  // A folder that an outer repository ignores as a whole is no part of it.
  if (top !== folder && (await tryGit(['check-ignore', '-q', '.'], { cwd: folder })).exitCode === 0) return undefined;
  return repository;
}

export async function readIndex(folder: string): Promise<Map<string, IndexEntry>> {
  const { stdout } = await tryGit(['ls-files', '-z', '--stage', '-v'], { cwd: folder });
  const index = new Map<string, IndexEntry>();
  for (const line of splitRecords(stdout)) {
    const tab = line.indexOf('\t');
    index.set(line.slice(tab + 1), { flag: line.charAt(0), entry: line.slice(2, tab - 2) });
  }
  return index;
}

/** The tracked files that git believes unchanged and passes through no filter, with the sizes of their blobs. */
export async function cleanFiles(
  { folder }: Repository,
  index: Map<string, IndexEntry>,
): Promise<Map<string, { entry: string; size: number }>> {
  const tracked = [...index].filter(([, { flag, entry }]) => flag === 'H' && /^100\d+ \w{40}$/.test(entry));
  const options = { cwd: folder, env: { GIT_NO_LAZY_FETCH: '1', GIT_NO_REPLACE_OBJECTS: '1' } };
  const ids = joinLines(tracked.map(([, { entry }]) => entry.slice(7)));
  const strict = { ...options, settings: ['core.trustCtime=true', 'core.checkStat=default'] };
  const [dirty, filtered, sizes] = await Promise.all([
    git(['diff-files', '-z', '--name-only', '--relative', '--ignore-submodules'], strict),
    git(['ls-files', '-z', '--', ':(exclude,attr:!filter !working-tree-encoding)'], options),
    git(['cat-file', '--buffer', '--batch-check=%(objectsize)'], { ...options, input: ids }),
  ]);
  const lines = sizes.toString().split('\n');
  const clean = new Map(tracked.map(([file, { entry }], at) => [file, { entry, size: Number(lines[at]) }]));
  for (const file of [...splitRecords(dirty), ...splitRecords(filtered)]) clean.delete(file);
  return clean;
}

/** Answers from .gitignore files, which count in a folder with no git too. */
export class IgnoreRules {
  readonly #options: { cwd: string; env: NodeJS.ProcessEnv };

  /** `gitDir` stands in where the folder is in no repository. */
  constructor(folder: string, gitDir?: string, top = folder) {
    this.#options = { cwd: folder, env: gitDir ? { GIT_DIR: gitDir, GIT_WORK_TREE: top } : {} };
  }

  /** The outermost ignored files and folders, the latter ending in a slash. */
  async roots(): Promise<Set<string>> {
    const { stdout } = await tryGit(['ls-files', '-z', '-oi', '--directory', '--exclude-standard'], this.#options);
    return new Set(splitRecords(stdout));
  }

  async among(paths: readonly string[]): Promise<Set<string>> {
    if (paths.length === 0 || !lstat(this.#options.cwd)) return new Set();
    // The prefix keeps a name that starts with a colon from being read as a pathspec.
    const input = joinRecords(paths.map((file) => `./${file}`));
    const { stdout } = await tryGit(['check-ignore', '-z', '--stdin', '--no-index'], { ...this.#options, input });
    return new Set(splitRecords(stdout).map((file) => file.slice(2)));
  }
}
