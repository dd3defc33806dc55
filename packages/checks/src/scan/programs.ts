import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { findProgram, isInside } from '@signoff/core/system';
import { ScanError, type Scanner } from '@signoff/ecosystems';
import { type Tree, type Workspace, withScratch } from '@signoff/workspace';
import { lintersFor, mainLanguages, readsFile } from './languages.js';

/** A program and its leading arguments. Empty for a scanner that is built in. */
export type Command = readonly string[];

export interface InstalledScanner {
  scanner: Scanner;
  command: Command;
}

const MAX_SECONDS = 600;
const MAX_REPORT_MB = 64;

/**
 * Looks among the project's dependencies, on PATH, then beside Signoff. With `outsideOnly` nothing under `root`
 * is taken: once the work has begun, an author could have put it there.
 */
export function findScanner(root: string, { name, program }: Scanner, outsideOnly = false): Command | undefined {
  if (!program) return [];
  const folders = [...program.projectFolders(root), ...(process.env.PATH ?? '').split(path.delimiter)];
  const trusted = outsideOnly ? folders.filter((folder) => !isInside(root, folder)) : folders;
  const found = findProgram(name, trusted.join(path.delimiter));
  return found ? [found] : program.besideSignoff?.();
}

/** Returns what the program wrote to stdout. That goes by way of a file, to keep warnings out of the report. */
export function runScanner(
  tree: Tree,
  { scanner, command }: InstalledScanner,
  args: readonly string[],
  { exitCodes, signal }: { exitCodes: readonly number[]; signal?: AbortSignal },
): Promise<string> {
  const { name, program } = scanner;
  return withScratch('scan', async (folder) => {
    const file = path.join(folder, 'report');
    const redirected = ['sh', '-c', 'exec "$@" > "$0"', file, ...command, ...args];
    const { exitCode, timedOut, output } = await tree.exec(redirected, {
      timeoutMs: MAX_SECONDS * 1000,
      signal,
      writable: [folder],
      // The sandbox empties /tmp but for what the environment names, and the tool may be installed there.
      env: { SIGNOFF_TOOL: command.join(path.delimiter), NO_COLOR: '1', ...program?.env?.(folder) },
    });
    if (timedOut) throw new ScanError(`${name} did not finish in ${MAX_SECONDS} s`, output, true);
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > MAX_REPORT_MB * 2 ** 20) throw new ScanError(`${name} reported over ${MAX_REPORT_MB} MB`);
    const report = size > 0 ? await readFile(file, 'utf8') : '';
    if (exitCode !== null && exitCodes.includes(exitCode)) return report;
    throw new ScanError(`${name} ended with exit code ${exitCode}`, `${output}\n${report}`.trim());
  });
}

export interface NeededProgram {
  name: string;
  check: 'lint' | 'security';
  found: boolean;
  install: string;
}

/** The programs that the lint and security checks need for this repository's languages, found or not. */
export async function neededScanners(workspace: Workspace): Promise<NeededProgram[]> {
  const revision = await workspace.snapshot();
  const files = await workspace.filesAt(revision);
  const needed: NeededProgram[] = [];
  for (const scanning of mainLanguages(files)) {
    const linters = await lintersFor(workspace, scanning, revision);
    for (const scanner of [...linters, ...scanning.securityScanners]) {
      if (!scanner.program || !files.some((file) => readsFile(scanner, file))) continue;
      needed.push({
        name: scanner.name,
        check: linters.includes(scanner) ? 'lint' : 'security',
        found: findScanner(workspace.root, scanner) !== undefined,
        install: scanner.program.install,
      });
    }
  }
  return needed;
}
