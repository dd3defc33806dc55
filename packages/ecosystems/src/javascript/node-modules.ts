import fs from 'node:fs';
import path from 'node:path';
import { listFolder, lstat, realPath } from '@signoff/core/system';
import type { MovedCopy } from '../contracts/environment.js';
import { NODE_MODULES, TOOL_STATE } from './files.js';

const isNodeModules = (folder: string): boolean => path.basename(folder) === NODE_MODULES;

/** The folders in node_modules that runners write to. The usual ones are created, as a mount needs them to exist. */
export function writableState(folder: string): string[] {
  if (!isNodeModules(folder)) return [];
  const has = (name: string): boolean => lstat(path.join(folder, name)) !== undefined;
  const usual =
    has('.bin') || has('../package.json') ? ['.cache', '.vite', '.vite-temp', '.vitest', '.vitest-cache'] : [];
  try {
    for (const name of usual) fs.mkdirSync(path.join(folder, name), { recursive: true });
  } catch {
    // The folder is read-only outside the sandbox too.
  }
  const found = listFolder(folder).filter((entry) => entry.isDirectory() && TOOL_STATE.test(entry.name));
  return found.map(({ name }) => path.join(folder, name));
}

/** Node looks for packages in every folder above the project, and follows links to other installations. */
export function outsideNeeds(root: string, installed: readonly string[]): string[] {
  const above: string[] = [];
  for (let folder = root; folder !== path.dirname(folder); folder = path.dirname(folder)) {
    above.push(path.join(path.dirname(folder), NODE_MODULES));
  }
  return [...installed.flatMap(linkedPackages), ...above];
}

/** Packages that are links into another node_modules. A link to any other place opens nothing. */
function linkedPackages(folder: string): string[] {
  return listFolder(folder).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name.startsWith('@') ? linkedPackages(file) : [];
    const target = entry.isSymbolicLink() ? realPath(file) : undefined;
    return target?.includes(`/${NODE_MODULES}/`) ? [target] : [];
  });
}

/** A link to the whole of node_modules would lead the project's own packages back to the original. */
export function lendDependencies(source: string, target: string, copy: MovedCopy): boolean {
  if (!isNodeModules(source)) return false;
  linkEachPackage(source, target, copy);
  return true;
}

function linkEachPackage(source: string, target: string, copy: MovedCopy): void {
  fs.mkdirSync(target);
  for (const entry of listFolder(source)) {
    const from = path.join(source, entry.name);
    const to = path.join(target, entry.name);
    if (entry.name.startsWith('@') || entry.name === '.bin') linkEachPackage(from, to, copy);
    // pnpm's launchers find their packages relative to themselves.
    else if (path.basename(source) === '.bin' && entry.isFile()) fs.copyFileSync(from, to);
    else if (!TOOL_STATE.test(entry.name)) fs.symlinkSync(copy.counterpart(destinationOf(from)), to);
  }
}

/** Also for a link to a file that only the other version has. */
function destinationOf(file: string): string {
  const real = realPath(file);
  if (real || !lstat(file)?.isSymbolicLink()) return real ?? file;
  return path.resolve(realPath(path.dirname(file)) ?? '/', fs.readlinkSync(file));
}
