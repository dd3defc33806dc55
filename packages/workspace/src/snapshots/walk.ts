import type { Dirent } from 'node:fs';
import { SetupError } from '@signoff/core';
import { entriesOf, lstat } from '@signoff/core/system';
import { isCache, isCacheFolder } from '@signoff/ecosystems';
import { isSettled } from './entry.js';

const MOST_FILES = 500_000;
export const MOST_IN_IGNORED_FOLDER = 2000;

export interface Layout {
  /** Files and links, without caches and installed dependencies. */
  files: string[];
  /** node_modules folders and virtual environments. */
  dependencies: string[];
  /** Every `.git`, the workspace's own included. */
  gitPaths: string[];
  /** Build caches and large ignored folders. */
  unwatched: string[];
  /** The ctime of each folder that was read, or NaN where that cannot be trusted. */
  folders: Map<string, number>;
}

export interface WalkRules {
  unwatched: ReadonlySet<string>;
  /** Known to be ignored, with a slash at the end. These are given up on when they turn out large. */
  ignored?: ReadonlySet<string>;
  /** Whether revisions hold a file in this folder. A marker file dropped into such a folder cannot hide it. */
  holdsMembers(folder: string): boolean;
}

/** Lists names only. It is synchronous because that is several times quicker. */
export function walk(root: string, rules: WalkRules): Layout {
  const layout: Layout = { files: [], dependencies: [], gitPaths: [], unwatched: [], folders: new Map() };
  const asOf = Date.now();
  const read = (folder: string): Dirent[] => {
    const changed = lstat(folder)?.ctimeMs ?? NaN;
    layout.folders.set(folder, isSettled(changed, asOf) ? changed : NaN);
    return entriesOf(folder);
  };

  const visit = (prefix: string, entries: Dirent[], limit: number): boolean => {
    for (const entry of entries) {
      const file = prefix + entry.name;
      if (entry.name === '.git') layout.gitPaths.push(file);
      else if (entry.name === 'node_modules' && !entry.isFile()) layout.dependencies.push(file);
      else if (entry.isDirectory()) {
        if (!isCacheFolder(entry.name) && !enter(file, entry.name, limit)) return false;
      } else if (entry.isSymbolicLink() && lstat(`${root}/${file}/pyvenv.cfg`)) layout.dependencies.push(file);
      else if ((entry.isFile() || entry.isSymbolicLink()) && !isCache(entry.name)) layout.files.push(file);
    }
    return layout.files.length <= limit;
  };

  const enter = (folder: string, name: string, limit: number): boolean => {
    const entries = rules.unwatched.has(folder) ? undefined : read(`${root}/${folder}`);
    const has = (marker: string): boolean => entries?.some((entry) => entry.name === marker) ?? false;
    if ((has('pyvenv.cfg') || has('conda-meta')) && !rules.holdsMembers(folder)) layout.dependencies.push(folder);
    else if (!entries || (name === 'target' && has('CACHEDIR.TAG'))) layout.unwatched.push(folder);
    else if (!rules.ignored?.has(`${folder}/`) || rules.holdsMembers(folder))
      return visit(`${folder}/`, entries, limit);
    else {
      const start = layout.files.length;
      if (has('.git') || !visit(`${folder}/`, entries, start + MOST_IN_IGNORED_FOLDER)) {
        layout.files.length = start;
        layout.unwatched.push(folder);
        if (has('.git')) layout.gitPaths.push(`${folder}/.git`);
      }
    }
    return true;
  };

  if (visit('', read(root), MOST_FILES)) return layout;
  throw new SetupError(
    `${root} has more than ${MOST_FILES.toLocaleString('en')} files, which is the limit. ` +
      'Work in a subfolder, or list generated folders in .gitignore.',
  );
}

/** Whether a walk would find the same: creating, deleting or renaming a file changes its folder's ctime. */
export function isCurrent({ folders }: Layout): boolean {
  return [...folders].every(([folder, changed]) => lstat(folder)?.ctimeMs === changed);
}

/** A lazy `holdsMembers` for a list of files. */
export function foldersOf(files: () => Iterable<string>): (folder: string) => boolean {
  let folders: Set<string> | undefined;
  return (folder) => {
    if (!folders) {
      folders = new Set();
      for (const file of files()) {
        for (let end = file.lastIndexOf('/'); end > 0; end = file.lastIndexOf('/', end - 1)) {
          if (folders.size === folders.add(file.slice(0, end)).size) break;
        }
      }
    }
    return folders.has(folder);
  };
}
