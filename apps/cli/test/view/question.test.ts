import { beforeEach, expect, test } from 'vitest';
import { world } from '../../../../test/support/command.js';
import { shell } from '../../../../test/support/endpoint.js';
import { needs } from '../../../../test/support/needs.js';
import { NODE, greenProject } from '../../../../test/support/samples.js';
import { changeOldTest, improve, terminal } from './support.js';

beforeEach((context) => needs(context, 'tmux'));

const UNCONFINED = ['--sandbox', 'off', '--no-tests'];

test('a test change is asked with its diff; guidance reaches the coder, and a yes signs off', async () => {
  const w = await world(greenProject, { coder: changeOldTest });
  const pane = terminal(w, ['run', 'Add one.', ...w.flags]);
  expect(await pane.shows(/Allow it\? \[y\/N\/g\]$/)).toMatch(/^-.*3\), 5\);\n\+.*3\), 6\);$/m);
  pane.press('g', 'Enter');
  await pane.shows(/Guidance:$/);
  pane.press('Say why.', 'Enter');
  await pane.shows(/Say why\.[^]*Allow it\? \S+$/);
  expect(w.to('coder').at(-1)?.text).toContain('Say why.');
  pane.press('y', 'Enter');
  await pane.shows(/Signed off[^]*exit 0/);
});

test('the default is no, and a job with no coder offers no guidance', async () => {
  const w = await world(greenProject);
  w.put('calc.js', NODE.buggy);
  w.put('calc.test.js', NODE.tests.replace('5)', '-1)'));
  const pane = terminal(w, ['verify']);
  await pane.shows(/Allow it\? \[y\/N\]$/);
  pane.press('Enter');
  await pane.shows(/Not signed off \(needs_approval\)[^]*exit 1/);
});

test('each command is shown whole, and runs only after a clear yes', async () => {
  const w = await world(greenProject, {
    coder: [
      shell('echo \x1b]0;; touch hidden; echo \x07\nls'),
      shell('touch wanted'),
      shell('touch late'),
      improve,
      'Done.',
    ],
  });
  const pane = terminal(w, ['run', 'Improve it.', ...w.flags, ...UNCONFINED]);
  expect(await pane.shows(/Run it\? \[y\/N\]$/)).toContain('$ echo \\u001b]0;; touch hidden; echo \\u0007\n  > ls');
  pane.press('yeah no', 'Enter');
  await pane.shows(/yeah no\nRun it\? \S+$/);
  pane.press('n', 'Enter');
  await pane.shows(/touch wanted\nRun it\? \S+$/);
  pane.press('Y', 'Enter');
  await pane.shows(/touch late\nRun it\? \S+$/);
  pane.press('C-d');
  await pane.shows(/exit 0/);
  expect(['hidden', 'wanted', 'late'].map(w.has)).toEqual([false, true, false]);
});

test.for<Record<string, string>>([{}, { NO_COLOR: '1' }])(
  'a yes typed early is no answer, and Ctrl-C at a question cancels the run (%o)',
  async (env) => {
    const typeAhead = async () => {
      pane.press('y', 'Enter', 'y');
      await pane.shows(/Round 1/);
      return shell('touch early');
    };
    const w = await world(greenProject, { coder: [typeAhead, 'Done.'] });
    const pane = terminal(w, ['run', 'Improve it.', ...w.flags, ...UNCONFINED], env);
    await pane.shows(/Run it\? \[y\/N\]$/);
    pane.press('C-c');
    await pane.shows(/Not signed off \(cancelled\)[^]*exit 130/);
    expect(w.has('early')).toBe(false);
    expect(w.to('coder')).toHaveLength(1);
  },
);
