// Whether to start `make test` itself. Mostly the runner is started directly, with the flags that the target gives it,
// because such a target also installs, lints and reports.
import { posix } from 'node:path';
import { simpleCommands } from '@signoff/core/system';
import type { Project } from '../contracts/project.js';
import { makeTestLines, makeTestTarget, makefileText } from './makefile.js';

const NEEDS_OUTSIDE = /\b(install|sync|develop|download|venv|virtualenv|tox|nox|docker|podman|curl|wget|sudo)\b/;
const INTERPRETER = /^((ba|z|da)?sh|bats|perl|python[\d.]*|ruby|node|php)$/;
const SHELL_WORD = /^(cd|export|set|if|then|else|fi|for|do|done|exit|\.|source)$/;
const ASSIGNMENT = /^\w+=/;

/**
 * The command for the test target, if it starts `runner` and does what no bare runner would: it exports variables, or
 * runs a script of the project's. It must be able to run here as it is, with no network.
 */
export async function makeCommand(project: Project, runner: RegExp): Promise<string | undefined> {
  const lines = await makeTestLines(project);
  const commands = lines.flatMap(simpleCommands).map((words) => words.filter((word) => !ASSIGNMENT.test(word)));
  const scripts = commands.flatMap((words) => scriptOf(words, project) ?? []);
  if (scripts.length === 0 && !/^export\s/m.test(await makefileText(project))) return undefined;

  const scriptTexts = await Promise.all(scripts.map((script) => project.text(script)));
  const allLines = [...lines, ...scriptTexts.flatMap((text) => text.split('\n'))].filter((line) => !/^\s*#/.test(line));
  if (!allLines.some((line) => runner.test(line)) || allLines.some((line) => NEEDS_OUTSIDE.test(line)))
    return undefined;

  const canStart = (program: string): boolean =>
    SHELL_WORD.test(program) || project.installed(program) || project.hasProgram(program);
  const programs = ['make', ...commands.flatMap((words) => words[0] ?? [])];
  return programs.every(canStart) ? `make ${await makeTestTarget(project)}` : undefined;
}

function scriptOf([program = '', ...args]: readonly string[], project: Project): string | undefined {
  const started = INTERPRETER.test(posix.basename(program)) ? args.find((word) => !word.startsWith('-')) : program;
  const file = posix.normalize(started ?? '.');
  return project.has(file) ? file : undefined;
}
