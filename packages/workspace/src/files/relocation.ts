import path from 'node:path';
import { escapeRegExp } from '@signoff/core';
import { ENVIRONMENTS, type Variables } from '@signoff/ecosystems';
import type { Relocation } from '../workspace.js';

/** Puts the copy's path wherever a text has the original's. */
export function movePaths({ original, copy }: Pick<Relocation, 'original' | 'copy'>, text: string): string {
  const mention = new RegExp(`(?<![\\w./-])${escapeRegExp(original)}(?![\\w.-])`, 'g');
  return text.replace(mention, () => copy);
}

export function moveCommand(relocation: Relocation, command: string | readonly string[]): string | string[] {
  if (typeof command === 'string') return movePaths(relocation, command);
  return command.map((word) => movePaths(relocation, word));
}

/** The user's variables that say where programs and imports are found. */
function searchPaths(): Variables {
  const names = ['PATH', ...ENVIRONMENTS.flatMap(({ importPaths = [] }) => importPaths)];
  return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}

export function moveVariables(relocation: Relocation, given: Variables = {}): Variables {
  const all = Object.entries({ ...searchPaths(), ...given });
  const moved = Object.fromEntries(all.map(([name, value]) => [name, movePaths(relocation, value)]));
  for (const [name, folder] of relocation.importFirst.flatMap((variables) => Object.entries(variables))) {
    moved[name] = moved[name] ? folder + path.delimiter + moved[name] : folder;
  }
  return moved;
}
