import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { SetupError } from '@signoff/core';

export interface Remote {
  /** Never holds a credential. */
  url: string;
  ref?: string;
  /** From the URL as it was written. It lives in memory only. */
  login?: { username: string; password: string };
}

/** A folder that is edited in place, or a repository that is cloned. */
export type Source = { folder: string } | Remote;

export const PROTOCOLS = ['https', 'http', 'ssh', 'git', 'file'];

const URL_FORM = /^[a-z][\w+.-]*:\/\//i;
/** `git@host:path`, or `host.domain:path`. */
const SCP_FORM = /^(\w[\w.-]*@\w[\w.-]*|\w[\w-]*(\.[\w-]+)+):(?!:)[^@]+$/;

/** No message here quotes the URL: it may hold a password. */
function remoteOf(text: string): Remote {
  if (!URL.canParse(text))
    throw new SetupError('"repo" is not a valid URL. Percent-encode any special character in a password.');
  const url = new URL(text);
  const protocol = url.protocol.slice(0, -1);
  if (!PROTOCOLS.includes(protocol))
    throw new SetupError(`"repo" must be a folder, or a URL that starts with one of ${PROTOCOLS.join(', ')}.`);
  if (url.hash || url.search)
    throw new SetupError('"repo" has a "#" or "?" part. Give a branch, tag or commit as "ref".');
  if (/^[^/]*\/\/[^/@]*:[^/@]*\/.*@/.test(text))
    throw new SetupError('"repo" has an "@" after a "/". Percent-encode any special character in a password.');
  const login = { username: unescape(url.username), password: unescape(url.password) };
  const web = protocol.startsWith('http');
  url.password = '';
  if (web) url.username = '';
  return { url: url.href, ...(web && (login.username || login.password) ? { login } : {}) };
}

/** A relative folder is taken from `baseFolder`. One that is missing is its job's failure, not the file's. */
export async function sourceOf(repo: string, ref: string | undefined, baseFolder: string): Promise<Source> {
  if (URL_FORM.test(repo)) return { ...remoteOf(repo), ref };
  const given = path.resolve(baseFolder, repo.replace(/^~(?=\/|$)/, homedir()));
  const folder = await realpath(given).catch(() => undefined);
  if (!folder && SCP_FORM.test(repo)) return { url: repo, ref };
  if (!folder && /:[^@]*@/.test(repo))
    throw new SetupError('"repo" looks like a URL with a password, and has no valid start such as https://.');
  const isBare = folder && ['HEAD', 'objects', 'refs'].every((name) => existsSync(path.join(folder, name)));
  if (isBare) return { url: pathToFileURL(folder).href, ref };
  if (ref !== undefined)
    throw new SetupError('"ref" needs a git URL, as a folder is edited as it is. To clone a folder, use file://PATH.');
  return { folder: folder ?? given };
}

export const nameOf = (source: Source): string => ('folder' in source ? source.folder : source.url);
