import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, isWithin, lstat, realPath } from '@signoff/core/system';
import { isToolState } from '@signoff/ecosystems';
import { scratchHome } from '../files/scratch.js';
import { holdsMounts } from './caches.js';
import { hostSockets } from './private-places.js';
import type { Confinement, Mount } from './sandbox.js';

/** Replaced by empty folders: other programs keep their sockets and working files here. */
const EMPTIED = ['/run', '/var/run', '/var/tmp'];
/** Name resolution, and the programs of NixOS. */
const KEPT_IN_RUN = ['/etc/resolv.conf', '/run/current-system', '/run/opengl-driver'];

export const bind = (at: string, source = at): Mount => ({ at, args: ['--bind', source, at] });
const readOnly = (at: string, source = at): Mount => ({ at, args: ['--ro-bind-try', source, at] });
const emptied = (at: string): Mount => ({ at, args: ['--tmpfs', at], hides: true });

export function mountArguments(confinement: Confinement, canOverlay: boolean, extra: Mount[]): string[] {
  const { root, copy, layers, temporary } = confinement;
  const tmp = realPath('/tmp') ?? '/tmp';
  const blanks = [...new Set(EMPTIED.flatMap((folder) => realPath(folder) ?? []))];
  const mounts: Mount[] = [{ ...bind(tmp, temporary), hides: true }, ...blanks.map(emptied)];
  const isBlanked = (file: string): boolean => innermost(mounts, file)?.hides === true;
  const needed = [...confinement.needed, ...KEPT_IN_RUN.flatMap((file) => [file, realPath(file) ?? file])];
  for (const file of needed.toSorted((one, other) => one.length - other.length)) {
    if (isBlanked(file) && !mounts.some(({ at }) => at === file)) mounts.push(readOnly(file));
  }
  const overlaid = layers && ['--overlay-src', root, '--overlay', `${layers}/upper`, `${layers}/work`, root];
  mounts.push(
    ...extra,
    overlaid ? { at: root, args: overlaid } : bind(root, copy),
    ...confinement.writable.map((folder) => bind(folder)),
  );
  mounts.push(...confinement.readOnly.map((file) => readOnly(file)));
  for (const folder of confinement.dependencies) {
    mounts.push(readOnly(folder), ...toolCaches(folder).map(emptied));
  }
  for (const at of confinement.borrowed) {
    const overlay = { at, args: ['--overlay-src', at, '--tmp-overlay', at] };
    if (canOverlay && !holdsMounts(at)) mounts.push(overlay);
    // A build has to write there, and can do without what is there now.
    else if (path.basename(at) !== 'target') mounts.push(readOnly(at));
  }

  const hidden = [...confinement.hidden, scratchHome(), ...hostSockets()].flatMap((file) => realPath(file) ?? []);
  for (const file of new Set(hidden.toSorted((one, other) => one.length - other.length))) {
    if (isBlanked(file) || file === root || (copy && isWithin(root, file) && !lstat(copy + file.slice(root.length))))
      continue;
    mounts.push(lstat(file)?.isDirectory() ? emptied(file) : readOnly(file, emptyFile()));
  }
  return mounts.toSorted((one, other) => one.at.length - other.at.length).flatMap(({ args }) => args);
}

function innermost(mounts: Mount[], file: string): Mount | undefined {
  return mounts
    .filter(({ at }) => isWithin(at, file))
    .reduce<Mount | undefined>((best, mount) => (best && best.at.length > mount.at.length ? best : mount), undefined);
}

function emptyFile(): string {
  const file = path.join(scratchHome(), 'empty');
  if (!lstat(file)) fs.writeFileSync(file, '');
  return file;
}

/** The folders in node_modules that test runners write to. A mount needs them to exist. */
function toolCaches(folder: string): string[] {
  if (path.basename(folder) !== 'node_modules') return [];
  const has = (name: string): boolean => lstat(path.join(folder, name)) !== undefined;
  const wanted = has('.bin') || has('../package.json') ? ['.cache', '.vite', '.vite-temp'] : [];
  try {
    for (const name of wanted) fs.mkdirSync(path.join(folder, name), { recursive: true });
  } catch {
    // The folder is read-only outside the sandbox too.
  }
  const found = entriesOf(folder).filter((entry) => entry.isDirectory() && isToolState(entry.name));
  return found.map(({ name }) => path.join(folder, name));
}
