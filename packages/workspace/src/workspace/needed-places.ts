import { homedir } from 'node:os';
import path from 'node:path';
import { entriesOf, isWithin, realPath } from '@signoff/core/system';
import type { Tracker } from '../snapshots/tracker.js';

const ABSOLUTE_WORD = /(?<=^|[\s=])(?:'(\/[^']+)'|"(\/[^"]+)"|(\/[^\s;&|)]+))/g;
/** The folder that a program was installed in, with whatever else it needs. */
const INSTALLATION = /^.*?\/node_modules(?=\/)|^.+(?=\/s?bin(\/|$))/;

/**
 * What a command needs from outside the workspace: toolchains, the outer repository, and the programs that it names.
 * A sandbox that replaces /tmp has to show again those that lie there.
 */
export function neededPlaces(
  { root, repository, layout }: Tracker,
  command: string | readonly string[],
  env: Record<string, string>,
): string[] {
  const words =
    typeof command === 'string'
      ? [...command.matchAll(ABSOLUTE_WORD)].map((match) => match.slice(1).join(''))
      : command;
  const named = words.filter((word, at) => INSTALLATION.test(word) || (at === 0 && command.indexOf(word) <= 1));
  const linked = layout.dependencies
    .flatMap((folder) => [folder, `${folder}/bin/python`])
    .flatMap((file) => realPath(path.join(root, file)) ?? []);
  const packages = layout.dependencies.flatMap((folder) => linkedPackages(path.join(root, folder)));
  const variables = Object.entries(env).flatMap(([name, value]) =>
    name === 'TMPDIR' ? [] : value.split(path.delimiter),
  );
  const programs = [process.execPath, ...linked, ...packages, ...variables, ...named]
    .filter((file) => path.isAbsolute(file) && !isWithin(root, file))
    .flatMap((file) => (realPath(file) ? [file, realPath(file)!] : []))
    .flatMap((file) => [file, INSTALLATION.exec(file)?.[0] ?? file]);
  const outer = root
    .split('/')
    .slice(1)
    .map((_, depth, parts) => path.join('/', ...parts.slice(0, depth), 'node_modules'));
  return [...new Set([...programs, ...outer, homedir(), repository?.top ?? root].map((file) => path.resolve(file)))];
}

/** Packages that are links into another node_modules. A link to any other place opens nothing. */
function linkedPackages(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name.startsWith('@') ? linkedPackages(file) : [];
    const target = entry.isSymbolicLink() ? realPath(file) : undefined;
    return target?.includes('/node_modules/') ? [target] : [];
  });
}
