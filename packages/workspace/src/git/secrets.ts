// The secrets that git itself can print: those in its settings, and secret files that were committed.
import { embeddedSecrets } from '@signoff/core';
import { isSecret, mayBeSecret } from '../files/secret-files.js';
import { splitRecords, tryGit } from './git.js';

const MAX_FILES = 50;
const MAX_VERSIONS = 100;
const MAX_COMMITS = 1000;
const MAX_REPOSITORIES = 50;

export interface GitSecrets {
  /** Such as a token in a remote's address, or the header that CI checks out with. */
  credentials: string[];
  /** The versions of secret files that are in the index, in HEAD or in recent commits. */
  committed: { file: string; text: string }[];
}

/** `onDisk` are the secret files of `root`, which may once have been tracked. Of `otherFolders`, only the settings are read. */
export async function gitSecrets(
  root: string,
  onDisk: readonly string[],
  otherFolders: readonly string[],
): Promise<GitSecrets> {
  const folders = [...new Set([root, ...otherFolders])].slice(0, MAX_REPOSITORIES);
  const [committed, ...credentials] = await Promise.all([
    committedSecrets(root, onDisk),
    ...folders.map(credentialsIn),
  ]);
  return { credentials: credentials.flat(), committed };
}

async function credentialsIn(folder: string): Promise<string[]> {
  const settings = (await tryGit(['config', '--list'], { cwd: folder })).stdout.toString();
  const named = [...settings.matchAll(/^\S*(?:token|pass|password)=(\S{12,})$/gm)].map(([, value = '']) => value);
  // A password that is short, or a word, can be hidden only together with what stands around it.
  const logins = settings.match(/https?:\/\/[^\s/]+@/g) ?? [];
  return [...embeddedSecrets(settings), ...named, ...logins];
}

async function committedSecrets(cwd: string, onDisk: readonly string[]): Promise<GitSecrets['committed']> {
  const tracked = splitRecords((await tryGit(['ls-files', '-z', '--with-tree=HEAD'], { cwd })).stdout);
  const shortestFirst = [...new Set([...tracked.filter(mayBeSecret), ...onDisk])].sort((a, b) => a.length - b.length);
  const files = shortestFirst.slice(0, MAX_FILES);
  if (files.length === 0) return [];
  const current = files.flatMap((file) => ['HEAD', ''].map((ref) => ({ file, object: `${ref}:./${file}` })));
  const versions = [...current.filter(({ file }) => tracked.includes(file)), ...(await earlierVersions(cwd, files))];
  const committed: GitSecrets['committed'] = [];
  for (const { file, object } of versions.slice(0, MAX_VERSIONS)) {
    const text = (await tryGit(['cat-file', 'blob', object], { cwd })).stdout.toString();
    if (text && isSecret(file, () => text)) committed.push({ file, text });
  }
  return committed;
}

/** What recent commits replaced or deleted, newest first. */
async function earlierVersions(cwd: string, files: string[]): Promise<{ file: string; object: string }[]> {
  const { stdout: input } = await tryGit(['rev-list', `--max-count=${MAX_COMMITS}`, '--all'], { cwd });
  const flags = ['--stdin', '-r', '-z', '--relative', '--no-commit-id', '--no-renames', '--diff-filter=DM'];
  const { stdout } = await tryGit(['--literal-pathspecs', 'diff-tree', ...flags, '--', ...files], { cwd, input });
  const changes = stdout.toString().matchAll(/:\d+ \d+ (\w+) \w+ [DM]\0([^\0]+)\0/g);
  return [...changes].map(([, object = '', file = '']) => ({ file, object }));
}

/** Attributes that have git call these files binary, so that no diff, log or search prints their lines. */
export function hidingAttributes(files: readonly string[]): string {
  const patternOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1).replace(/[^\w.~-]/g, '?');
  return [...new Set(files.map(patternOf))].map((pattern) => `${pattern} -diff\n`).join('');
}

/** The lines that give a value, for commands such as `git show` and `git blame`, which heed no attributes. */
export function settingLines(committed: GitSecrets['committed']): string[] {
  const lines = committed.flatMap(({ text }) => text.split('\n').map((line) => line.trim()));
  return lines.filter((line) => /[=:]\s*\S/.test(line));
}
