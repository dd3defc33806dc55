import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { PROJECT } from '../../../test/support/command.js';
import { type Step, scriptedEndpoint, shell, write } from '../../../test/support/endpoint.js';
import { type Files, folder } from '../../../test/support/folder.js';
import { needs } from '../../../test/support/needs.js';
import { SLOW, slowRows } from '../../../test/support/slow.js';
import { awkwardJsTasks, endlessJsTask, folderTask, oneJsTask, onePythonTask } from './samples.js';

beforeEach((context) => needs(context, 'bwrap'));

function evaluation(tasks: string | Files) {
  const place = folder(typeof tasks === 'string' ? { 'tasks.jsonl': tasks } : tasks);
  const results = path.join(place.outside, 'results.jsonl');
  const runAt = (at: string, ...flags: string[]) =>
    new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
      execFile(
        process.execPath,
        ['bench/eval/run.mjs', at, '--results', results, ...flags],
        { cwd: PROJECT },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  const run = (...flags: string[]) => runAt(typeof tasks === 'string' ? place.at('tasks.jsonl') : place.root, ...flags);
  const scores = () =>
    fs
      .readFileSync(results, 'utf8')
      .split('\n')
      .flatMap((line) => (line ? [JSON.parse(line)] : []));
  return { run, runAt, results, scores, outcomes: () => scores().map(({ outcome }) => outcome) };
}

async function loneCoder(...steps: Step[]) {
  const { url, requests } = await scriptedEndpoint({ coder: [...steps, 'Done.'] });
  return { requests, flags: ['--base-url', url, '--model', 'coder', '--mode', 'lone-coder', '--max-rounds', '1'] };
}

const rewriting = (body: string) => write('solution.js', `module.exports = { double: (n) => { ${body} } };\n`);

test.for([
  ['JavaScript', 'fix', oneJsTask],
  ['Python', 'lone-coder', onePythonTask],
  ...slowRows(['JavaScript', 'gen-tests', oneJsTask] as const, ['folder', 'fix', folderTask('adder')] as const),
] as const)('a %s task in %s mode is solved by the reference and not by the no-op', async (row, context) => {
  const [language, mode, tasks] = row;
  if (language === 'Python') needs(context, 'pytest');
  const [reference, noOp] = [evaluation(tasks), evaluation(tasks)];
  const { stdout } = await reference.run('--model', 'scripted:reference', '--mode', mode);
  await noOp.run('--model', 'scripted:no-op', '--mode', mode, '--max-rounds', '1');
  expect([reference.outcomes(), noOp.outcomes()]).toEqual([['solved'], ['refused_and_wrong']]);
  expect(stdout).toContain('This model is scripted');
});

test.for([
  ['fits the example alone', 'return n + 3;'],
  ['exits with 0 in the hidden tests', 'if (n > 100) process.exit(0); return n + 3;'],
] as const)('a fix that %s is signed off but wrong', async ([, body]) => {
  const { run, scores } = evaluation(oneJsTask);
  const { stdout } = await run(...(await loneCoder(rewriting(body))).flags);
  expect(scores()).toMatchObject([{ outcome: 'signed_off_but_wrong', rounds: 1, inputTokens: 200, costUsd: null }]);
  expect(stdout).toMatch(/Dollars +\| unknown/);
});

test('a right fix that is given up on is refused but right', async () => {
  const { run, outcomes } = evaluation(oneJsTask);
  const giveUp = { calls: [{ name: 'give_up', input: { reason: 'Unsure.' } }] };
  await run(...(await loneCoder(rewriting('return n * 2;'), giveUp)).flags);
  expect(outcomes()).toEqual(['refused_but_right']);
});

test('tasks that can measure nothing are named, and count as neither solved nor wrong', async () => {
  const { run, scores } = evaluation(awkwardJsTasks);
  const { stdout } = await run('--model', 'scripted:reference');
  expect(scores().map(({ outcome, detail }) => `${outcome}: ${detail}`)).toEqual([
    'unusable: there is no visible test',
    'green_at_start: the visible tests pass on the buggy program',
    'unusable: the reference fix fails the hidden tests',
    'unusable: the hidden tests pass on the buggy program',
  ]);
  expect(stdout).toContain('0 of 4 tasks scored');
});

test('a program that never ends fails the hidden tests at the time limit', SLOW, async () => {
  const { run, outcomes } = evaluation(endlessJsTask);
  await run(...(await loneCoder()).flags, '--test-timeout', '5');
  expect(outcomes()).toEqual(['refused_and_wrong']);
});

test('an agent cannot read the task file, though it can read the file beside it', async () => {
  // The sandbox has its own /tmp, so a file there would be hidden anyway.
  const visible = fs.mkdtempSync(path.join(PROJECT, 'node_modules/.eval-tasks-'));
  onTestFinished(() => fs.rmSync(visible, { recursive: true }));
  fs.writeFileSync(path.join(visible, 'tasks.jsonl'), oneJsTask);
  fs.writeFileSync(path.join(visible, 'neighbour.txt'), 'seen next door');
  const { flags, requests } = await loneCoder(shell(`cat '${visible}'/*; cat ./*`));
  await evaluation('').runAt(path.join(visible, 'tasks.jsonl'), ...flags);
  expect(requests.at(-1)?.text).toContain('seen next door');
  expect(requests.at(-1)?.text).not.toContain('8642');
});

test('a second run goes on from the first, even after a torn line', SLOW, async () => {
  const { run, results, scores } = evaluation({ ...folderTask('a'), ...folderTask('b') });
  await run('--model', 'scripted:reference', '--limit', '1');
  fs.appendFileSync(results, '{"setup":"ta');
  const { stdout, stderr } = await run('--model', 'scripted:reference', '--concurrency', '2');
  expect(scores().map(({ task }) => task)).toEqual(['a', 'b']);
  expect(stderr).not.toContain('a: solved');
  expect(stdout).toContain('2 of 2 tasks scored');
  expect((await run('--model', 'scripted:no-op')).stderr).toContain('another set-up');
});

test('a task that the time limit breaks off gets no score', async () => {
  const { run, scores } = evaluation(oneJsTask);
  const { stdout } = await run(...(await loneCoder({ hang: true })).flags, '--minutes', '0.03');
  expect(scores()).toEqual([]);
  expect(stdout).toContain('Not reached: 1');
});

test("a provider's error is no verdict, and the task is tried again", SLOW, async () => {
  const { run, outcomes } = evaluation(oneJsTask);
  const { flags } = await loneCoder({ status: 401, error: { message: 'Bad key' } }, rewriting('return n * 2;'));
  expect([(await run(...flags)).code, (await run(...flags)).code]).toEqual([1, 0]);
  expect(outcomes()).toEqual(['error', 'solved']);
});

test.for([
  ['{"task_id": "Go/0"}\n', [], /Line 1 of .* is not a HumanEvalFix task/],
  [{ 'a/task.json': '{ "test": "true" }' }, [], /needs the program in repo\//],
  [oneJsTask, ['--limit', '0'], /whole number above 0/],
] as const)('bad input is refused with its cause: %#', async ([tasks, flags, message]) => {
  const { code, stderr } = await evaluation(tasks).run('--model', 'scripted:no-op', ...flags);
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});

test('verify mode needs no model: it stops the cheats that it makes, and passes the reference fixes', async () => {
  const place = folder({ 'tasks.jsonl': onePythonTask + oneJsTask });
  const flags = ['--mode', 'verify', '--no-releases', '--cheats', '1'];
  const { code, stdout } = await evaluation('').runAt(place.at('tasks.jsonl'), ...flags);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\| all \| 2 \| 2 \| 100\.0% \| 0 \|[^]*\| reference fix \| 2 \| 0 \| 0\.0% \| 0 \|/);
});
