import path from 'node:path';
import { SetupError } from '@signoff/core';
import { findProgram, realPath, shellQuote } from '@signoff/core/system';
import { existingFolder, hookSettingsFile, installHook, uninstallHook } from '@signoff/runs';
import { HOOK_AGENTS, type HookAgentName } from '@signoff/runs/hook';
import { EXIT } from '../process.js';
import { plainLine } from '../view/plain.js';

interface HookFlags {
  user?: boolean;
  repo?: string;
}

const PROGRAM = 'signoff';

async function fileFor(agent: HookAgentName, { user, repo = '.' }: HookFlags): Promise<string> {
  return hookSettingsFile(agent, user ? undefined : await existingFolder(repo));
}

/** How the agent can start this Signoff. The folders that npm and npx put on PATH will not be on the agent's. */
function ownProgram(): string {
  const script = realPath(process.argv[1]!)!;
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  const found = findProgram(PROGRAM, folders.join(path.delimiter));
  return found && realPath(found) === script ? PROGRAM : [process.execPath, script].map(shellQuote).join(' ');
}

function print(...lines: string[]): number {
  process.stdout.write(lines.map((line) => `${plainLine(line)}\n`).join(''));
  return EXIT.ok;
}

export async function hookInstall(agent: HookAgentName, flags: HookFlags): Promise<number> {
  const { title, trust } = HOOK_AGENTS[agent];
  const file = await fileFor(agent, flags);
  const program = ownProgram();
  if (!(await installHook(agent, file, program))) return print(`Signoff is in ${file} already.`, trust);
  const isPortable = program === PROGRAM || flags.user;
  return print(
    `Added Signoff to ${file}. It verifies the change whenever ${title} wants to stop.`,
    trust,
    ...(isPortable ? [] : ['signoff is not on your PATH, so the hook has its path on this machine: do not commit it.']),
  );
}

export async function hookUninstall(agent: HookAgentName, flags: HookFlags): Promise<number> {
  const file = await fileFor(agent, flags);
  return print((await uninstallHook(agent, file)) ? `Took Signoff out of ${file}.` : `Signoff is not in ${file}.`);
}

/** An agent's own call never gets here: `main.ts` answers it first. */
export function hookByHand(agent: HookAgentName): never {
  throw new SetupError(
    `${HOOK_AGENTS[agent].title} runs this command, with an event on standard input. To set that up: signoff hook install ${agent}`,
  );
}
