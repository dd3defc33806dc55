// Tools write caches wherever they like. These mounts let such writes succeed, and drop them when the command ends.
import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { isInside, listFolder, lstat, realPath } from '@signoff/core/system';
import { ENVIRONMENTS, isBuildCache, isToolState } from '@signoff/ecosystems';
import { emptied, readOnly } from './mounts.js';
import type { Confinement, Mount } from './sandbox.js';

/** Whether bubblewrap can lay an overlay on this folder. */
export type CanOverlay = (folder: string) => Promise<boolean>;

/** The folders in the home folder in which tools make folders of their own. */
const SHARED_BY_TOOLS = ['.cache', '.config', '.local', '.local/share', '.local/state'];
/** Each entry of a rebuilt folder is a mount, and bubblewrap slows down with many. */
const MAX_ENTRIES = 200;

const overlay = (at: string): Mount => ({ at, args: ['--overlay-src', at, '--tmp-overlay', at] });

export async function homeMounts({ root }: Confinement, canOverlay: CanOverlay): Promise<Mount[]> {
  const home = realPath(homedir());
  if (!home || home === '/' || isInside(root, home)) return [];
  const shared = SHARED_BY_TOOLS.map((name) => path.join(home, name));

  /** With no overlay, an empty folder gets the real one's entries. New files can then be made beside them. */
  async function mountsFor(folder: string): Promise<Mount[]> {
    if (await canOverlay(folder)) return [overlay(folder)];
    const entries = folder === home || shared.includes(folder) ? listFolder(folder) : undefined;
    if (!entries || entries.length > MAX_ENTRIES) return [readOnly(folder)];
    const mounts: Mount[] = [{ at: folder, args: ['--tmpfs', folder] }];
    for (const entry of entries) {
      const at = path.join(folder, entry.name);
      if (entry.isSymbolicLink()) mounts.push({ at, args: ['--symlink', fs.readlinkSync(at), at] });
      else mounts.push(...(entry.isDirectory() ? await mountsFor(at) : [readOnly(at)]));
    }
    return mounts;
  }
  return mountsFor(home);
}

export async function dependencyMounts({ dependencies }: Confinement, canOverlay: CanOverlay): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const folder of dependencies.filter((folder) => lstat(folder))) {
    if (await canOverlay(folder)) {
      // Tools replace their state by renaming its folder, which an overlay refuses for one that was there before.
      const state = listFolder(folder).filter((entry) => entry.isDirectory() && isToolState(entry.name));
      mounts.push(overlay(folder), ...state.map(({ name }) => emptied(path.join(folder, name))));
    } else {
      const state = ENVIRONMENTS.flatMap((environment) => environment.writableState?.(folder) ?? []);
      mounts.push(readOnly(folder), ...state.map(emptied));
    }
  }
  return mounts;
}

export async function borrowedMounts({ borrowed }: Confinement, canOverlay: CanOverlay): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const folder of borrowed) {
    if (await canOverlay(folder)) mounts.push(overlay(folder));
    // A build has to write to its cache, and can do without what is there now.
    else if (!isBuildCache(path.basename(folder))) mounts.push(readOnly(folder));
  }
  return mounts;
}
