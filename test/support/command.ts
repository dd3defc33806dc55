import { type ChildProcess, spawn } from 'node:child_process';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { type Script, scriptedEndpoint } from './endpoint.js';
import { type Files, repository } from './folder.js';

export const PROJECT = path.resolve(import.meta.dirname, '../..');
export const CLI = path.join(PROJECT, 'dist/cli.js');

/** A committed repository, a state folder of its own and a scripted endpoint, for the built command. */
export async function world(files: Files, script?: Script) {
  const repo = repository(files);
  const endpoint = await scriptedEndpoint(script);
  const home = path.join(repo.outside, 'state');
  const env: Record<string, string> = { SIGNOFF_HOME: home };
  const children: ChildProcess[] = [];
  onTestFinished(() => children.forEach((child) => child.kill('SIGKILL')));

  /** Runs the command with exactly these arguments, from inside the repository. */
  function start(args: string[], input = '') {
    const child = spawn(process.execPath, [CLI, ...args], { cwd: repo.root, env: { ...process.env, ...env } });
    children.push(child);
    child.stdin.on('error', () => {}).end(input);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    return new Promise<typeof output & { code: number | null; json: ReturnType<typeof JSON.parse> }>((resolve) =>
      child.on('close', (code) =>
        resolve({
          ...output,
          code,
          json: args.includes('--json') && output.stdout ? JSON.parse(output.stdout) : undefined,
        }),
      ),
    );
  }
  return {
    ...repo,
    ...endpoint,
    home,
    env,
    start,
    /** The process started last. */
    child: () => children.at(-1)!,
    /** A job with the scripted models. */
    signoff: (...args: string[]) => start([...args, ...endpoint.flags, '--json', '--yes']),
  };
}
