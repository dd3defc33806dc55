import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, isWithin, lstat } from '@signoff/core/system';

/** Undefined unless it is a regular file: opening a named pipe would wait for ever. */
export async function readFileIn(folder: string, file: string): Promise<Buffer | undefined> {
  const full = path.resolve(folder, file);
  if (!isWithin(folder, full)) return undefined;
  const stats = await fs.promises.stat(full).catch(() => undefined);
  return stats?.isFile() ? fs.promises.readFile(full) : undefined;
}

/** Looks everywhere but in `.git` and installed dependencies. */
export async function globIn(folder: string, pattern: string): Promise<string[]> {
  const { matches, start, deepest } = await globMatcher(folder, pattern);
  const visit = (prefix: string): string[] =>
    entriesOf(path.join(folder, prefix)).flatMap((entry) => {
      const file = prefix + entry.name;
      if (entry.name === '.git' || entry.name === 'node_modules') return [];
      if (!entry.isDirectory()) return matches(file) ? [file] : [];
      const worthIt = file.split('/').length < deepest && !lstat(path.join(folder, file, 'pyvenv.cfg'));
      return worthIt ? visit(`${file}/`) : [];
    });
  if (!isWithin(folder, path.resolve(folder, start))) return [];
  return visit(start === '' || start === '.' ? '' : `${start}/`).sort();
}

/** `start` and `deepest` bound the folders in which a match can lie. */
export async function globMatcher(
  folder: string,
  pattern: string,
): Promise<{ matches: (file: string) => boolean; start: string; deepest: number }> {
  const { default: picomatch } = await import('picomatch');
  const relative = pattern.startsWith(`${folder}/`)
    ? pattern.slice(folder.length + 1)
    : pattern.replace(/^(\.\/)+/, '');
  const { base, isGlob, negated } = picomatch.scan(relative, { unescape: true });
  const matches = relative === '' ? () => false : picomatch(relative, { dot: true });
  return {
    matches: (file) => matches(file),
    start: negated ? '' : isGlob ? base : path.posix.dirname(base),
    deepest: negated || relative.includes('**') ? Infinity : relative.split('/').length,
  };
}
