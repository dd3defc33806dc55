import fs from 'node:fs';
import path from 'node:path';
import { oneLine } from '@signoff/core';
import { isInside, listFolder, lstat, realPath } from '@signoff/core/system';
import { DEPENDENCY_FOLDER_NAMES, isCache } from '@signoff/ecosystems';
import { isSecret, readSecretFile, type LocalWorkspace, type WriteScope } from '@signoff/workspace';

const MAX_LINKS = 40;

export interface Located {
  /** Relative to the workspace, with links followed. Empty for the workspace itself. */
  file: string;
  full: string;
}

/** Checks a path that a model gave. What it throws is the model's answer. */
export function locate({ root, tracker }: LocalWorkspace, given: string): Located {
  if (given.includes('\0') || given.length > 4096) throw new Error(`"${oneLine(given, 80)}" is not a valid path.`);
  const asWritten = inStoredForm(path.resolve(root, given));
  const full = followLinks(asWritten, MAX_LINKS);
  if (!full || !isInside(root, full)) {
    const how = isInside(root, asWritten) ? 'is a link that leads outside' : 'is outside';
    throw new Error(`${given} ${how} the repository. Give a path inside it, relative to its root.`);
  }
  const file = path.relative(root, full);
  const names = [file, path.relative(root, asWritten)];
  const gitDir = tracker.repository?.commonDir;
  if (
    names.some((name) => /(^|\/)\.git(\/|$)/i.test(name)) ||
    (gitDir && isInside(root, gitDir) && isInside(gitDir, full))
  ) {
    throw new Error(`${given} is git's own data, which these tools neither read nor change.`);
  }
  if (!lstat(full)?.isDirectory() && names.some((name) => isSecret(name, () => readSecretFile(full)))) {
    throw new Error(
      `${given} is a secret file, so it cannot be read or changed. To learn which settings exist, look for an ` +
        'example such as .env.example, or at the code that reads them.',
    );
  }
  return { file, full };
}

export function locateForWriting(workspace: LocalWorkspace, given: string, scope?: WriteScope): Located {
  const located = locate(workspace, given);
  const { file, full } = located;
  const { layout, store } = workspace.tracker;
  const installed = layout.dependencies.some((folder) =>
    isInside(realPath(path.join(workspace.root, folder)) ?? folder, full),
  );
  const folders = file.split('/').slice(0, -1);
  const inDependencyFolder = folders.some((name) => DEPENDENCY_FOLDER_NAMES.includes(name));
  if (installed || (inDependencyFolder && !store.base.has(file))) {
    throw new Error(
      `${file} is part of the installed dependencies, which are read-only. Change the project's own code.`,
    );
  }
  if (isCache(file)) throw new Error(`${file} is a cache that tools write for themselves. Change its source instead.`);
  if (scope && !scope.allows(file)) throw new Error(`${file} was not changed. ${scope.rule}`);
  return located;
}

/** The path as the disk spells it. Accented letters have two forms in Unicode, which look the same. */
function inStoredForm(full: string): string {
  if (full.normalize('NFC') === full.normalize('NFD') || lstat(full)) return full;
  const folder = inStoredForm(path.dirname(full));
  const name = path.basename(full);
  if (lstat(path.join(folder, name))) return path.join(folder, name);
  const stored = listFolder(folder).find((entry) => entry.name.normalize() === name.normalize());
  return path.join(folder, stored?.name ?? name);
}

/** Like realpath, for a path whose end need not exist, or may be a link to something that does not. */
function followLinks(full: string, linksLeft: number): string | undefined {
  const real = realPath(full);
  if (real) return real;
  const parent = followLinks(path.dirname(full), linksLeft);
  if (!parent) return undefined;
  const here = path.join(parent, path.basename(full));
  if (!lstat(here)?.isSymbolicLink()) return here;
  return linksLeft > 0 ? followLinks(path.resolve(parent, fs.readlinkSync(here)), linksLeft - 1) : undefined;
}

/** The answer to a path that does not exist, with the files that may have been meant. */
export async function notFound({ tracker }: LocalWorkspace, file: string): Promise<Error> {
  const { distance } = await import('fastest-levenshtein');
  const name = path.basename(file).toLowerCase();
  const similar = tracker.layout.files
    .filter((other) => distance(path.basename(other).toLowerCase(), name) <= Math.min(3, name.length / 4))
    .sort((one, other) => distance(one, file) - distance(other, file))
    .slice(0, 3);
  const hint = similar.length > 0 ? `Did you mean ${similar.join(' or ')}?` : 'Use list_files to see what is there.';
  return new Error(`${file} does not exist. ${hint}`);
}
