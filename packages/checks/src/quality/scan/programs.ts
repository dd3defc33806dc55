import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { type Tree, withScratch } from '@signoff/workspace';
import type { Scanner } from './scanner.js';

/** A program and its leading arguments. */
export type Command = readonly string[];

const LIMIT_SECONDS = 600;
const LARGEST_REPORT_MB = 64;

/** A tool that ran and gave no report that can be read. */
export class ScanFailure extends Error {
  override name = 'ScanFailure';
  readonly output: string;
  readonly timedOut: boolean;

  constructor(message: string, output = '', timedOut = false) {
    super(message);
    this.output = output;
    this.timedOut = timedOut;
  }
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function ancestry(folder: string): string[] {
  return path.dirname(folder) === folder ? [folder] : [folder, ...ancestry(path.dirname(folder))];
}

function besideSignoff({ name, npmPackage }: Scanner): Command | undefined {
  if (!npmPackage) return undefined;
  const folders = createRequire(import.meta.url).resolve.paths(npmPackage) ?? [];
  const manifest = folders.map((folder) => path.join(folder, npmPackage, 'package.json')).find(existsSync);
  if (!manifest) return undefined;
  const script = (JSON.parse(readFileSync(manifest, 'utf8')) as { bin?: Record<string, string> }).bin?.[name];
  return script ? [process.execPath, path.resolve(path.dirname(manifest), script)] : undefined;
}

/**
 * Looks among the project's dependencies, on PATH, then beside Signoff. With `outsideOnly` nothing under `root`
 * is taken: once the work has begun, an author could have put it there.
 */
export function findTool(root: string, scanner: Scanner, outsideOnly = false): Command | undefined {
  const installed = scanner.npmPackage
    ? ancestry(root).map((folder) => path.join(folder, 'node_modules/.bin'))
    : ['.venv/bin', 'venv/bin'].map((folder) => path.join(root, folder));
  const onPath = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const found = [...installed, ...onPath]
    .map((folder) => path.join(folder, scanner.name))
    .find((file) => !(outsideOnly && file.startsWith(root + path.sep)) && isProgram(file));
  return found ? [found] : besideSignoff(scanner);
}

/** Returns what the command wrote to stdout. That goes by way of a file, to keep warnings out of the report. */
export function runTool(
  place: Tree,
  name: string,
  command: Command,
  args: readonly string[],
  { exits, signal }: { exits: readonly number[]; signal?: AbortSignal },
): Promise<string> {
  return withScratch('scan', async (folder) => {
    const file = path.join(folder, 'report');
    const { exitCode, timedOut, output } = await place.exec(
      ['sh', '-c', 'exec "$@" > "$0"', file, ...command, ...args],
      {
        timeoutMs: LIMIT_SECONDS * 1000,
        signal,
        writable: [folder],
        // The sandbox empties /tmp but for what the environment names, and the tool may be installed there.
        env: { SIGNOFF_TOOL: command.join(path.delimiter), NO_COLOR: '1', PYTHONUTF8: '1', PYLINTHOME: folder },
      },
    );
    if (timedOut) throw new ScanFailure(`${name} did not finish in ${LIMIT_SECONDS} s`, output, true);
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > LARGEST_REPORT_MB * 2 ** 20) throw new ScanFailure(`${name} reported over ${LARGEST_REPORT_MB} MB`);
    const report = size > 0 ? await readFile(file, 'utf8') : '';
    if (exitCode !== null && exits.includes(exitCode)) return report;
    throw new ScanFailure(`${name} ended with exit code ${exitCode}`, `${output}\n${report}`.trim());
  });
}

/** Parses a tool's JSON report. */
export function readReport<Value>(name: string, schema: { parse(value: unknown): Value }, text: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new ScanFailure(`${name} gave no report that can be read`, text);
  }
}
