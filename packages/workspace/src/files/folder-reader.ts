import fs from 'node:fs';
import path from 'node:path';
import { isInside, listFolder, lstat } from '@signoff/core/system';
import { DEPENDENCY_FOLDER_NAMES, DEPENDENCY_MARKERS } from '@signoff/ecosystems';

/** Undefined unless it is a regular file: opening a named pipe would wait for ever. */
export async function readFileIn(folder: string, file: string): Promise<Buffer | undefined> {
  const full = path.resolve(folder, file);
  if (!isInside(folder, full)) return undefined;
  const stats = await fs.promises.stat(full).catch(() => undefined);
  return stats?.isFile() ? fs.promises.readFile(full) : undefined;
}

/** Looks everywhere but in `.git` and installed dependencies. */
export async function globIn(folder: string, pattern: string): Promise<string[]> {
  const { matches, start, deepest } = await globMatcher(folder, pattern);
  const visit = (prefix: string): string[] =>
    listFolder(path.join(folder, prefix)).flatMap((entry) => {
      const file = prefix + entry.name;
      if (entry.name === '.git' || DEPENDENCY_FOLDER_NAMES.includes(entry.name)) return [];
      if (!entry.isDirectory()) return matches(file) ? [file] : [];
      const mayMatch = file.split('/').length < deepest && !isMarkedAsInstalled(path.join(folder, file));
      return mayMatch ? visit(`${file}/`) : [];
    });
  if (!isInside(folder, path.resolve(folder, start))) return [];
  return visit(start === '' || start === '.' ? '' : `${start}/`).sort();
}

/** Whether a folder holds the marker of installed dependencies, as a virtual environment does. */
export function isMarkedAsInstalled(folder: string): boolean {
  return DEPENDENCY_MARKERS.some((marker) => lstat(path.join(folder, marker)));
}

interface GlobMatcher {
  matches(this: void, file: string): boolean;
  /** The folder below which every match lies. */
  start: string;
  /** How many names a matching path can have. */
  deepest: number;
}

export async function globMatcher(folder: string, pattern: string): Promise<GlobMatcher> {
  const { default: picomatch } = await import('picomatch');
  const relative = pattern.startsWith(`${folder}/`)
    ? pattern.slice(folder.length + 1)
    : pattern.replace(/^(\.\/)+/, '');
  const { base, isGlob, negated } = picomatch.scan(relative, { unescape: true });
  const matches = relative === '' ? () => false : picomatch(relative, { dot: true });
  const start = isGlob ? base : path.posix.dirname(base);
  return {
    matches: (file) => matches(file),
    start: negated ? '' : start,
    deepest: negated || relative.includes('**') ? Infinity : relative.split('/').length,
  };
}
