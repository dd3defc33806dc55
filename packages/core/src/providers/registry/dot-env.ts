import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { SetupError, messageOf } from '../../errors.js';
import { decodeText } from '../../system/text-file.js';
import type { Providers } from './row.js';
import { registry } from './rows.js';

const MAX_FILE_BYTES = 1024 * 1024;

function read(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    // A folder called .env is usually a Python virtual environment.
    if (!stats?.isFile()) return '';
    if (stats.size > MAX_FILE_BYTES) throw new Error('it is larger than 1 MB');
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${messageOf(error)}. Fix or move it, or run from another folder.`);
  }
}

/** The provider keys in a folder's `.env`. Addresses are not read, so a cloned file cannot send a key elsewhere. */
export function keysFromDotEnv(folder: string, providers?: Providers): Record<string, string> {
  const wanted = new Set(['SIGNOFF_API_KEY', ...[...registry(providers).values()].map((row) => row.keyVariable)]);
  // Node 20's parser loses the entry after a stray or indented line, so it gets only clean assignments.
  const assignments = read(path.join(folder, '.env'))
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^\s*(?:export\s+)?(\w+)\s*=\s*/, '$1=').trimEnd())
    .filter((line) => line.includes('=') && wanted.has(line.split('=', 1)[0]));
  const entries = assignments.flatMap((line) => Object.entries(parseEnv(line) as Record<string, string>));
  return Object.fromEntries(entries.filter(([name, value]) => wanted.has(name) && value));
}
