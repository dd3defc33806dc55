import { ModelError, defineTool } from '@signoff/core';
import { callTool } from '@signoff/core/testing';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { SupervisorAgent } from '../src/index.js';
import { memoryStore, speaker } from './support.js';

const email = callTool('email', { amount: 0 });
const refund = (amount: number) => callTool('refund', { amount });
const inOneReply = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) });
const ids = ({ pending = [] }) => pending.map(({ id }) => id);

/** `team()` makes the team anew, as another process would. Refunds above 5 need approval. */
function desk(script: Parameters<typeof speaker>[0], whileRefunding = async () => {}) {
  const ran: string[] = [];
  const tool = (name: string, more = {}) =>
    defineTool({
      name,
      description: name,
      input: z.object({ amount: z.number() }),
      effect: 'write',
      async run({ amount }) {
        ran.push(`${name} ${amount}`);
        if (name === 'refund') await whileRefunding();
        return `${name} done`;
      },
      ...more,
    });
  const clerk = speaker(script, {
    tools: [tool('email'), tool('refund', { needsApproval: ({ amount }) => amount > 5 })],
  });
  const store = memoryStore();
  return { ran, clerk, store, team: (more = {}) => new SupervisorAgent({ agents: { clerk }, store, ...more }) };
}

test('an approved call runs once, in the same turn, and nothing before it runs again', async () => {
  const { ran, clerk, team } = desk([inOneReply(email, refund(10), refund(1)), 'Refunded.']);
  const paused = await team().run('Go.');
  expect(paused).toMatchObject({ status: 'needs_approval', pending: [{ tool: 'refund', input: { amount: 10 } }] });
  expect(await team().resume(paused.runId)).toMatchObject({ status: 'needs_approval', pending: paused.pending });
  expect(ran).toEqual(['email 0']);

  for (const _retry of [1, 2]) {
    expect(await team().resume(paused.runId, { approve: ids(paused) })).toMatchObject({
      status: 'finished',
      rounds: 1,
    });
  }
  expect([ran, clerk.requests.length]).toEqual([['email 0', 'refund 10', 'refund 1'], 2]);
});

test('a denied call does not run, and the model hears why', async () => {
  const { ran, clerk, team } = desk([refund(10), 'Sorry.']);
  const paused = await team().run('Go.');
  const result = await team().resume(paused.runId, { deny: ids(paused), message: 'OFFER_A_VOUCHER' });
  expect([result.status, ran]).toEqual(['finished', []]);
  expect(clerk.saw(1)).toMatch(/did not allow this call[^]*OFFER_A_VOUCHER/);
});

test('calls can be answered one at a time, and an approval covers no later call', async () => {
  const { ran, team } = desk([inOneReply(refund(10), refund(20)), refund(10), 'Done.']);
  const paused = await team().run('Go.');
  const [first, second] = ids(paused);
  expect(ids(await team().resume(paused.runId, { approve: [second] }))).toEqual([first]);
  const again = await team().resume(paused.runId, { approve: [first] });
  expect([again.status, again.pending?.length, ran]).toEqual(['needs_approval', 1, ['refund 10', 'refund 20']]);
});

test('a call is judged once those before it have run, also after a pause', async () => {
  let paid = 0;
  const pay = defineTool({
    name: 'pay',
    description: 'Pays.',
    input: z.object({ amount: z.number() }),
    effect: 'write',
    needsApproval: ({ amount }) => paid + amount > 10,
    run: ({ amount }) => (paid += amount),
  });
  const payments = inOneReply(...[6, 5, 1].map((amount) => callTool('pay', { amount })));
  const [clerk, store] = [speaker([payments], { tools: [pay] }), memoryStore()];
  const first = await clerk.run('Go.', { store });
  const second = await clerk.resume(first.runId, { store, approve: ids(first) });
  expect([first.pending, second.pending, paid]).toMatchObject([
    [{ input: { amount: 5 } }],
    [{ input: { amount: 1 } }],
    11,
  ]);
});

test('a schema that throws as it checks the arguments has not cleared the call', async () => {
  let lookUps = 0;
  const order = z.number().refine(async () => ++lookUps > 1 || Promise.reject(new Error('no database')));
  const definition = { name: 'cancel', description: '', effect: 'write', needsApproval: true, run: () => '' } as const;
  const tools = [defineTool({ ...definition, input: z.object({ order }) })];
  const result = await speaker([callTool('cancel', { order: 7 }), 'Done.'], { tools }).run('Go.');
  expect(result.status).toBe('needs_approval');
});

test.each([
  ['a denial', (paused) => ({ deny: ids(paused) })],
  ['a message', (paused) => ({ approve: ids(paused), message: 'Apologise too.' })],
])('a result that was written before %s does not end the turn', async (_name, answer) => {
  const submit = (text: string) => callTool('submit_result', { text });
  const { team } = desk([inOneReply(refund(10), submit('BEFORE')), submit('AFTER')]);
  const output = z.object({ text: z.string() });
  const paused = await team({ output }).run('Go.');
  expect((await team({ output }).resume(paused.runId, answer(paused))).output).toEqual({ text: 'AFTER' });
});

test('a wrong id changes nothing', async () => {
  const { store, team } = desk([refund(10)]);
  const { runId } = await team().run('Go.');
  const before = store.entries.length;
  await expect(team().resume(runId, { approve: ['call_1_0'] })).rejects.toThrow(/No call "call_1_0" waits/);
  expect(store.entries).toHaveLength(before);
});

test('with ask, the question is put at once', async () => {
  const { ran, team } = desk([refund(10), refund(20), 'Done.']);
  const ask = ({ call }) => ({ approved: call.input.amount === 10 });
  expect((await team({ ask, store: undefined }).run('Go.')).status).toBe('finished');
  expect(ran).toEqual(['refund 10']);
});

test('an outage after the call does not run it again', async () => {
  const { ran, team } = desk([refund(10), () => Promise.reject(new ModelError('outage')), 'Done.']);
  const paused = await team().run('Go.');
  expect((await team().resume(paused.runId, { approve: ids(paused) })).status).toBe('failed');
  expect([(await team().resume(paused.runId)).status, ran]).toEqual(['finished', ['refund 10']]);
});

test('nor does a crash in the middle of it', async () => {
  let atCrash = [];
  const { ran, clerk, store, team } = desk([refund(10), 'Done.', 'Checked.'], async () => {
    atCrash = [...store.entries];
  });
  const paused = await team().run('Go.');
  await team().resume(paused.runId, { approve: ids(paused) });
  store.entries.splice(0, Infinity, ...atCrash);
  expect([(await team().resume(paused.runId)).status, ran]).toEqual(['finished', ['refund 10']]);
  expect(clerk.saw(2)).toContain('may or may not have taken effect');
});

test('of two resumes at once, one is refused', async () => {
  const { ran, team } = desk([refund(10), 'Done.']);
  const paused = await team().run('Go.');
  const both = await Promise.allSettled([1, 2].map(() => team().resume(paused.runId, { approve: ids(paused) })));
  expect([both.map(({ status }) => status), ran]).toEqual([['fulfilled', 'rejected'], ['refund 10']]);
});

test('a streamed run can be resumed as soon as its end is read', async () => {
  const { ran, store, team } = desk([refund(10), 'Done.']);
  store.lock = async () => () => new Promise((resolve) => setImmediate(resolve));
  for await (const event of team().stream('Go.')) {
    if (event.type === 'run_end') await team().resume(event.result.runId, { approve: ids(event.result) });
  }
  expect(ran).toEqual(['refund 10']);
});

test('a call in an inner team pauses the outer one', async () => {
  const { ran, store, team } = desk([email, refund(10), 'Refunded.']);
  const outer = () => new SupervisorAgent({ agents: { desk: team({ store: undefined }) }, store });
  const paused = await outer().run('Go.');
  expect(await outer().resume(paused.runId, { approve: ids(paused) })).toMatchObject({
    status: 'finished',
    summary: 'Refunded.',
  });
  expect(ran).toEqual(['email 0', 'refund 10']);
});

test('one agent pauses and goes on by itself, and warns if it has nowhere to keep the run', async () => {
  const { ran, clerk, store } = desk([refund(7), refund(10), 'Done.']);
  const warnings = [];
  await clerk.run('Go.', { onEvent: (event) => event.type === 'warning' && warnings.push(event.message) });
  expect(warnings).toEqual([expect.stringContaining('cannot be resumed')]);
  const paused = await clerk.run('Go.', { store });
  await clerk.resume(paused.runId, { store, approve: ids(paused) });
  expect(ran).toEqual(['refund 10']);
});
