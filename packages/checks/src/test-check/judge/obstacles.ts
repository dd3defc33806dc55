import { homedir } from 'node:os';
import { oneLine } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';
import { withStatus, type SuiteRun } from '../../suites/results.js';

const INSTALL: Record<string, string> = {
  pytest: "`pip install pytest`, in the project's virtual environment if it has one",
  pnpm: '`npm install --global pnpm`',
  yarn: '`npm install --global yarn`',
};

const ABSENT = [
  /(?:\b(?:ba|da|z)?sh|env|make(?:\[\d+\])?|pyenv)(?:: (?:line )?\d+)?: ['\u2018]?([^\s:'\u2019]+)['\u2019]?: (?:(?:command )?not found|No such file or directory)$/m,
  /^(\w+): command not found$/m,
  /python[\d.]*: No module named (\w+)$/m,
  /Failed to spawn: `(\S+)`/,
];

/** The cause and the cure, when the test command could not start for want of a program. */
export function missingRunner(run: SuiteRun, command: string): string | undefined {
  if (run.runners.length > 0 || run.exitCode === 0 || run.timedOut) return undefined;
  const said = ABSENT.map((pattern) => pattern.exec(run.output)?.[1]).find(Boolean);
  const name = said ?? (run.exitCode === 127 ? command : undefined);
  if (!name) return undefined;
  const manager = /^(npm|pnpm|yarn) /.exec(command)?.[1];
  const cure = INSTALL[name] ?? (manager && `\`${manager} install\``);
  return `\`${command}\` cannot run: ${name} was not found. Install it${cure ? ` with ${cure}` : ''}, or pass another command with --test.`;
}

const NO_NETWORK =
  /\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|network is unreachable|Temporary failure in name resolution|Could not resolve host|dial (tcp|udp).*(lookup|unreachable)/i;
const READ_ONLY = /\bEROFS\b|read-only file system/i;

/** Whether failures look like the sandbox's doing, and whether all of them do. */
export function sandboxTrouble(
  run: SuiteRun,
  workspace: Workspace,
): { message: string; all: boolean; example: string } | undefined {
  if (workspace.sandbox === 'none' || run.exitCode === 0) return undefined;
  const failed = withStatus(run.tests, 'failed');
  const texts = failed.length > 0 ? failed.map((test) => test.message ?? '') : [run.output];
  const offline = workspace.options.allowNetwork ? [] : texts.filter((text) => NO_NETWORK.test(text));
  const confined = texts.filter((text) => READ_ONLY.test(text));
  const causes = [
    offline.length > 0 && 'The tests need the network, which the sandbox blocks. Pass --allow-network.',
    confined.length > 0 &&
      'The tests write where the sandbox forbids it: only the workspace and $TMPDIR are writable. Pass --sandbox off.',
    confined.some((text) => text.includes(`${homedir()}/.`)) &&
      "Or keep it, and give them a home of their own with --test 'HOME=$TMPDIR COMMAND'.",
  ].filter(Boolean);
  const all = texts.every((text) => offline.includes(text) || confined.includes(text));
  const line = [...offline, ...confined][0]
    ?.split('\n')
    .findLast((text) => (NO_NETWORK.test(text) || READ_ONLY.test(text)) && !text.includes('code:'));
  return causes.length > 0 ? { message: causes.join(' '), all, example: oneLine(line ?? '', 200) } : undefined;
}
