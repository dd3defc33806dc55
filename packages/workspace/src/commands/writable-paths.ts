import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { SetupError, messageOf } from '@signoff/core';
import { isInside, lstat, realPath } from '@signoff/core/system';
import type { Tracker } from '../snapshots/tracker.js';
import type { WorkspaceOptions } from '../workspace.js';

/** The places that the user has opened to commands. One that is not there yet is made, as a folder. */
export function writablePaths({ root, layout }: Tracker, { writable = [] }: WorkspaceOptions): string[] {
  const isInstalled = (file: string): boolean =>
    layout.dependencies.some((folder) => isInside(path.join(root, folder), file));
  return (
    writable
      .map((name) => path.resolve(root, name.replace(/^~(?=\/|$)/, homedir())))
      // The project's own files are writable already, and a throwaway copy must not get the real ones.
      .filter((file) => !isInside(root, file) || isInstalled(file))
      .map(ensureExists)
  );
}

function ensureExists(file: string): string {
  try {
    if (!lstat(file)) fs.mkdirSync(file, { recursive: true });
    return realPath(file) ?? file;
  } catch (error) {
    throw new SetupError(`--writable names ${file}, which cannot be made (${messageOf(error)}). Check the path.`);
  }
}
