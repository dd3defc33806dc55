import { homedir } from 'node:os';
import path from 'node:path';
import type { Variables } from '../contracts/environment.js';

export function inHome(name: string): string {
  return path.join(homedir(), name);
}

/** The folder in which most tools keep their caches. */
export function userCache(variables: Variables): string {
  return variables.XDG_CACHE_HOME ?? inHome('.cache');
}
