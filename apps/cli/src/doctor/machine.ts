import { accessSync, constants, existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '@signoff/core';
import { isInside } from '@signoff/core/system';
import { signoffHome } from '@signoff/runs';
import { agentProgram } from '@signoff/teams';
import { git as runGit } from '@signoff/workspace';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Diagnosis } from './diagnosis.js';

export function node(): Diagnosis {
  const oldest = manifest.engines.node.replace('>=', '');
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
  return runGit(['--version'], { timeoutMs: 10_000 }).then(
    (output) => ({ name: 'git', status: 'ok', message: output.toString().replace('git version', '').trim() }),
    () => ({ name: 'git', status: 'fail', message: 'Not found on PATH. Install it: https://git-scm.com/downloads' }),
  );
}

/** The agent is not started: that could cost money, or open a login. */
export function agent(setting: string): Diagnosis {
  try {
    const { name } = agentProgram(setting);
    return {
      name: 'agent',
      status: 'ok',
      message: `${name} is the coder, outside the sandbox. It has not been started.`,
    };
  } catch (error) {
    return { name: 'agent', status: 'fail', message: messageOf(error) };
  }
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
  const trouble = isInside(repo, home) ? 'is inside the folder to work in' : 'cannot be written';
  if (!isInside(repo, home) && canMake(home)) return { name: 'run data', status: 'ok', message: home };
  return { name: 'run data', status: 'fail', message: `${home} ${trouble}. Set SIGNOFF_HOME to another folder.` };
}
