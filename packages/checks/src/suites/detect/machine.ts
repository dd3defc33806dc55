import { existsSync } from 'node:fs';
import path from 'node:path';
import { tsc } from '@signoff/ecosystems';
import { findScanner } from '../../scan/programs.js';
import type { Workspace } from '@signoff/workspace';

/** What is installed, as opposed to what is in a revision. */
export interface Machine {
  /** Whether a path in the workspace exists, such as `.venv/bin/python`. */
  installed(path: string): boolean;
  succeeds(command: string): Promise<boolean>;
  /** Whether a program is on PATH or among the project's packages. */
  program(name: string): Promise<boolean>;
  /** The command for TypeScript's compiler: the project's, one on PATH, or one installed beside Signoff. */
  compiler: readonly string[] | undefined;
}

export function machineOf(workspace: Workspace): Machine {
  const answers = new Map<string, Promise<boolean>>();
  const succeeds = (command: string): Promise<boolean> => {
    const answer =
      answers.get(command) ?? workspace.exec(command, { timeoutMs: 60_000 }).then((run) => run.exitCode === 0);
    answers.set(command, answer);
    return answer;
  };
  const installed = (file: string): boolean => existsSync(path.join(workspace.root, file));
  return {
    installed,
    succeeds,
    compiler: findScanner(workspace.root, tsc),
    program: async (name) => installed(`node_modules/.bin/${name}`) || succeeds(`command -v ${name}`),
  };
}
