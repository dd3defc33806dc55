import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { ScannerProgram } from '../../contracts/scanning.js';

function selfAndParents(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...selfAndParents(parent)];
}

function besideSignoff(name: string, packageName: string): string[] | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(packageName) ?? [];
  const manifest = folders.map((folder) => path.join(folder, packageName, 'package.json')).find(existsSync);
  if (!manifest) return undefined;
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin?: Record<string, string> };
  const script = bin?.[name];
  return script ? [process.execPath, path.resolve(path.dirname(manifest), script)] : undefined;
}

/** The program `name` of an npm package, which users are told to install with the flag `where`. */
export function npmProgram(name: string, packageName: string, where: '--global' | '--save-dev'): ScannerProgram {
  return {
    install: `npm install ${where} ${packageName}`,
    projectFolders: (root) => selfAndParents(root).map((folder) => path.join(folder, 'node_modules/.bin')),
    besideSignoff: () => besideSignoff(name, packageName),
  };
}
