import type { Dirent } from 'node:fs';
import { posix } from 'node:path';
import { SetupError } from '@signoff/core';
import { listFolder, lstat } from '@signoff/core/system';
import { DEPENDENCY_FOLDER_NAMES, DEPENDENCY_MARKERS, isBuildCache, isCache, isCacheFolder } from '@signoff/ecosystems';
import { isMarkedAsInstalled } from '../files/folder-reader.js';
import { isSettled } from './file-entry.js';

const MARKER_NAMES = new Set(DEPENDENCY_MARKERS.map((marker) => marker.split('/')[0]));
const MAX_FILES = 500_000;
export const MAX_IN_IGNORED_FOLDER = 2000;

export interface Layout {
  /** Files and links, without caches and installed dependencies. */
  files: string[];
  /** Folders of installed packages. */
  dependencies: string[];
  /** Every `.git`, the workspace's own included. */
  gitPaths: string[];
  /** Build caches, and ignored folders that are large or another repository. */
  unwatched: string[];
  emptyFolders: string[];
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
  const layout: Layout = {
    files: [],
    dependencies: [],
    gitPaths: [],
    unwatched: [],
    emptyFolders: [],
    folders: new Map(),
  };
  const asOf = Date.now();

  function read(folder: string): Dirent[] {
    const changed = lstat(folder)?.ctimeMs ?? NaN;
    layout.folders.set(folder, isSettled(changed, asOf) ? changed : NaN);
    return listFolder(folder);
  }

  /** False when the layout has grown past `limit` files. */
  function addEntries(prefix: string, entries: Dirent[], limit: number): boolean {
    for (const entry of entries) {
      const file = prefix + entry.name;
      if (entry.name === '.git') {
        layout.gitPaths.push(file);
      } else if (!entry.isFile() && DEPENDENCY_FOLDER_NAMES.includes(entry.name)) {
        layout.dependencies.push(file);
      } else if (entry.isDirectory()) {
        if (!isCacheFolder(entry.name) && !addFolder(file, entry.name, limit)) return false;
      } else if (entry.isSymbolicLink() && isMarkedAsInstalled(`${root}/${file}`)) {
        layout.dependencies.push(file);
      } else if ((entry.isFile() || entry.isSymbolicLink()) && !isCache(entry.name)) {
        layout.files.push(file);
      }
    }
    return layout.files.length <= limit;
  }

  function addFolder(folder: string, name: string, limit: number): boolean {
    const entries = rules.unwatched.has(folder) ? undefined : read(`${root}/${folder}`);
    if (entries?.length === 0) layout.emptyFolders.push(folder);
    const mayBeInstalled = entries?.some((entry) => MARKER_NAMES.has(entry.name));
    if (mayBeInstalled && isMarkedAsInstalled(`${root}/${folder}`) && !rules.holdsMembers(folder)) {
      layout.dependencies.push(folder);
    } else if (!entries || (isBuildCache(name) && has(entries, 'CACHEDIR.TAG') && !rules.holdsMembers(folder))) {
      layout.unwatched.push(folder);
    } else if (rules.ignored?.has(`${folder}/`) && !rules.holdsMembers(folder)) {
      addIgnoredFolder(folder, entries);
    } else {
      return addEntries(`${folder}/`, entries, limit);
    }
    return true;
  }

  /** Gives up on a folder that turns out to be large, or another repository. */
  function addIgnoredFolder(folder: string, entries: Dirent[]): void {
    const start = layout.files.length;
    const isRepository = has(entries, '.git');
    if (!isRepository && addEntries(`${folder}/`, entries, start + MAX_IN_IGNORED_FOLDER)) return;
    layout.files.length = start;
    layout.unwatched.push(folder);
    if (isRepository) layout.gitPaths.push(`${folder}/.git`);
  }

  if (addEntries('', read(root), MAX_FILES)) return layout;
  throw new SetupError(
    `${root} has more than ${MAX_FILES.toLocaleString('en')} files, which is the limit. ` +
      'Work in a subfolder, or list generated folders in .gitignore.',
  );
}

const has = (entries: Dirent[], name: string): boolean => entries.some((entry) => entry.name === name);

/** Whether a walk would find the same: creating, deleting or renaming a file changes its folder's ctime. */
export function isCurrent({ folders }: Layout): boolean {
  return [...folders].every(([folder, changed]) => lstat(folder)?.ctimeMs === changed);
}

/** Every folder that holds one of `files`, at any depth. */
export function foldersOf(files: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const file of files) {
    for (let parent = posix.dirname(file); parent !== '.'; parent = posix.dirname(parent)) {
      if (folders.has(parent)) break;
      folders.add(parent);
    }
  }
  return folders;
}
