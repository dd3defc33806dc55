// The test commands that a project writes down, for tox or for make. A bare runner often runs less than they do.
import path from 'node:path';
import { shellQuote } from '@signoff/core/system';
import type { Project } from '../../contracts/project.js';
import { makeCommand } from '../../shared/make-command.js';
import { makeTestLines } from '../../shared/makefile.js';
import { readTox } from './tox.js';

/** How to start each of these in the project's environment. */
export interface Programs {
  python: string;
  pytest: string;
}

export interface DeclaredTests {
  command: string;
  importFolders: string[];
}

const LEADING_VARIABLES = /^(\w+=("[^"]*"|'[^']*'|\S*)\s+)*/;
/** What may stand before the runner, as in `uv run coverage run -m pytest`. */
const LAUNCHER = /^(\S*\/)?(python[\d.]*|pypy3?|coverage|uv|poetry|pipenv|pdm|hatch|rye)\s(?!.*\binstall\b)/;
const PYTEST = /(?<=^|\s)(\S*\/)?py\.?test(?=\s|$)/g;
const MODULE = /(?<=\s)-m\s*(unittest|doctest|nose2|django(?=\s+test\b))/;
const DJANGO_ADMIN = /(?<=^|\s)(\S*\/)?django-admin(\.py)?(?=\s+test\b)/;
const SCRIPT = /(?<=^|\s)([\w./-]*\/)?(manage\.py(?=\s+test\b)|(run[_-]?)?tests?\.py|tests?\/\w+\.py)(?=\s|$)/;
const ANY_RUNNER = /\b(py\.?test|unittest|(manage\.py|django(-admin)?) test)\b/;
/** These choose no tests. They write reports or spread the work, most of them with a plugin that may be missing. */
const INCIDENTAL_FLAGS = [
  /\s--cov(-[\w-]+)?(=\S*|\s+(?!-)\S+)?(?=\s|$)/g,
  /\s(--(basetemp|junit-?xml|junit-prefix|html|numprocesses|dist|color)|-n)(=|\s+)\S+/g,
  /\s-n(auto|\d+)(?=\s|$)/g,
  /\s--testrunner(=|\s+)xmlrunner\S*/g,
];
/** Substitutions that are left over, and shell syntax beyond one command. */
const NOT_UNDERSTOOD = /[{}`;|&<>]|\$\(/;

export async function declaredTests(
  project: Project,
  programs: Programs,
  environment: string | undefined,
): Promise<DeclaredTests | undefined> {
  const isOfTox = environment !== undefined && path.basename(path.dirname(environment)) === '.tox';
  const byTox = await declaredForTox(project, programs, isOfTox ? path.basename(environment) : 'py');
  if (byTox) return byTox;
  const byMake = await makeCommand(project, ANY_RUNNER);
  if (byMake) return { command: byMake, importFolders: [] };
  const commands = (await makeTestLines(project)).flatMap((line) => testCommandsIn(line, '.', project, programs));
  return commands.length > 0 ? { command: commands.join(' && '), importFolders: [] } : undefined;
}

async function declaredForTox(project: Project, programs: Programs, name: string): Promise<DeclaredTests | undefined> {
  const tox = await readTox(project, name);
  if (!tox) return undefined;
  // tox leaves the project's folder to test the installed package. Here it is the source that counts.
  const folder = hasPath(project, tox.folder) ? tox.folder : '.';
  const commands = tox.commands.flatMap((line) => testCommandsIn(line, folder, project, programs));
  if (commands.length === 0) return undefined;

  const { PYTHONPATH = '', ...variables } = tox.variables;
  const settings = Object.entries(variables)
    .filter(([key, value]) => !/^(COVERAGE_|COV_|PIP_|PATH$)/.test(key) && !/[{$]/.test(value))
    .map(([key, value]) => `${key}=${shellQuote(value)}`);
  const command = commands.join(' && ');
  return {
    command: settings.length > 0 ? `export ${settings.join(' ')} && ${command}` : command,
    importFolders: PYTHONPATH.split(':').filter((each) => each && hasPath(project, each)),
  };
}

/** The parts of a shell line that run tests, without its installs, linters and reports. */
function testCommandsIn(line: string, start: string, project: Project, programs: Programs): string[] {
  const commands: string[] = [];
  let folder = path.posix.join(start, '.');
  for (const part of line.split(/\s*&&\s*/)) {
    const destination = /^cd\s+(\S+)$/.exec(part)?.[1];
    if (destination) folder = path.posix.join(folder, destination);
    // In another folder, it is PATH that leads to the project's environment.
    const started = folder === '.' ? programs : { python: 'python3', pytest: 'pytest' };
    const command = asTestCommand(part, started, (file) => project.has(path.posix.join(folder, file)));
    if (command) commands.push(folder === '.' ? command : `(cd ${shellQuote(folder)} && ${command})`);
  }
  return commands;
}

function asTestCommand(text: string, programs: Programs, exists: (file: string) => boolean): string | undefined {
  const variables = LEADING_VARIABLES.exec(text)?.[0] ?? '';
  const line = text.slice(variables.length);
  const runner = runnerIn(line, programs, exists);
  if (!runner || (runner.match.index > 0 && !LAUNCHER.test(line))) return undefined;
  const given = line.slice(runner.match.index + runner.match[0].length);
  const flags = INCIDENTAL_FLAGS.reduce((rest, flag) => rest.replace(flag, ''), given);
  // The folders that are there already hold the project's source and the hooks.
  const settings = variables.replace(/(?<=^|\s)PYTHONPATH=/, 'PYTHONPATH=$$PYTHONPATH:');
  const command = `${settings}${runner.start}${flags}`.trim();
  return NOT_UNDERSTOOD.test(command) ? undefined : command;
}

function runnerIn(
  line: string,
  { python, pytest }: Programs,
  exists: (file: string) => boolean,
): { match: RegExpExecArray; start: string } | undefined {
  // The last, as in `uv run --with pytest pytest`.
  const named = [...line.matchAll(PYTEST)].at(-1);
  if (named) return { match: named, start: pytest };
  const module = MODULE.exec(line);
  if (module) return { match: module, start: `${python} -m ${module[1]}` };
  const admin = DJANGO_ADMIN.exec(line);
  if (admin) return { match: admin, start: `${python} -m django` };
  const script = SCRIPT.exec(line);
  return script && exists(script[0]) ? { match: script, start: `${python} ${script[0]}` } : undefined;
}

function hasPath(project: Project, folder: string): boolean {
  const prefix = path.posix.join(folder, '/');
  return prefix === './' || project.files.some((file) => file.startsWith(prefix));
}
