import { bytesOf, nameFrom, runProgram, type ProgramOptions, type ProgramResult } from '@signoff/core/system';

/** Settings that would have a mere read start a program or write beside the index. */
const PASSIVE = ['core.fsmonitor=false', 'core.hooksPath=/dev/null', 'core.splitIndex=false', 'core.quotePath=false'];

/** Runs git without the GIT_DIR, GIT_INDEX_FILE and so on that a hook or a wrapper may have left in the environment. */
export function tryGit(args: readonly string[], options: ProgramOptions): Promise<ProgramResult> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_[GSCKVN]|EXEC_PATH)/.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
  return runProgram('git', [...PASSIVE.flatMap((setting) => ['-c', setting]), ...args], { ...options, env });
}

export async function git(args: readonly string[], options: ProgramOptions): Promise<Buffer> {
  const { exitCode, stdout, stderr } = await tryGit(args, options);
  if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${stderr}`);
  return stdout;
}

/** The records of git's `-z` output. */
export function records(output: Buffer): string[] {
  return nameFrom(output).split('\0').slice(0, -1);
}

export const asRecords = (paths: readonly string[]): Buffer => bytesOf(paths.map((path) => `${path}\0`).join(''));
export const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
