import { describe, expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { approve, reject, shell, write } from '../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../test/support/samples.js';

const improve = write('calc.js', NODE.improved);
const STACK = /^\s+at .*:\d+:\d+/m;

test('a task goes through failing tests and a rejection to a sign-off', async () => {
  const w = await world(greenProject, {
    coder: [
      write('calc.js', NODE.buggy),
      'All tests pass.',
      improve,
      'Mended.',
      write('README.md', 'double()\n'),
      'Documented.',
    ],
    reviewer: [reject('DOCUMENT_IT'), approve()],
  });
  const { code, json } = await w.signoff('run', 'Add double().');
  expect(json).toMatchObject({
    status: 'finished',
    rounds: 5,
    summary: 'Documented.',
    changedFiles: ['README.md', 'calc.js'],
    unmet: [],
  });
  expect([code, json.usage.inputTokens, json.usage.costUsd]).toEqual([0, 100 * w.requests.length, null]);
  expect(w.to('coder')[0]!.text).toContain('calc.test.js');
  expect(w.to('coder')[2]!.text).toContain('adds');
  expect(w.to('coder')[4]!.text).toContain('DOCUMENT_IT');
});

test('--events is JSON Lines that end with the result, --log-level writes only logs, and --effort goes by role', async () => {
  const w = await world(greenProject, { coder: [improve, 'Done.'] });
  const { stdout, stderr } = await w.start([
    'run',
    'Go.',
    ...w.flags,
    '--events',
    '--log-level',
    'info',
    '--yes',
    '--effort',
    'low',
    '--effort',
    'coder=high',
  ]);
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.at(-1)).toMatchObject({ type: 'run_end', result: { status: 'finished' } });
  expect(stderr).toMatch(/"level":30,.*"msg":"turn_start"/);
  expect(
    stderr
      .trim()
      .split('\n')
      .filter((line) => !line.startsWith('{"level"')),
  ).toEqual([]);
  expect([w.to('coder')[0].body.reasoning_effort, w.to('reviewer')[0].body.reasoning_effort]).toEqual(['high', 'low']);
});

test('a task can come from standard input, or from a file as Windows saves it', async () => {
  const w = await world(greenProject);
  w.put('../task.txt', Buffer.from('\ufeffFROM\r\nA_FILE é\r\n', 'utf16le'));
  const flags = [...w.flags, '--no-tests', '--max-rounds', '1'];
  await w.start(['run', ...flags], 'FROM_STDIN');
  await w.start(['run', '--task-file', '../task.txt', ...flags]);
  expect(w.to('coder')[0]!.text).toContain('[task]\nFROM_STDIN');
  expect(w.to('coder').at(-1)!.text).toContain('[task]\nFROM\nA_FILE é');
});

test('one key is all that a run needs, and gives a cheap supervisor and a strong coder', async () => {
  const w = await world(greenProject, { strong: [improve, 'Done.', approve()], cheap: 'Hmm.' });
  const providers = { mine: { baseURL: w.url, keyVariable: 'MINE_API_KEY', cheap: 'cheap', strong: 'strong' } };
  w.put('../state/settings.json', JSON.stringify({ providers }));
  w.put('.env', 'MINE_API_KEY=dummy-key-from-file\n');
  expect((await w.start(['run', 'Go.', '--json'])).json.status).toBe('finished');
  expect(w.to('cheap')[0]).toMatchObject({
    authorization: 'Bearer dummy-key-from-file',
    text: expect.stringContaining('Legal moves'),
  });
});

test('with no sandbox and nobody to ask, commands run only with --yes', async () => {
  const w = await world(greenProject, { coder: ({ turn }) => (turn % 2 ? 'Done.' : shell('touch ran')) });
  const args = ['run', 'Go.', ...w.flags, '--no-tests', '--sandbox', 'off', '--max-rounds', '1'];
  await w.start(args);
  expect(w.has('ran')).toBe(false);
  await w.start([...args, '--yes']);
  expect(w.has('ran')).toBe(true);
});

describe('wrong use is exit 2 with a cure, costs nothing and leaves no run', () => {
  test.each([
    [['run', 'Go.'], /No test command.*--test.*--no-tests/],
    [['run', ' ', '--no-tests'], /task is empty/],
    [['run'], /No task was given/],
    [['run', '--task-file', 'nowhere.txt'], /nowhere\.txt/],
    [['run', 'Go.', '--repo', 'nowhere'], /no folder .*nowhere/],
    [['run', 'Go.', '--max-rounds', '0'], /--max-rounds/],
    [['run', 'Go.', '--max-rounds', 'ten'], /plain number/],
    [['run', 'Go.', '--model', 'codr=x'], /no role "codr"/],
    [['run', 'Go.', '--no-tests', '--budget-usd', '1'], /price of .* is unknown/],
    [['run', 'Go.', '--max-ronds', '3'], /--max-rounds/],
    [['fix', '--no-tests'], /cannot go without/],
    [['gen-tests', 'nothing.py'], /no file nothing\.py/],
    [['gen-tests', 'notes.txt'], /gen-tests handles .*python.*signoff run/],
    [['build', 'A thing.'], /--language/],
    [['verify', '--base', 'no-such-branch'], /no-such-branch/],
    [['resume', 'abc'], /no run abc/],
  ])('%j', async (args, message) => {
    const w = await world({ 'notes.txt': 'no tests here\n' });
    const { code, stderr } = await w.start([...args, ...w.flags]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(STACK);
    expect([w.requests, (await w.start(['runs', '--json'])).json]).toEqual([[], []]);
  });

  test('no model at all', async () => {
    const { code, stderr } = await (await world(greenProject)).start(['run', 'Go.']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/OPENAI_API_KEY[^]*--base-url/)]);
  });
});
