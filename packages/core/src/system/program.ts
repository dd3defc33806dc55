import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from './disk.js';

/** Set for another agent's program while it is the coder of a run, and so for all that it starts. */
export const AGENT_VARIABLE = 'SIGNOFF_CODER';

export interface ProgramOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Buffer;
  signal?: AbortSignal;
  /** The program is killed after this long. */
  timeoutMs?: number;
  /** The program is cut off after this much output. */
  maxBytes?: number;
}

export interface ProgramResult {
  exitCode: number | undefined;
  stdout: Buffer;
  stderr: string;
}

/** Runs one of Signoff's own short-lived helpers, such as git. What agents and checks run goes through `runCommand`. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { cwd, env = process.env, input, signal, timeoutMs, maxBytes = 2 ** 31 - 1 }: ProgramOptions = {},
): Promise<ProgramResult> {
  const { execa } = await import('execa');
  signal?.throwIfAborted();
  const child = execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    ...(input === undefined ? { stdin: 'ignore' } : { input }),
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: maxBytes,
    reject: false,
    // Ctrl-C reaches the terminal's whole process group, and the snapshot that follows it must still work.
    detached: true,
  });
  // The whole group: git leaves the network to a helper process, which would hold the pipes open.
  const kill = (): void => killGroup(child.pid);
  signal?.addEventListener('abort', kill);
  const timer = timeoutMs === undefined ? undefined : setTimeout(kill, timeoutMs);
  const result = await child;
  clearTimeout(timer);
  signal?.removeEventListener('abort', kill);
  signal?.throwIfAborted();
  const bytes = (data: Uint8Array = new Uint8Array()): Buffer => Buffer.from(data.buffer, data.byteOffset, data.length);
  const stderr = result.exitCode === undefined ? result.shortMessage : bytes(result.stderr).toString();
  return { exitCode: result.exitCode, stdout: bytes(result.stdout), stderr: stderr?.trim() ?? '' };
}

/** Ends a process that was started `detached`, with all that it started. */
export function killGroup(leader: number | undefined, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (leader === undefined) return;
  try {
    process.kill(-leader, signal);
  } catch {
    // It has ended already.
  }
}

/** A daemon leaves its process group but keeps its environment, which Linux lets us read. */
export function killMarked(mark: string): void {
  for (const { name } of listFolder('/proc')) {
    try {
      const isMarked = /^\d+$/.test(name) && fs.readFileSync(`/proc/${name}/environ`).includes(mark);
      if (isMarked) process.kill(Number(name), 'SIGKILL');
    } catch {
      // It is another user's, or has ended.
    }
  }
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Relative entries of `searchPath` are skipped: they would find programs that the repository supplies. */
export function findProgram(name: string, searchPath = process.env.PATH ?? ''): string | undefined {
  const folders = searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => path.join(folder, name)).find(isExecutable);
}
