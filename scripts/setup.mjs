// Installs the dependencies when they are missing or the lockfile has changed, so that any npm script can be
// the first command on a fresh clone. Uses Node alone, because nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const stampFile = 'node_modules/.signoff-setup';
const stamp = createHash('sha256').update(readFileSync('pnpm-lock.yaml')).digest('hex');

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  console.error(`Installing dependencies with ${packageManager}...`);
  const { status } = spawnSync('npx', ['-y', packageManager, 'install', '--frozen-lockfile', '--ignore-scripts'], {
    stdio: ['ignore', process.stderr, process.stderr],
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, stamp);
}
