import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { signoffHome } from '@signoff/runs';
import type { Diagnosis } from './diagnosis.js';

export function node(): Diagnosis {
  const { engines } = createRequire(import.meta.url)('../package.json') as { engines: { node: string } };
  const oldest = engines.node.replace('>=', '');
  const { node: version } = process.versions;
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0)
    return { name: 'node', status: 'ok', message: version };
  return {
    name: 'node',
    status: 'fail',
    message: `${version} is too old. Install ${oldest} or later: https://nodejs.org`,
  };
}

export function git(): Promise<Diagnosis> {
  return promisify(execFile)('git', ['--version'], { timeout: 10_000 }).then(
    ({ stdout }) => ({ name: 'git', status: 'ok', message: stdout.replace('git version', '').trim() }),
    () => ({ name: 'git', status: 'fail', message: 'Not found on PATH. Install it: https://git-scm.com/downloads' }),
  );
}

function canMake(folder: string): boolean {
  if (!existsSync(folder)) return canMake(path.dirname(folder));
  try {
    accessSync(folder, constants.W_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

export function runData(repo: string): Diagnosis {
  const home = signoffHome();
  const inside = !path.relative(repo, home).startsWith('..');
  const trouble = inside ? 'is inside the folder to work in' : !canMake(home) && 'cannot be written';
  if (!trouble) return { name: 'run data', status: 'ok', message: home };
  return { name: 'run data', status: 'fail', message: `${home} ${trouble}. Set SIGNOFF_HOME to another folder.` };
}
