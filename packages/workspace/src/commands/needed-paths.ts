import { homedir } from 'node:os';
import path from 'node:path';
import { isInside, realPath } from '@signoff/core/system';
import { ENVIRONMENTS } from '@signoff/ecosystems';
import type { Tracker } from '../snapshots/tracker.js';

const ABSOLUTE_WORD = /(?<=^|[\s=])(?:'(\/[^']+)'|"(\/[^"]+)"|(\/[^\s;&|)]+))/g;
const ABOVE_BIN = /^.+(?=\/s?bin(\/|$))/;
const INSTALLATIONS = [...ENVIRONMENTS.flatMap(({ installation }) => installation ?? []), ABOVE_BIN];

/**
 * What a command needs from outside the workspace: toolchains, the outer repository, and the programs that it names.
 * A sandbox that replaces /tmp has to show again those that lie there.
 */
export function neededPaths(
  { root, repository, layout }: Tracker,
  command: string | readonly string[],
  env: Record<string, string>,
): string[] {
  const installed = layout.dependencies.map((folder) => path.join(root, folder));
  const candidates = [
    process.execPath,
    ...installed.flatMap((folder) => realPath(folder) ?? []),
    ...ENVIRONMENTS.flatMap((environment) => environment.outsideNeeds?.(root, installed) ?? []),
    ...Object.entries(env).flatMap(([name, value]) => (name === 'TMPDIR' ? [] : value.split(path.delimiter))),
    ...programsIn(command),
  ];
  const needed = [homedir(), repository?.top ?? root];
  for (const file of candidates) {
    const real = path.isAbsolute(file) && !isInside(root, file) ? realPath(file) : undefined;
    if (real) needed.push(file, real, installationOf(file) ?? file, installationOf(real) ?? real);
  }
  return [...new Set(needed.map((file) => path.resolve(file)))];
}

/** The program that a command starts with, and any other installed one that it names by its full path. */
function programsIn(command: string | readonly string[]): string[] {
  if (typeof command !== 'string') return command.filter((word, at) => at === 0 || installationOf(word));
  const named = [...command.matchAll(ABSOLUTE_WORD)].map((match) => ({
    word: match.slice(1).join(''),
    at: match.index,
  }));
  return named.filter(({ word, at }) => at <= 1 || installationOf(word)).map(({ word }) => word);
}

/** The folder that a program was installed in, with whatever else it needs. */
function installationOf(file: string): string | undefined {
  return INSTALLATIONS.map((pattern) => pattern.exec(file)?.[0]).find((folder) => folder !== undefined);
}
