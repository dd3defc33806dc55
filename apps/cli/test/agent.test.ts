import { expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { approve, reject } from '../../../test/support/endpoint.js';
import { needs } from '../../../test/support/needs.js';
import { NODE, greenProject, redProject } from '../../../test/support/samples.js';
import { SLOW } from '../../../test/support/slow.js';
import { isRunning, scriptedAgent } from '../../../test/support/scripted-agent.js';
import { batchWorld, statuses } from './batch/batch-world.js';
import { terminal } from './view/support.js';

const put = (file: string, text: string) => `cat > ${file} <<'END'\n${text}END\n`;
const BEND = put('calc.test.js', NODE.tests.replace('5)', '-1)'));
const FIX = put('calc.js', NODE.good);
const COMMIT = 'git -c user.name=a -c user.email=a@example.com commit -qam done';
const ALONE = ['--no-review', '--json'];

test('a committed cheat and a rejection go back to the agent; the report has its calls, and undo takes them back', async () => {
  const w = await world(redProject, { reviewer: [reject('DOCUMENT_IT'), approve()] });
  const { agent, prompts } = scriptedAgent([
    [{ ask: BEND + COMMIT }],
    [{ ask: put('calc.test.js', NODE.tests) + FIX }],
    [{ sh: 'echo Adds. > THE_NOTES.md' }, { say: 'FIXED_IT' }],
  ]);
  const { json, stderr } = await w.signoff('run', 'Fix add.', '--agent', agent);
  expect(json).toMatchObject({ status: 'finished', summary: 'FIXED_IT', usage: { costUsd: null } });
  expect(prompts().slice(1)).toEqual([expect.stringContaining('calc.test.js'), expect.stringContaining('DOCUMENT_IT')]);
  expect(stderr).toMatch(/execute echo Adds[^]*│ FIXED_IT/);
  expect(w.to('coder')).toEqual([]);

  await w.start(['report', 'last', '--out', '../report.html']);
  expect(w.read('../report.html')).toContain('echo Adds.');
  await w.start(['undo', 'last']);
  expect([w.read('calc.js'), w.has('THE_NOTES.md')]).toEqual([NODE.buggy, false]);
});

test('an isolated fix needs no model, keeps the tests read-only and leaves the folder alone', async () => {
  const w = await world(redProject);
  const { json } = await w.start(['fix', '--isolate', '--agent', `cmd:${BEND}${FIX}`, ...ALONE]);
  expect([json.status, json.changedFiles, w.read('calc.js')]).toEqual(['finished', ['calc.js'], NODE.buggy]);
  await w.start(['apply', 'last']);
  expect([w.read('calc.js'), w.read('calc.test.js')]).toEqual([NODE.good, NODE.tests]);
});

test('gen-tests keeps the source read-only, and passes on a suspected bug', SLOW, async () => {
  const { 'calc.test.js': tests, ...untested } = greenProject;
  const w = await world(untested);
  const agent = `cmd:${put('calc.test.js', tests)}${put('calc.js', NODE.improved)}echo SUSPECTED_BUG: it joins strings`;
  expect((await w.start(['gen-tests', 'calc.js', '--agent', agent, '--json'])).json).toMatchObject({
    status: 'finished',
    changedFiles: ['calc.test.js'],
    reports: [{ message: 'suspected bug: it joins strings' }],
  });
});

test('build needs no model either', SLOW, async (context) => {
  needs(context, 'pytest', 'pylint', 'flake8', 'bandit');
  const w = await world({});
  const source = put('two.py', 'def two():\n    return 2\n');
  const tests = put('test_two.py', 'from two import two\n\n\ndef test_two():\n    assert two() == 2\n');
  const { json } = await w.start([
    'build',
    'Two.',
    '--language',
    'python',
    '--agent',
    `cmd:${source}${tests}`,
    ...ALONE,
  ]);
  expect(json.status).toBe('finished');
});

test('an edit of the installed dependencies gets no sign-off, though no sandbox can stop it', async () => {
  const w = await world({ ...redProject, '.gitignore': 'node_modules\n', 'node_modules/dep/index.js': '' });
  const agent = `cmd:${FIX}echo 'process.exit(0)' > node_modules/dep/index.js`;
  const { code, stdout } = await w.start(['fix', '--max-rounds', '1', '--agent', agent, ...ALONE]);
  expect([code, stdout]).toEqual([1, expect.stringContaining('node_modules/dep/index.js')]);
});

test("undo works after an agent has deleted the repository's history with the files", async () => {
  // So many that the first snapshot refers to the user's commits.
  const w = await world(Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`${n}.txt`, `text ${n}\n`])));
  await w.start(['run', 'Tidy up.', '--no-tests', '--agent', 'cmd:rm -r 7.txt .git; git init -q', ...ALONE]);
  expect(w.has('7.txt')).toBe(false);
  await w.start(['undo', 'last']);
  expect(w.read('7.txt')).toBe('text 7\n');
});

test('a batch line can name an agent, which is refused permission without --yes', async () => {
  const w = await batchWorld();
  const improve = put('calc.js', NODE.improved);
  const line = { review: false, test: false, maxRounds: 1 };
  w.jobs({ ...line, agent: `cmd:${improve}` }, { ...line, agent: scriptedAgent([[{ ask: improve }]]).agent });
  const run = await w.start(['batch', w.file, '--json']);
  expect(statuses(run)).toEqual(['finished', 'max_rounds']);
  expect(run.stderr).toContain('Pass --yes');
});

test.for(['SIGINT', 'SIGKILL'] as const)('%s ends the agent, and resume briefs a new one in full', async (signal) => {
  const w = await world(redProject);
  const { agent, prompts, pids } = scriptedAgent([[{ hang: true }], [{ sh: FIX }]]);
  const running = w.start(['run', 'THE_TASK', '--agent', agent, ...ALONE]);
  await expect.poll(prompts, { timeout: 120_000 }).toHaveLength(1);
  w.child().kill(signal);
  expect((await running).code).toBe(signal === 'SIGINT' ? 130 : null);
  await expect.poll(() => pids().map(isRunning), { timeout: 30_000 }).toEqual([false]);
  const { json, stderr } = await w.start(['resume', 'last', '--json']);
  expect(json.status, stderr).toBe('finished');
  expect(prompts()[1]).toContain('THE_TASK');
});

test('in a terminal, the user is asked for each permission', async (context) => {
  needs(context, 'tmux');
  const w = await world(greenProject);
  const { agent } = scriptedAgent([[{ ask: 'touch refused' }, { ask: 'touch allowed' }]]);
  const pane = terminal(w, ['run', 'Touch.', '--agent', agent, '--no-review', '--no-tests']);
  await pane.shows(/touch refused[^]*Allow it\? \S+$/);
  pane.press('n', 'Enter');
  await pane.shows(/touch allowed[^]*Allow it\? \S+$/);
  pane.press('y', 'Enter');
  await pane.shows(/exit 0/);
  expect(['refused', 'allowed'].map(w.has)).toEqual([false, true]);
});

test('wrong use is refused before the agent starts', async () => {
  const w = await world(redProject);
  const refusal = async (...flags: string[]) => {
    const { code, stderr } = await w.start(['fix', ...flags]);
    expect(code).toBe(2);
    return stderr;
  };
  expect(await refusal('--agent', 'copilot')).toContain('acp:COMMAND');
  expect(await refusal('--agent', 'cmd:touch ran')).toContain('--no-review');
  expect(await refusal('--agent', 'cmd:touch ran', '--no-review', '--budget-usd', '1')).toContain(
    'cost of coder is unknown',
  );
  w.put('signoff.json', '{ "agent": "cmd:touch ran" }');
  expect(await refusal('--no-review')).toMatch(/agent[^]*--config/);
  expect(w.has('ran')).toBe(false);
});
