// What lies in the folder, and would not be in a clean checkout.
import path from 'node:path';
import { parentsOf } from '../files/paths.js';
import type { LooseFile } from '../workspace.js';
import type { Tracker } from './tracker.js';
import { foldersOf } from './walk.js';

/** Leaves out installed dependencies, caches, and folders too large to look through. */
export async function looseFiles(tracker: Tracker): Promise<LooseFile[]> {
  const { layout, store, ignoreRules } = tracker;
  const ignoredRoots = await ignoreRules.roots();
  const isIgnored = (file: string): boolean =>
    ignoredRoots.has(file) || parentsOf(file).some((parent) => ignoredRoots.has(`${parent}/`));

  const loose = emptyFolders(tracker).map((folder): LooseFile => ({ path: folder, kind: 'empty folder' }));
  for (const file of layout.files) {
    if (store.state.outside.get(file)?.generated) loose.push({ path: file, kind: 'written' });
    else if (isIgnored(file)) loose.push({ path: file, kind: 'ignored' });
  }
  return loose;
}

/** The folders with no file at any depth, the outermost first. */
export function emptyFolders({ root, layout }: Tracker): string[] {
  const notEntered = [...layout.dependencies, ...layout.unwatched, ...layout.gitPaths];
  const inUse = foldersOf([...layout.files, ...notEntered]);
  const isEntered = (folder: string): boolean =>
    ![folder, ...parentsOf(folder)].some((each) => notEntered.includes(each));
  return [...layout.folders.keys()]
    .filter((folder) => folder !== root)
    .map((folder) => folder.slice(path.join(root, '/').length))
    .filter((folder) => !inUse.has(folder) && isEntered(folder));
}
