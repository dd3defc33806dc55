import path from 'node:path';
import { type Tool, defineTool, oneLine } from '@signoff/core';
import { z } from 'zod';
import { DEPENDENCY_FOLDER_NAMES } from '@signoff/ecosystems';
import { findProgram, isInside, lstat, runProgram, type ProgramResult } from '@signoff/core/system';
import { isSecret, readSecretFile, type LocalWorkspace } from '@signoff/workspace';
import { locate, notFound } from './locate.js';
import { redactorFor, shorten } from './text.js';

const MAX_MATCHES = 100;
const MAX_BYTES = 1024 * 1024;
const MAX_LINE_LENGTH = 240;
const FLAGS =
  '--no-config --hidden --no-require-git --no-ignore-dot --no-messages --null --with-filename --line-number --crlf ' +
  '--engine=auto --max-columns=4000 --max-columns-preview';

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
    async run({ pattern, path: given = '.', glob }, { signal }) {
      if (pattern === '') throw new Error('The pattern is empty. To find files by name, use list_files.');
      const { file: place, full } = locate(workspace, given);
      const stats = lstat(full);
      if (!stats) throw await notFound(workspace, place);
      if (!stats.isFile() && !stats.isDirectory()) throw new Error(`${place} is not a regular file.`);
      const skipped = skippedFolders(workspace, place);
      const globs = [...(glob ? [glob] : []), ...skipped.map((name) => `!${name}`)].map((rule) => `--glob=${rule}`);
      const places = [`./${place}`, ...(glob ? [] : changedFiles(workspace, place))];
      const search = async (...more: string[]): Promise<ProgramResult> =>
        runProgram(await ripgrep(), [...FLAGS.split(' '), ...globs, ...more, `--regexp=${pattern}`, '--', ...places], {
          cwd: workspace.root,
          signal,
          maxBytes: MAX_BYTES,
        });

      let result = await search();
      const literal = result.exitCode === 2 && result.stderr.includes('regex');
      if (literal) result = await search('--fixed-strings', ...(pattern.includes('\n') ? ['--multiline'] : []));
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
      return note + (report(workspace, result.stdout) || `No matches${where}.`);
    },
  });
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

function report(workspace: LocalWorkspace, output: Buffer): string {
  const byFile = new Map<string, Set<string>>();
  for (const [, file = '', match = ''] of output.toString().matchAll(/^\.\/([^\0\n]+)\0(\d+:[^\n]*?)\r?\n/gm)) {
    byFile.set(file, (byFile.get(file) ?? new Set<string>()).add(match));
  }
  const matches = [...byFile]
    .filter(([file]) => !isSecret(file, () => readSecretFile(path.join(workspace.root, file))))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([file, lines]) => [...lines].map((line) => ({ file, line })));
  const redact = redactorFor(workspace);
  const shown = matches
    .slice(0, MAX_MATCHES)
    .map(({ file, line }) => `${file}:${shorten(redact(line), MAX_LINE_LENGTH)}`);
  if (matches.length > MAX_MATCHES) {
    const total = `${output.length >= MAX_BYTES ? 'more than ' : ''}${matches.length}`;
    shown.push(`[${MAX_MATCHES} of ${total} matches. Narrow the pattern, or give a path or a glob.]`);
  }
  return shown.join('\n');
}

async function ripgrep(): Promise<string> {
  const found = await import('@vscode/ripgrep').then(
    ({ rgPath }) => rgPath,
    () => findProgram('rg'),
  );
  if (!found) throw new Error('Searching needs ripgrep, which is not installed. Use list_files and read_file instead.');
  return found;
}
