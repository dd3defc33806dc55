import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { callTool } from '../../../../packages/core/src/testing/index.js';
import { type Seen, approve, shell, write } from '../../../../test/support/endpoint.js';
import { NODE } from '../../../../test/support/samples.js';
import { SLOW, slowRows } from '../../../../test/support/slow.js';
import { batchWorld, hasActed, improve, statuses } from './batch-world.js';

const giveUp = callTool('give_up', { reason: 'It cannot be done.' });
const unlessHopeless = (request: Seen) => (request.text.includes('HOPELESS') ? giveUp : improve(request));
const patiently = { timeout: 60_000 };

test('failures do not stop the rest, and what ended is not repeated, even once its run is pruned', async () => {
  const w = await batchWorld({ coder: unlessHopeless });
  w.jobs({ repo: 'missing' }, { task: 'HOPELESS' }, {}, { kind: 'fix', task: null });
  const first = await w.batch();
  expect([first.code, statuses(first)]).toEqual([1, ['failed', 'gave_up', 'finished', 'finished']]);
  expect(first.json.jobs[0]).toMatchObject({ runId: null, unmet: [{ reason: expect.stringContaining('no folder') }] });
  expect((await w.start(['show', first.json.jobs[2].runId, '--json'])).code).toBe(0);

  const paid = w.requests.length;
  expect((await w.batch()).json).toEqual(first.json);
  await w.start(['prune', '--older-than', '0']);
  expect((await w.batch()).json).toEqual(first.json);
  expect(w.requests).toHaveLength(paid);

  expect((await w.batch('--fresh')).json.batch).not.toBe(first.json.batch);
  expect(w.requests.length).toBeGreaterThan(paid);
});

test('an isolated job leaves its folder alone, and can be applied', async () => {
  const w = await batchWorld();
  w.jobs({ repo: w.root, isolate: true });
  expect([statuses(await w.batch('--no-tests')), w.read('calc.js')]).toEqual([['finished'], NODE.good]);
  await w.start(['apply', 'last']);
  expect(w.read('calc.js')).toBe(NODE.improved);
});

test('a fault on the last line stops the batch before any job', async () => {
  const w = await batchWorld();
  w.jobs({}, { maxRounds: 0 });
  expect(await w.batch()).toMatchObject({ code: 2, stderr: expect.stringContaining('line 2: "maxRounds"') });
  expect(w.requests).toEqual([]);
});

test.for(['SIGKILL', ...slowRows('SIGINT')] as const)(
  'after %s, the next call pays for no finished turn',
  async (signal) => {
    const w = await batchWorld({ reviewer: [() => (w.child().kill(signal), { hang: true }), approve()] });
    w.jobs({}, {});
    const first = await w.batch('--concurrency', '1');
    if (signal === 'SIGINT') expect([first.code, statuses(first)]).toEqual([130, ['cancelled', 'cancelled']]);
    expect(w.to('coder')).toHaveLength(2);
    expect((await w.batch()).code).toBe(0);
    expect(w.to('coder')).toHaveLength(4);
  },
);

test('a job that a provider failed goes on at the next call, under the settings that it began with', async () => {
  const loosen = write('signoff.json', '{ "review": false }');
  const w = await batchWorld({
    coder: [loosen, 'Done.'],
    reviewer: [{ status: 401, error: { message: 'Bad key' } }, approve()],
  });
  w.jobs({});
  expect(statuses(await w.batch())).toEqual(['failed']);
  expect(statuses(await w.batch())).toEqual(['finished']);
  expect([w.to('coder').length, w.to('reviewer').length]).toEqual([2, 2]);
});

test('new settings on a line reopen its run, and a new task is a new job', SLOW, async () => {
  const w = await batchWorld({ coder: unlessHopeless });
  w.jobs({ maxRounds: 1 }, { task: 'HOPELESS' });
  const first = await w.batch();
  expect(statuses(first)).toEqual(['max_rounds', 'gave_up']);
  w.jobs({ maxRounds: 4 }, {});
  const second = await w.batch();
  expect(second.code).toBe(0);
  expect(second.json.jobs[0]).toMatchObject({ runId: first.json.jobs[0].runId, rounds: 2 });
  expect(second.json.jobs[1].runId).not.toBe(first.json.jobs[1].runId);
});

test("the total budget counts earlier calls and can be raised, while a job's own is final", SLOW, async () => {
  const w = await batchWorld();
  w.jobs({ budgetTokens: 100 }, {}, {});
  const call = (tokens: string) => w.batch('--concurrency', '1', '--budget-tokens', tokens);
  expect(statuses(await call('300'))).toEqual(['over_budget', 'over_budget', 'over_budget']);
  expect(w.requests).toHaveLength(3);
  expect((await call('300')).json.usage).toMatchObject({ inputTokens: 300, outputTokens: 30 });
  expect(w.requests).toHaveLength(3);
  expect(statuses(await call('9000'))).toEqual(['over_budget', 'finished', 'finished']);
  expect(w.to('coder')).toHaveLength(5);
});

test('a total in dollars refuses a model with no price before it is called', async () => {
  const w = await batchWorld();
  w.jobs({});
  expect((await w.batch('--budget-usd', '5')).json.jobs[0].unmet[0].reason).toContain('price');
  expect(w.requests).toEqual([]);
});

test('jobs on one folder run in turn, and others beside them up to the concurrency', async () => {
  const order: string[] = [];
  let working = 0;
  let most = 0;
  const w = await batchWorld({
    async coder(request) {
      const name = /TASK_\w+/.exec(request.text)![0];
      if (hasActed(request)) return 'Done.';
      order.push(name);
      most = Math.max(most, ++working);
      await vi.waitUntil(() => order.length > 1, patiently);
      return write(`${name}.txt`, name);
    },
    reviewer: () => (working--, approve()),
  });
  w.jobs({ task: 'TASK_a1' }, { repo: 'job0', task: 'TASK_a2' }, { task: 'TASK_b' }, { task: 'TASK_c' });
  const run = await w.batch('--concurrency', '2');
  expect([run.code, most, order.slice(0, 2).toSorted()]).toEqual([0, 2, ['TASK_a1', 'TASK_b']]);
  expect(run.json.jobs[1].changedFiles).toEqual(['TASK_a2.txt']);
});

test('a 429 to one job holds back the others', async () => {
  const times: number[] = [];
  let limitedAt = 0;
  const limit = { status: 429, error: { message: 'Rate limit reached' }, headers: { 'retry-after': '3' } };
  const w = await batchWorld({
    async coder(request) {
      if (request.turn > 1) times.push(Date.now());
      if (request.turn === 1) return ((limitedAt = Date.now()), limit);
      if (request.turn === 0) await vi.waitUntil(() => limitedAt, patiently).then(() => sleep(1500));
      return improve(request);
    },
  });
  w.jobs({}, {});
  expect((await w.batch()).code).toBe(0);
  expect(Math.min(...times) - limitedAt).toBeGreaterThanOrEqual(2900);
});

test('a second call of a batch that is under way is refused', async () => {
  let second;
  const w = await batchWorld({ reviewer: async () => ((second = await w.batch()), approve()) });
  w.jobs({});
  expect((await w.batch()).code).toBe(0);
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining('already running') });
});

test('with no sandbox and no --yes, commands are refused, and nobody is waited for', async () => {
  const retest = write('calc.test.js', NODE.tests.replace('add(2, 3), 5', 'add(2, 3), -1'));
  const w = await batchWorld({ coder: [shell('touch ran'), write('calc.js', NODE.buggy), retest, 'Done.'] });
  w.jobs({});
  const run = await w.start(['batch', w.file, ...w.flags, '--sandbox', 'off']);
  expect(w.to('coder')[1]!.text).toContain('without --yes');
  expect(fs.existsSync(path.join(w.outside, 'job0/ran'))).toBe(false);
  expect([run.code, run.stdout]).toEqual([1, expect.stringContaining('0 of 1 job signed off, 1 needs_approval')]);
  expect(run.stderr).toContain('[1/1]');
});
