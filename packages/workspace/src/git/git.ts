import { SetupError } from '@signoff/core';
import {
  type ProgramOptions,
  type ProgramResult,
  fileNameFromBytes,
  fileNameToBytes,
  findProgram,
  runProgram,
} from '@signoff/core/system';

export interface GitOptions extends ProgramOptions {
  /** Added to the user's environment. */
  env?: NodeJS.ProcessEnv;
  /** Such as `core.autocrlf=false`. They outrank the user's. */
  settings?: readonly string[];
}

/** Turns off whatever would have a mere read start a program or write beside the index. */
const PASSIVE = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'core.splitIndex=false', 'core.quotePath=false'];

/** The user's settings, identity and way to a remote. Others, such as GIT_DIR, may be left from a hook or a wrapper. */
const KEPT_VARIABLES =
  /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY|VALUE)|EXEC_PATH|AUTHOR|COMMITTER|SSH|SSL|ASKPASS|PROXY|HTTP)/;

export function requireGit(): void {
  if (findProgram('git')) return;
  throw new SetupError('Signoff needs git, which is not on PATH. Install it: https://git-scm.com/downloads');
}

/** Runs git, with no hooks and no terminal to prompt on. */
export function tryGit(args: readonly string[], options: GitOptions = {}): Promise<ProgramResult> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !name.startsWith('GIT_') || KEPT_VARIABLES.test(name),
  );
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
  const settings = [...PASSIVE, ...(options.settings ?? [])].flatMap((setting) => ['-c', setting]);
  return runProgram('git', [...settings, ...args], { ...options, env });
}

/** The same, for a command that has to succeed. Returns its output. */
export async function git(args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { exitCode, stdout, stderr } = await tryGit(args, options);
  if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${stderr}`);
  return stdout;
}

/** The records of git's `-z` output. */
export function splitRecords(output: Buffer): string[] {
  return fileNameFromBytes(output).split('\0').slice(0, -1);
}

export function joinRecords(paths: readonly string[]): Buffer {
  return fileNameToBytes(paths.map((path) => `${path}\0`).join(''));
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
