import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CLI, type world } from '../../../../test/support/command.js';
import { write } from '../../../../test/support/endpoint.js';
import { NODE } from '../../../../test/support/samples.js';

export type World = Awaited<ReturnType<typeof world>>;

export const improve = write('calc.js', NODE.improved);
/** Changes what add() does, and the old test to match. */
export const changeOldTest = [
  write('calc.js', NODE.good.replace('a + b', 'a + b + 1')),
  write('calc.test.js', NODE.tests.replace('5)', '6)')),
  'Changed.',
];

/** Gives the scripted models prices, in the user's own settings. */
export function setPrices(w: World) {
  const dear = { input: 100, output: 1000 };
  fs.mkdirSync(w.home, { recursive: true });
  const prices = { coder: dear, reviewer: dear, supervisor: { input: 10, output: 100 } };
  fs.writeFileSync(path.join(w.home, 'settings.json'), JSON.stringify({ prices }));
}

let servers = 0;

/** Runs the command in a real terminal of 80 columns: a tmux server of its own. */
export function terminal(w: World, args: string[], env: Record<string, string> = {}) {
  const socket = path.join(w.outside, `tmux-${(servers += 1)}`);
  const { NO_COLOR: _colour, ...inherited } = process.env;
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...words], {
      cwd: w.root,
      env: { ...inherited, ...w.env, ...env },
      encoding: 'utf8',
    });
  const script = 'trap : INT; "$@"; echo "exit $?"; cat';
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-c', script, 'sh', process.execPath, CLI, ...args);
  onTestFinished(() => void tmux('kill-server'));
  const screen = (...flags: string[]) => tmux('capture-pane', '-p', '-S', '-', ...flags).trimEnd();
  return {
    screen,
    title: () => tmux('display-message', '-p', '#{pane_title}'),
    press: (...keys: string[]) => void tmux('send-keys', ...keys),
    async shows(pattern: RegExp) {
      await expect.poll(screen, { timeout: 120_000, interval: 150 }).toMatch(pattern);
      return screen();
    },
  };
}
