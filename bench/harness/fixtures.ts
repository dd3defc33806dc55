import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import type { ServerApi } from '../server/main.js';
import { type Api, CLEAN_ENV, type Child, startChild } from './child.js';

/** The compiled programs that need no peer. All of this file ends up in main.mjs, at the top of that folder. */
export const ownProgram = (name: string): string => path.join(import.meta.dirname, `${name}.mjs`);

/** Runs a program to its end, and gives its output. Rejects if it fails. */
export async function run(argv: readonly string[], cwd = '.', env: NodeJS.ProcessEnv = CLEAN_ENV): Promise<string> {
  return (await promisify(execFile)(argv[0]!, argv.slice(1), { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** The processes and folders of one section, which all go when it ends. */
export class Fixtures {
  readonly #cleanups: (() => void)[] = [];

  start<Methods extends Api>(file: string): Child<Methods> {
    const child = startChild<Methods>(file);
    this.#cleanups.push(() => child.stop());
    return child;
  }

  async server(): Promise<Child<ServerApi> & { url: string }> {
    const server = this.start<ServerApi>(ownProgram('server/main'));
    return { ...server, url: await server.call('url') };
  }

  folder(): string {
    const folder = fs.mkdtempSync(path.join(tmpdir(), 'signoff-bench-'));
    this.#cleanups.push(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    return folder;
  }

  clear(): void {
    for (const cleanup of this.#cleanups.splice(0).reverse()) cleanup();
  }
}
