import { execFile } from 'node:child_process';
import path from 'node:path';
import { PROJECT } from './command.js';

/** What a strict tsc says about a user's files, and about the package's declarations. Empty if all is well. */
export function typeCheck(cwd: string, files: string[]) {
  const options = ['--noEmit', '--strict', '--pretty', 'false', '--module', 'nodenext', '--target', 'es2022'];
  const nodeTypes = ['--typeRoots', path.join(PROJECT, 'node_modules/@types'), '--types', 'node'];
  const tsc = path.join(PROJECT, 'node_modules/typescript/bin/tsc');
  return new Promise<string>((resolve) =>
    execFile(process.execPath, [tsc, ...options, ...nodeTypes, ...files], { cwd }, (_error, stdout, stderr) =>
      resolve(stdout + stderr),
    ),
  );
}
