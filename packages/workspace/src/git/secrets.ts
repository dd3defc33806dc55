// The secrets that git itself can print: those in its settings, and secret files that were committed.
import { embeddedSecrets } from '@signoff/core';
import { isSecret, mayBeSecret } from '../files/secret-files.js';
import { splitRecords, tryGit } from './git.js';

const MAX_COMMITTED_FILES = 50;
const MAX_REPOSITORIES = 50;

export interface GitSecrets {
  /** Such as a token in a remote's address, or the header that CI checks out with. */
  credentials: string[];
  /** The tracked secret files, as they are in HEAD and in the index. */
  committed: { file: string; text: string }[];
}

/** Of `otherFolders`, only the settings are read. */
export async function gitSecrets(root: string, otherFolders: readonly string[]): Promise<GitSecrets> {
  const folders = [...new Set([root, ...otherFolders])].slice(0, MAX_REPOSITORIES);
  const [committed, ...credentials] = await Promise.all([committedSecrets(root), ...folders.map(credentialsIn)]);
  return { credentials: credentials.flat(), committed };
}

async function credentialsIn(folder: string): Promise<string[]> {
  const settings = (await tryGit(['config', '--list'], { cwd: folder })).stdout.toString();
  const named = [...settings.matchAll(/^\S*(?:token|pass|password)=(\S{12,})$/gm)].map(([, value = '']) => value);
  return [...embeddedSecrets(settings), ...named];
}

async function committedSecrets(cwd: string): Promise<GitSecrets['committed']> {
  const tracked = splitRecords((await tryGit(['ls-files', '-z', '--with-tree=HEAD'], { cwd })).stdout);
  const files = tracked.filter(mayBeSecret).sort((one, other) => one.length - other.length);
  const committed: GitSecrets['committed'] = [];
  for (const file of files.slice(0, MAX_COMMITTED_FILES)) {
    const versions = await Promise.all(
      ['HEAD', ''].map((ref) => tryGit(['cat-file', 'blob', `${ref}:./${file}`], { cwd })),
    );
    for (const text of new Set(versions.map(({ stdout }) => stdout.toString().trim()))) {
      if (text && isSecret(file, () => text)) committed.push({ file, text });
    }
  }
  return committed;
}

/** Attributes that have git call these files binary, so that no diff, log or search prints their lines. */
export function hidingAttributes(files: readonly string[]): string {
  const patternOf = (file: string): string => file.slice(file.lastIndexOf('/') + 1).replace(/[^\w.~-]/g, '?');
  return [...new Set(files.map(patternOf))].map((pattern) => `${pattern} -diff\n`).join('');
}
