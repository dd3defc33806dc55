import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import { fileNameFromBytes, lstat } from '@signoff/core/system';

const STATUS = [
  'status',
  '-z',
  '--porcelain',
  '--no-renames',
  '-uall',
  '--ignored=matching',
  '--ignore-submodules=none',
];
/** Whatever the repository's settings say, git starts no program, writes nothing and compares all of a file's stats. */
const SETTINGS = ['core.fsmonitor=false', 'core.trustCtime=true', 'core.checkStat=default', 'core.fileMode=true'];

/** Not the workspace's `git`, whose modules take longer to load than git takes to answer. */
async function git(folder: string, args: readonly string[]): Promise<Buffer> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  const flags = ['--no-optional-locks', ...SETTINGS.flatMap((setting) => ['-c', setting])];
  const options = { cwd: folder, env, encoding: 'buffer', maxBuffer: Infinity } as const;
  return (await promisify(execFile)('git', [...flags, ...args], options)).stdout;
}

async function hashOf(top: string): Promise<string> {
  const [status, index] = await Promise.all([git(top, STATUS), git(top, ['ls-files', '-z', '--stage', '-v'])]);
  const hash = createHash('sha256').update(status).update(index);
  const differing = fileNameFromBytes(status).matchAll(/(?<=^|\0)(..) ([^\0]+)/g);
  // git does not look at files that are marked as unchanged, or as outside a sparse checkout.
  const unwatched = fileNameFromBytes(index).matchAll(/(?<=^|\0)([a-zS]) [^\t]+\t([^\0]+)/g);
  for (const [, state, name = ''] of [...differing, ...unwatched]) {
    const file = path.join(top, name);
    const stats = lstat(file);
    if (!stats?.isDirectory()) hash.update(`${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\0`);
    else if (state !== '!!' && lstat(path.join(file, '.git'))) hash.update(await hashOf(file));
  }
  return hash.digest('hex');
}

/**
 * Changes whenever a file of the repository does, apart from those deep in an ignored folder. It costs little more than
 * `git status`, where a snapshot reads every file. Undefined when git cannot tell.
 */
export function fingerprintOf(top: string): Promise<string | undefined> {
  return hashOf(top).catch(() => undefined);
}
