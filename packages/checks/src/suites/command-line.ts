// The shell text that runs the detected suites.
import path from 'node:path';
import { shellQuote, simpleCommands } from '@signoff/core/system';
import { projectEnvironment, type DetectedSuite, type Variable } from '@signoff/ecosystems';

export function exportLines(variables: readonly Variable[]): string {
  const lines = variables.map(({ name, value, separator }) => {
    const present = separator === undefined ? '' : `"\${${name}:+${separator}$${name}}"`;
    return `export ${name}=${shellQuote(value)}${present}\n`;
  });
  return lines.join('');
}

/** What a developer's shell has in `folder`. */
export function activation(folder: string): Variable[] {
  const { programFolders, variables } = projectEnvironment(folder);
  const programs = programFolders.toReversed().map((value) => ({ name: 'PATH', value, separator: ':' }));
  return [...programs, ...Object.entries(variables).map(([name, value]) => ({ name, value }))];
}

/** Puts a suite's own folders first in the variables that list folders. */
export function searchPaths(suite: DetectedSuite, root: string): Variable[] {
  return Object.entries(suite.searchPaths ?? {}).map(([name, folders]) => ({
    name,
    value: folders.map((folder) => path.join(root, suite.folder, folder)).join(':'),
    separator: ':',
  }));
}

/** A suite's command as someone would type it in the workspace, with its search paths. */
export function typedCommand({ command, folder, searchPaths = {} }: DetectedSuite): string {
  const settings = Object.entries(searchPaths).map(([name, folders]) => `${name}=${folders.join(':')}`);
  const isCompound = simpleCommands(command).length > 1;
  if (settings.length === 0 || !isCompound) return inFolder(folder, [...settings, command].join(' '));
  return inFolder(folder, `export ${settings.join(' ')} && ${command}`);
}

export function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `(cd ${shellQuote(folder)} && ${command})`;
}

/** Runs them all. With `&&`, a failure in the first suite would hide the second from the baseline. */
export function allOf(commands: readonly string[]): string {
  if (commands.length === 1) return commands.join();
  return `failed=0; ${commands.map((command) => `${command} || failed=1; `).join('')}exit $failed`;
}
