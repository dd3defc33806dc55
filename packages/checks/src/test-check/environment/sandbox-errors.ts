// Whether a failure is the sandbox's doing.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isInside, lstat, shellQuote } from '@signoff/core/system';
import type { Workspace } from '@signoff/workspace';
import type { FailureText } from './withheld.js';

const NO_NETWORK =
  /\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|UnknownHostException)\b|network is unreachable|Temporary failure in name resolution|Could not resolve host|dial (tcp|udp).*(lookup|unreachable)/i;
const READ_ONLY = /\bEROFS\b|read-only file system/i;
const NO_SUCH_FILE = /\bENOENT\b|no such file or directory|Directory nonexistent/i;
const ABSOLUTE_PATH = /(?<=['"\u2018])\/[^'"\u2019\n]+|(?<=\s)\/[^\s:,]+/g;
/** The sandbox has folders of its own in place of these. */
const REPLACED_FOLDERS = ['/tmp', '/var/tmp', '/run'];

/** The cause and the remedy, to follow "The tests", if the sandbox explains the failure. */
export function sandboxCause({ message, code }: FailureText, workspace: Workspace): string | undefined {
  if (workspace.sandbox === 'none') return undefined;
  if (!workspace.options.allowNetwork && NO_NETWORK.test(message)) {
    return 'need the network, which the sandbox blocks. Pass --allow-network.';
  }

  const stopped = pathsOnLines(message, READ_ONLY).at(-1);
  if (stopped && !isInside(workspace.root, stopped)) {
    return `write to ${stopped}, which the sandbox forbids. ${writableAdvice(stopped)}`;
  }
  if (READ_ONLY.test(message)) return 'write where the sandbox forbids it. Pass --sandbox off.';

  // Runners give tests new folders there, so only one that the test itself names can be the user's.
  const isReplaced = (folder: string): boolean =>
    [...REPLACED_FOLDERS, tmpdir()].some((top) => folder !== top && isInside(top, folder)) &&
    !isInside(workspace.root, folder) &&
    !isInside(folder, workspace.root) &&
    code.includes(folder) &&
    lstat(folder) !== undefined;
  const unseen = pathsOnLines(message, NO_SUCH_FILE).find((file) => isReplaced(path.dirname(file)));
  return unseen && `use ${unseen}, whose folder the sandbox hides. ${writableAdvice(unseen)}`;
}

function pathsOnLines(message: string, symptom: RegExp): string[] {
  const lines = message.split('\n').filter((line) => symptom.test(line));
  return lines.flatMap((line) => line.match(ABSOLUTE_PATH) ?? []);
}

/** Creating, replacing or deleting a file takes its folder. */
function writableAdvice(file: string): string {
  let folder = path.dirname(file);
  while (!lstat(folder)) folder = path.dirname(folder);
  return folder === '/' ? 'Pass --sandbox off.' : `Pass --writable ${shellQuote(folder)}, or --sandbox off.`;
}
