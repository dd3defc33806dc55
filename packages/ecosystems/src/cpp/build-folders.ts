// The folders in which the user has configured the project with CMake, and what they chose there.
import fs from 'node:fs';
import path from 'node:path';
import { listFolder, lstat } from '@signoff/core/system';

const CACHE = 'CMakeCache.txt';
const ENTRY = /^([\w.-]+):(\w+)=(.*)$/gm;
/** Of CMake's own settings, those that find the tools and the dependencies. The build type could turn `assert` off. */
const CARRIED_OVER = /^CMAKE_(PREFIX_PATH|TOOLCHAIN_FILE|POLICY_VERSION_MINIMUM|(C|CXX)_(STANDARD|COMPILER_LAUNCHER))$/;
/** `build`, `build/debug` and `out/build/debug`. */
const MAX_DEPTH = 3;

/** Relative to `root`, the one configured last first. */
export function buildFolders(root: string): string[] {
  const configuredAt = (folder: string): number => lstat(path.join(root, folder, CACHE))?.mtimeMs ?? 0;
  const search = (parent: string, depth: number): string[] =>
    listFolder(path.join(root, parent)).flatMap((entry) => {
      const folder = path.join(parent, entry.name);
      if (!entry.isDirectory()) return [];
      if (configuredAt(folder) > 0) return [folder];
      return depth < MAX_DEPTH && /build|^out$/i.test(entry.name) ? search(folder, depth + 1) : [];
    });
  return search('', 1).toSorted((one, other) => configuredAt(other) - configuredAt(one));
}

/** The values in a build folder's cache that a user may have chosen, by name. `folder` is absolute. */
export function chosenSettings(folder: string): Map<string, string> {
  const entries = [...fs.readFileSync(path.join(folder, CACHE), 'utf8').matchAll(ENTRY)];
  const settings = new Map<string, string>();
  for (const [, name = '', type, value = ''] of entries) {
    const isChoice = /^(CMAKE|CPACK|FETCHCONTENT)_/.test(name)
      ? CARRIED_OVER.test(name)
      : type === 'BOOL' || type === 'UNINITIALIZED';
    if (isChoice && value !== '') settings.set(name, value);
  }
  return settings;
}

/** The dependencies that FetchContent has downloaded to a build folder, each with its source's place in it. */
export function fetchedSources(folder: string): { name: string; source: string }[] {
  const names = listFolder(path.join(folder, '_deps')).flatMap(({ name }) => /^(.+)-src$/.exec(name)?.[1] ?? []);
  return names.map((name) => ({ name, source: `_deps/${name}-src` }));
}
