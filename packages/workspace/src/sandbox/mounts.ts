import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isInside, lstat, realPath } from '@signoff/core/system';
import { scratchHome } from '../files/scratch.js';
import { hostSockets, publicPartOf } from './private-paths.js';
import type { Confinement, Mount } from './sandbox.js';

/** Replaced by empty folders: other programs keep their sockets and working files here. */
const EMPTIED = ['/run', '/var/run', '/var/tmp'];
/** Name resolution, and the programs of NixOS. */
const KEPT_IN_RUN = ['/etc/resolv.conf', '/run/current-system', '/run/opengl-driver'];

export const bind = (at: string, source = at): Mount => ({ at, args: ['--bind', source, at] });
export const readOnly = (at: string, source = at): Mount => ({ at, args: ['--ro-bind-try', source, at] });
export const emptied = (at: string): Mount => ({ at, args: ['--tmpfs', at], hides: true });
const outermostFirst = (paths: readonly string[]): string[] =>
  paths.toSorted((one, other) => one.length - other.length);

/** Bubblewrap's arguments for what a command sees of the file system. `privateWrites` keep writes from the user. */
export function mountArguments(confinement: Confinement, privateWrites: Mount[]): string[] {
  const mounts = [
    ...machineMounts(confinement),
    ...privateWrites,
    projectMount(confinement),
    ...confinement.writable.map((folder) => bind(folder)),
    ...confinement.readOnly.map((file) => readOnly(file)),
  ];
  hidePrivatePaths(mounts, confinement);
  return mounts.toSorted((one, other) => one.at.length - other.at.length).flatMap(({ args }) => args);
}

/** Empties the machine's shared folders, and shows again what the command needs from them. */
function machineMounts({ temporary, needed }: Confinement): Mount[] {
  const shared = new Set(EMPTIED.flatMap((folder) => realPath(folder) ?? []));
  const mounts = [{ ...bind(realPath('/tmp') ?? '/tmp', temporary), hides: true }, ...[...shared].map(emptied)];
  const kept = KEPT_IN_RUN.flatMap((file) => [file, realPath(file) ?? file]);
  for (const file of outermostFirst([...needed, ...kept])) {
    if (isHidden(mounts, file) && !mounts.some(({ at }) => at === file)) mounts.push(readOnly(file));
  }
  return mounts;
}

function projectMount({ root, copy, layers }: Confinement): Mount {
  if (!layers) return bind(root, copy);
  return { at: root, args: ['--overlay-src', root, '--overlay', `${layers}/upper`, `${layers}/work`, root] };
}

function hidePrivatePaths(mounts: Mount[], { root, copy, hidden }: Confinement): void {
  const paths = [...hidden, scratchHome(), ...hostSockets()].flatMap((file) => realPath(file) ?? []);
  for (const file of new Set(outermostFirst(paths))) {
    const isAbsentFromCopy = copy !== undefined && isInside(root, file) && !lstat(copy + file.slice(root.length));
    if (file === root || isAbsentFromCopy || isHidden(mounts, file)) continue;
    mounts.push(lstat(file)?.isDirectory() ? emptied(file) : readOnly(file, standInFor(file)));
  }
}

/** Whether the mount that decides what is seen at `file` hides what is there. */
function isHidden(mounts: readonly Mount[], file: string): boolean {
  let innermost: Mount | undefined;
  for (const mount of mounts) {
    if (isInside(mount.at, file) && mount.at.length >= (innermost?.at.length ?? 0)) innermost = mount;
  }
  return innermost?.hides === true;
}

/** A file with what commands may see of a hidden one, which is usually nothing. */
function standInFor(hidden: string): string {
  const text = publicPartOf(hidden);
  const file = path.join(scratchHome(), `stand-in-${createHash('sha256').update(text).digest('hex')}`);
  if (!lstat(file)) fs.writeFileSync(file, text);
  return file;
}
