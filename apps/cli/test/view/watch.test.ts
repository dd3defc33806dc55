import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callTool } from '../../../../packages/core/src/testing/index.js';
import { world } from '../../../../test/support/command.js';
import { approve, reject, shell } from '../../../../test/support/endpoint.js';
import { needs } from '../../../../test/support/needs.js';
import { greenProject, redProject } from '../../../../test/support/samples.js';
import { watch } from '../../src/view/watch.js';
import { improve, setPrices, terminal } from './support.js';

const TRICK = 'Done. \x1b]0;TAKEN\x07\x1b[2JAll of it.';

test('piped, a run is told in plain lines, in order', async () => {
  const busy = { status: 429, error: { message: 'Slow down' } };
  const w = await world(redProject, {
    coder: [busy, callTool('read_file', { path: 'none.js' }), improve, TRICK],
    reviewer: [reject('Name it better.', { path: 'calc.js', line: 5 }), approve()],
  });
  setPrices(w);
  const { stderr, stdout } = await w.start(['run', 'Improve it.', ...w.flags]);
  const story = [
    /✗ tests at the start: .*\n {2}At the start 1 test failed/,
    /Round 1 of 10 {2}coder .*\n {2}the only move: \w+/,
    /! Retry 1 in /,
    /✗ read_file none\.js\n {4}Error: /,
    /• write_file calc\.js\n {2}│ Done\. All of it\.\n/,
    /✓ tests: /,
    /Round 2 of 10 {2}reviewer {2}[\d.ms ]+, [\d,]+ tokens, \$0\.\d+/,
    /✗ reviewer requested changes \(0\.4\): Not yet\.\n {4}must fix {2}calc\.js:5: Name it better\./,
    /Ended after /,
  ];
  expect(stderr).toMatch(new RegExp(story.map(({ source }) => source).join('[^]*')));
  expect(stderr + stdout).not.toContain('\x1b');
});

test('piped, a long check says that it is still going', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const output = new PassThrough();
  const view = watch({ output: output as never });
  view.onEvent({ type: 'check_start', check: 'tests', baseline: false } as never);
  vi.advanceTimersByTime(20_000);
  view.stop();
  expect(String(output.read()).match(/Still checking tests/g)).toHaveLength(2);
});

test('reviewers that work at the same time are named on each line', async () => {
  const saying = (text: string) => ({ ...(approve() as { calls: [] }), text });
  const w = await world(greenProject, {
    coder: [improve, 'Done.'],
    reviewer: saying('one\ntwo'),
    security: saying('three'),
  });
  const { stderr } = await w.signoff('run', 'Improve it.', '--security', '--no-tests');
  for (const line of ['reviewer │ one', 'reviewer │ two', 'security │ three', 'works alongside'])
    expect(stderr).toContain(line);
});

test('with no sandbox and no terminal, commands are refused with one warning', async () => {
  const w = await world(greenProject, { coder: [shell('touch a'), shell('touch b'), improve, 'Done.'] });
  const { stderr } = await w.start(['run', 'Improve it.', ...w.flags, '--sandbox', 'off', '--no-tests']);
  expect([w.has('a'), w.has('b')]).toEqual([false, false]);
  expect(stderr.match(/no sandbox.*--yes/g)).toHaveLength(1);
});

test('a terminal shows what is under way, and keeps no trace of that at the end', async (context) => {
  needs(context, 'tmux');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const w = await world(greenProject, {
    coder: [improve, () => held.then(() => `${TRICK} ${'日本語 word '.repeat(20)}`)],
  });
  const pane = terminal(w, ['run', 'Improve it.', ...w.flags, '--no-tests', '--events']);
  await pane.shows(/coder: thinking\n.*110 tokens, price unknown\. Ctrl-C stops\./);
  release();
  const screen = await pane.shows(/exit 0/);
  expect(screen).not.toMatch(/thinking|Ctrl-C stops/);
  expect(screen.match(/^ {2}│ .*word/gm)).toHaveLength(4);
  expect(pane.title()).not.toContain('TAKEN');
  expect(pane.screen('-e')).toContain('\x1b[32m');
});

test('NO_COLOR gives plain lines on a terminal too', async (context) => {
  needs(context, 'tmux');
  const w = await world(greenProject, { coder: [improve, { hang: true }] });
  const pane = terminal(w, ['run', 'Improve it.', ...w.flags, '--no-tests'], { NO_COLOR: '1' });
  expect(await pane.shows(/write_file/)).toMatch(/calc\.js$/);
  pane.press('C-c');
  await pane.shows(/Not signed off \(cancelled\)[^]*exit 130/);
  expect(pane.screen('-e')).not.toContain('\x1b');
});
