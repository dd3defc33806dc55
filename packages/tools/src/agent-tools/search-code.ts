import path from 'node:path';
import { type Tool, defineTool, oneLine } from '@signoff/core';
import { z } from 'zod';
import { DEPENDENCY_FOLDER_NAMES } from '@signoff/ecosystems';
import { findProgram, isInside, lstat, runProgram, splitLines, type ProgramResult } from '@signoff/core/system';
import { isSecret, readSecretFile, type LocalWorkspace } from '@signoff/workspace';
import { locate, notFound } from './locate.js';
import { loadText, redactorFor, shorten } from './text.js';

const MAX_MATCHES = 100;
const MAX_BYTES = 1024 * 1024;
const MAX_LINE_LENGTH = 240;
/** How much of a long line is shown before the match. */
const MAX_LEAD = 80;
/** Few enough paths for one command line. */
const PLACES_AT_ONCE = 1000;
const WALK_FLAGS = '--no-config --hidden --no-require-git --no-ignore-dot --no-messages --null';
const SEARCH_FLAGS =
  '--with-filename --line-number --column --crlf --engine=auto --max-columns=4000 --max-columns-preview';

export function searchCode(workspace: LocalWorkspace): Tool {
  return defineTool({
    name: 'search_code',
    description:
      `Searches the contents of files with ripgrep, and returns up to ${MAX_MATCHES} lines as path:line:text. ` +
      'Git-ignored folders and installed dependencies are searched only when `path` names one.',
    effect: 'read',
    input: z.object({
      pattern: z.string().describe('A regular expression for one line. Start it with (?i) to ignore case.'),
      path: z.string().optional().describe('A folder or file to search in. Default: the whole repository.'),
      glob: z.string().optional().describe('Only files that match, such as *.py or src/**/*.{ts,tsx}.'),
    }),
    async run({ pattern, path: given = '.', glob }, { agent, signal }) {
      if (pattern === '') throw new Error('The pattern is empty. To find files by name, use list_files.');
      const { file: place, full } = locate(workspace, given);
      const stats = lstat(full);
      if (!stats) throw await notFound(workspace, place);
      if (!stats.isFile() && !stats.isDirectory()) throw new Error(`${place} is not a regular file.`);
      const rg = ripgrepIn(workspace, place, signal);
      const everywhere = [`./${place}`, ...changedFiles(workspace, place)];
      const places = glob ? await filesMatching(rg, everywhere, glob, place) : everywhere;
      if (places.length === 0) return `No matches: no file${place ? ` in ${place}` : ''} fits the glob ${glob}.`;

      const spellings = new Set([pattern, pattern.normalize('NFC'), pattern.normalize('NFD')]);
      const patterns = [...spellings].map((spelling) => `--regexp=${spelling}`);
      let result = await search(rg, patterns, places);
      const literal = result.exitCode === 2 && result.stderr.includes('regex');
      if (literal) {
        const asText = ['--fixed-strings', ...(pattern.includes('\n') ? ['--multiline'] : [])];
        result = await search(rg, [...asText, ...patterns], places);
      }
      if (
        result.stdout.length === 0 &&
        result.stderr &&
        result.exitCode !== 1 &&
        !/No files were searched/.test(result.stderr)
      ) {
        throw new Error(`The search failed: ${oneLine(result.stderr, 300)}`);
      }
      const note = literal ? 'The pattern is not a valid regular expression, so it was taken as plain text.\n' : '';
      const where = `${place ? ` in ${place}` : ''}${glob ? ` among ${glob}` : ''}`;
      return note + ((await report(workspace, agent, result.stdout)) || `No matches${where}.`);
    },
  });
}

type Ripgrep = (args: readonly string[], maxBytes?: number) => Promise<ProgramResult>;

function ripgrepIn(workspace: LocalWorkspace, place: string, signal: AbortSignal): Ripgrep {
  const flags = [...WALK_FLAGS.split(' '), ...skippedFolders(workspace, place).map((name) => `--glob=!${name}`)];
  return async (args, maxBytes) =>
    runProgram(await findRipgrep(), [...flags, ...args], { cwd: workspace.root, signal, maxBytes });
}

/** The glob is not given to ripgrep, where it would outrank the ignore rules. */
async function filesMatching(rg: Ripgrep, places: string[], glob: string, place: string): Promise<string[]> {
  const { default: picomatch } = await import('picomatch');
  const excludes = glob.startsWith('!');
  const given = glob.normalize().replace(/^!?(\.?\/)?|\/$/g, '');
  // As in .gitignore, a bare name fits at any depth, and a folder's name stands for all that is in it.
  const pattern = /\/./.test(glob) ? given : `**/${given}`;
  // Brackets may be a part of a name, as in app/(shop)/[id]/page.tsx.
  const readings = [pattern, pattern.replace(/(?<!\\)[[\]()]/g, '\\$&')];
  const folders = pattern.endsWith('*') ? [] : readings.map((reading) => `${reading}/**`);
  const fits = picomatch([...readings, ...folders], { dot: true });
  const { stdout } = await rg(['--files', '--', ...places]);
  const files = new Set(stdout.toString().split('\0').filter(Boolean));
  return [...files].filter((file) => {
    const names = [file.slice('./'.length), path.relative(place, file)];
    return names.some((name) => fits(name.normalize())) !== excludes;
  });
}

async function search(rg: Ripgrep, patterns: string[], places: string[]): Promise<ProgramResult> {
  let result: ProgramResult = { exitCode: 1, stdout: Buffer.alloc(0), stderr: '' };
  for (let at = 0; at < places.length && result.stdout.length < MAX_BYTES; at += PLACES_AT_ONCE) {
    const some = places.slice(at, at + PLACES_AT_ONCE);
    const next = await rg([...SEARCH_FLAGS.split(' '), ...patterns, '--', ...some], MAX_BYTES);
    result = { ...next, stdout: Buffer.concat([result.stdout, next.stdout]) };
  }
  return result;
}

/** Installed dependencies are searched only when `place` lies among them. */
function skippedFolders({ tracker }: LocalWorkspace, place: string): string[] {
  const { dependencies } = tracker.layout;
  if (dependencies.some((folder) => isInside(folder, place))) return ['.git'];
  return ['.git', ...DEPENDENCY_FOLDER_NAMES, ...dependencies.map((folder) => `/${folder}`)];
}

/** Ripgrep would pass over those that git ignores. */
function changedFiles({ tracker: { store, reader } }: LocalWorkspace, place: string): string[] {
  const changed = store.state.latest === undefined ? [] : [...store.deltaOf(store.state.latest).keys()];
  const within = changed.filter((file) => place === '' || file.startsWith(`${place}/`)).slice(0, 500);
  return within.filter((file) => reader.statUnwalked(file)?.isFile()).map((file) => `./${file}`);
}

interface Match {
  file: string;
  line: number;
  /** In bytes, from 1. */
  column: number;
  /** The line, or its start if it is long. */
  text: string;
}

function parseMatches(output: Buffer): Match[] {
  const matches = new Map<string, Match>();
  const rows = output.toString().matchAll(/^\.\/([^\0\n]+)\0(\d+):(\d+):([^\n]*?)\r?\n/gm);
  for (const [, file = '', line, column, text = ''] of rows) {
    matches.set(`${file}\0${line}`, { file, line: Number(line), column: Number(column), text });
  }
  return [...matches.values()].sort((one, other) => Number(one.file > other.file) - Number(one.file < other.file));
}

/** The part of a long line that holds the match. */
function aroundMatch(line: string, column: number, redact: (text: string) => string): string {
  const lead = redact(Buffer.from(line).toString('utf8', 0, column - 1));
  return shorten(redact(line), MAX_LINE_LENGTH, Math.max(0, lead.length - MAX_LEAD));
}

async function report(workspace: LocalWorkspace, agent: string, output: Buffer): Promise<string> {
  const matches = parseMatches(output).filter(
    ({ file }) => !isSecret(file, () => readSecretFile(path.join(workspace.root, file))),
  );
  const listed = matches.slice(0, MAX_MATCHES);
  workspace.seen.looked(
    agent,
    listed.map(({ file, line }) => ({ how: 'match', file, lines: { first: line, last: line } })),
  );
  const redact = redactorFor(workspace);
  const shown: string[] = [];
  let loaded: { file: string; lines: string[] } | undefined;
  for (const { file, line, column, text } of listed) {
    if (text.length <= MAX_LINE_LENGTH) {
      shown.push(`${file}:${line}:${redact(text)}`);
      continue;
    }
    if (loaded?.file !== file) {
      const whole = await loadText(workspace, { file, full: path.join(workspace.root, file) }).catch(() => undefined);
      loaded = { file, lines: splitLines(whole?.text ?? '') };
    }
    shown.push(`${file}:${line}:${aroundMatch(loaded.lines[line - 1] ?? text, column, redact)}`);
  }
  if (matches.length > MAX_MATCHES) {
    const total = `${output.length >= MAX_BYTES ? 'more than ' : ''}${matches.length}`;
    shown.push(`[${MAX_MATCHES} of ${total} matches. Narrow the pattern, or give a path or a glob.]`);
  }
  return shown.join('\n');
}

async function findRipgrep(): Promise<string> {
  const found = await import('@vscode/ripgrep').then(
    ({ rgPath }) => rgPath,
    () => findProgram('rg'),
  );
  if (!found) throw new Error('Searching needs ripgrep, which is not installed. Use list_files and read_file instead.');
  return found;
}
