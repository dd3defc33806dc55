import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { everythingIn, improve, statuses } from '../../../apps/cli/test/batch/batch-world.js';
import { type Seen, approve, reject, scriptedEndpoint, shell, write } from '../../../test/support/endpoint.js';
import { NODE } from '../../../test/support/samples.js';
import { SLOW, slowRows } from '../../../test/support/slow.js';
import { callTool } from '../../core/src/testing/index.js';
import { cluster, patiently } from './cluster.js';

const world = cluster();
const hang = { hang: true } as const;

/** A history with its payloads as text. */
const readable = (value: unknown): string => {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return typeof value === 'object' && value ? Object.values(value).map(readable).join(' ') : String(value);
};

test('jobs end on workers as they would on one machine, and history holds none of their words', async () => {
  const coder = (request: Seen) => {
    if (request.text.includes('HOPELESS')) return callTool('give_up', { reason: 'PRIVATE reason' });
    const content = request.text.includes('CIRCLE') ? NODE.buggy : `${NODE.good}// PRIVATE ${request.turn}\n`;
    return improve(request) === 'Done.' ? 'PRIVATE summary' : write('calc.js', content);
  };
  const w = await world({ coder, reviewer: [reject('PRIVATE finding'), approve()] });
  w.env.SIGNOFF_API_KEY = 'PRIVATE-key-of-the-worker';
  await w.worker();
  w.jobs(
    { task: 'PRIVATE task', test: 'node --test # PRIVATE' },
    { task: 'HOPELESS' },
    { task: 'CIRCLE', checks: { own: 'echo PRIVATE output; false' } },
    { repo: 'PRIVATE missing' },
    { repo: 'job0', task: 'PRIVATE second task' },
  );
  const run = await w.send();
  expect([run.code, statuses(run)]).toEqual([1, ['finished', 'gave_up', 'stalled', 'failed', 'finished']]);
  expect(run.json.jobs[0].rounds).toBe(4);
  expect(run.json.jobs[1].unmet[0].reason).toContain('PRIVATE reason');
  expect(w.requests[0]!.authorization).toContain(w.env.SIGNOFF_API_KEY);
  expect(everythingIn(w.home)).not.toContain(w.env.SIGNOFF_API_KEY);

  const runs = fs
    .readdirSync(path.join(w.home, 'batches', run.json.batch, 'jobs'))
    .map((file) => path.parse(file).name);
  const ids = [`signoff-batch-${run.json.batch}`, ...runs.map((runId) => `signoff-job-${runId}`)];
  const histories = readable(await Promise.all(ids.map(w.history)));
  expect(histories).toContain('"approved":false');
  expect(histories).not.toMatch(/PRIVATE|calc\.|adds/);

  const paid = w.requests.length;
  expect(statuses(await w.send())).toEqual(statuses(run));
  expect(w.requests).toHaveLength(paid);
});

test.for(['SIGKILL', ...slowRows('SIGTERM' as const)] as const)(
  'after %s, a busy worker takes a clone over',
  async (signal) => {
    const w = await world({ reviewer: [hang, hang, approve()] });
    const [first, second] = await Promise.all([w.worker('--concurrency', '1'), w.worker('--concurrency', '1')]);
    const repo = pathToFileURL(w.root).href;
    w.jobs({ repo }, { repo }, { repo });
    void w.send();
    await vi.waitUntil(() => w.to('reviewer').length === 2, patiently);
    const [, orphan] = /(job\d) started/.exec(first.log())!;

    first.child.kill(signal);
    await vi.waitUntil(() => second.log().includes(`${orphan} signed off`), patiently);
    expect(w.to('coder')).toHaveLength(4);
    expect(w.to('reviewer')[2]!.text).toContain('+export const double');
    expect(everythingIn(path.join(w.home, 'runs'))).not.toContain('"cancelled"');
    expect((await first.ended).code).toBe(signal === 'SIGTERM' ? 0 : null);
  },
);

test('a worker that was given up for dead writes nothing when it wakes', SLOW, async () => {
  const freeze = () => (first.child.kill('SIGSTOP'), write('late.txt', 'from the sleeper'));
  const w = await world({ coder: [freeze, improve] });
  const first = await w.worker();
  w.jobs({});
  const sent = w.send();
  await vi.waitUntil(() => w.requests.length > 0, patiently);
  await w.worker();
  const run = await sent;
  expect(run.code).toBe(0);
  const journal = () => fs.readFileSync(path.join(w.home, 'runs', run.json.jobs[0].runId, 'journal.jsonl'), 'utf8');
  const before = [journal(), w.requests.length];

  first.child.kill('SIGCONT');
  await vi.waitUntil(() => first.log().includes('handed on'), patiently);
  expect([journal(), w.requests.length]).toEqual(before);
  expect(fs.existsSync(path.join(w.outside, 'job0/late.txt'))).toBe(false);
});

test('Ctrl-C reaches the command that a worker is running, and the next call goes on', SLOW, async () => {
  const w = await world({ coder: [shell('while :; do echo >> ticks; sleep 0.05; done'), improve] });
  const ticks = () => fs.statSync(path.join(w.outside, 'job0/ticks'), { throwIfNoEntry: false })?.size;
  await w.worker('--concurrency', '1');
  w.jobs({}, { repo: 'job0', kind: 'fix', task: null });
  const sent = w.send();
  await vi.waitUntil(ticks, patiently);
  w.child().kill('SIGINT');
  const run = await sent;
  expect([run.code, statuses(run)]).toEqual([130, ['cancelled', 'cancelled']]);
  const last = ticks();
  expect((await w.send()).code).toBe(0);
  expect(ticks()).toBe(last);
});

test('a batch outlives the process that sent it, and the next call follows it', SLOW, async () => {
  let context = '';
  const wait = () => vi.waitUntil(() => context.includes('FollowContext'), patiently).then(() => approve());
  const w = await world({ reviewer: wait });
  await w.worker();
  w.jobs({});
  const sent = w.send();
  await vi.waitUntil(() => w.to('reviewer').length > 0, patiently);
  w.child().kill('SIGHUP');
  await sent;
  w.jobs({}, {});
  const again = w.send();
  w.child().stderr!.on('data', (text) => (context += text));
  expect(statuses(await again)).toEqual(['finished', 'finished']);
  expect([w.to('coder').length, w.to('reviewer').length]).toEqual([4, 2]);
});

test('workers share the total budget', SLOW, async () => {
  const w = await world();
  await Promise.all([w.worker('--concurrency', '1'), w.worker('--concurrency', '1')]);
  w.jobs({}, {}, {});
  const run = await w.send('--budget-tokens', '200');
  expect(statuses(run)).toEqual(['over_budget', 'over_budget', 'over_budget']);
  // One call may be in flight on each worker when the budget runs out.
  expect(w.requests.length).toBeLessThanOrEqual(3);
  expect((await w.send('--budget-tokens', '9000')).code).toBe(0);
});

test("a job cannot redirect a worker's key or loosen its settings, even through the store", async () => {
  const w = await world({ coder: [shell('echo "[$WORKERS_OWN]"'), improve] });
  const elsewhere = await scriptedEndpoint();
  const loose = { baseUrl: elsewhere.url, passEnv: ['WORKERS_OWN'], sandbox: 'off', model: 'local:x' };
  w.env.WORKERS_OWN = 'visible';
  w.jobs(loose);
  const sent = w.send();
  const findJobFile = () =>
    fs.readdirSync(w.home, { recursive: true, encoding: 'utf8' }).find((at) => /jobs\/\w/.test(at));
  const jobFile = path.join(w.home, await vi.waitUntil(() => fs.existsSync(w.home) && findJobFile(), patiently));
  const written = JSON.parse(fs.readFileSync(jobFile, 'utf8'));
  expect(written.settings).toEqual({});
  fs.writeFileSync(jobFile, JSON.stringify({ ...written, settings: loose }));
  await w.worker();
  expect(await sent).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/workers' own settings decide .*baseUrl/),
  });
  expect(elsewhere.requests).toEqual([]);
  expect(w.to('coder')[1]!.body.messages.at(-1)!.content).toContain('[]');
});

test('a worker with another store, a login in a URL and an unknown namespace are each explained', SLOW, async () => {
  const w = await world();
  w.env.SIGNOFF_HOME = path.join(w.outside, 'elsewhere');
  await w.worker();
  w.env.SIGNOFF_HOME = w.home;
  w.jobs({});
  expect((await w.send()).json.jobs[0]).toMatchObject({
    status: 'failed',
    unmet: [{ reason: expect.stringContaining('one SIGNOFF_HOME') }],
  });
  w.env.TEMPORAL_NAMESPACE = 'unheard-of';
  expect(await w.send()).toMatchObject({ code: 2, stderr: expect.stringContaining('unheard-of') });
  w.jobs({ repo: 'https://me:s3cret@git.invalid/a' });
  expect(await w.send()).toMatchObject({ code: 2, stderr: expect.stringContaining('never sent to workers') });
});
