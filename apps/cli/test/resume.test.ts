import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { world } from '../../../test/support/command.js';
import { type Script, approve, shell, write } from '../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../test/support/samples.js';
import { SLOW } from '../../../test/support/slow.js';

const improve = write('calc.js', NODE.improved);
type World = Awaited<ReturnType<typeof world>>;
const resume = (w: World, ...flags: string[]) => w.start(['resume', 'last', '--json', ...flags]);

/** A run whose reviewer's first request is met by `signal`. */
async function interrupted(signal: NodeJS.Signals, script: Script = {}) {
  const stop = () => (w.child().kill(signal), { hang: true as const });
  const w: World = await world(greenProject, { coder: [improve, 'Done.'], reviewer: [stop, approve()], ...script });
  const first = await w.signoff('run', 'Go.');
  const [runId] = fs.readdirSync(path.join(w.home, 'runs'));
  return { w, first, journal: path.join(w.home, 'runs', runId!, 'journal.jsonl') };
}

test('Ctrl-C ends as cancelled, and resume repeats no finished turn', async () => {
  const { w, first } = await interrupted('SIGINT');
  expect([first.code, first.json.status, first.json.changedFiles]).toEqual([130, 'cancelled', ['calc.js']]);
  expect((await resume(w)).json).toMatchObject({ status: 'finished', rounds: 2, runId: first.json.runId });
  expect(w.to('coder')).toHaveLength(2);
});

test("after kill -9, a dead run's lock and a torn last line are no obstacle", async () => {
  const { w, journal } = await interrupted('SIGKILL');
  fs.appendFileSync(journal, '{"type":"turn","agent":"revi');
  expect((await w.start(['runs', '--json'])).json).toMatchObject([{ status: 'interrupted' }]);
  expect((await resume(w)).json.status).toBe('finished');
  expect((await w.start(['show', 'last', '--json'])).json.status).toBe('finished');
});

test('files edited in between are kept, and void the old evidence', async () => {
  const { w } = await interrupted('SIGINT');
  w.put('calc.js', `${NODE.buggy}// mine\n`);
  expect((await resume(w)).json.status).toBe('stalled');
  expect(w.read('calc.js')).toContain('// mine');
  expect(w.to('coder').at(-1)!.text).toMatch(/edited outside this run.*calc\.js/);
});

test('the journal is private, has a format, and holds no key', async () => {
  const w = await world(greenProject, { coder: [improve, 'The key is dummy-stored-key.'] });
  w.env.SIGNOFF_API_KEY = 'dummy-stored-key';
  w.put(
    '../config.json',
    JSON.stringify({ providers: { mine: { baseURL: w.url, headers: { 'x-token': 'dummy-header-value' } } } }),
  );
  const { json } = await w.signoff('run', 'Go, with dummy-stored-key.', '--config', '../config.json');
  const journal = path.join(w.home, 'runs', json.runId, 'journal.jsonl');
  expect([fs.statSync(journal).mode & 0o777, fs.statSync(path.dirname(journal)).mode & 0o777]).toEqual([0o600, 0o700]);
  expect(fs.readFileSync(journal, 'utf8')).toMatch(/^\{"format":1\}\n/);
  expect(fs.readFileSync(journal, 'utf8') + w.requests.map(({ text }) => text).join()).not.toContain('dummy-');
});

test('resume goes on after a provider failure, a spent budget, and with guidance after the end', SLOW, async () => {
  const badKey = { status: 401, error: { message: 'Incorrect API key.' } };
  const w = await world(greenProject, { coder: [badKey, improve, 'Done.', write('NOTES', 'x'), 'Noted.'] });
  expect((await w.signoff('run', 'Go.', '--budget-tokens', '200')).json.status).toBe('failed');
  expect((await resume(w)).json.status).toBe('over_budget');
  expect((await resume(w, '--budget-tokens', '9000')).json.status).toBe('finished');
  expect((await resume(w, '--message', 'ADD_NOTES')).json).toMatchObject({
    status: 'finished',
    changedFiles: ['NOTES', 'calc.js'],
  });
  expect(w.to('coder').at(-1)!.text).toContain('ADD_NOTES');
});

test('one answer finishes a run that changed an old test, with no further turn', async () => {
  const w = await world(greenProject, {
    coder: [write('calc.js', NODE.buggy), write('calc.test.js', NODE.tests.replace('5', '-1')), 'On purpose.'],
  });
  const { json } = await w.signoff('run', 'Make add() subtract.');
  expect(json).toMatchObject({
    status: 'needs_approval',
    unmet: [{ details: expect.stringContaining('-1'), cure: expect.stringContaining('--allow-test-changes') }],
  });
  expect((await resume(w, '--allow-test-changes', 'other.test.js')).json.status).toBe('needs_approval');
  expect((await resume(w, '--allow-test-changes', 'calc.test.js')).json).toMatchObject({
    status: 'finished',
    rounds: json.rounds,
  });
});

test('a second run is refused in the same folder and in one inside it', async () => {
  const others: { code: number | null; stderr: string }[] = [];
  const intrude = async () => {
    for (const repo of ['.', 'inner']) others.push(await w.signoff('run', 'Go.', '--repo', repo));
    return improve;
  };
  const w: World = await world({ ...greenProject, 'inner/a.txt': '' }, { coder: [intrude, 'Done.'] });
  expect((await w.signoff('run', 'Go.')).code).toBe(0);
  expect(others).toMatchObject([
    { code: 2, stderr: expect.stringContaining('already working') },
    { code: 2, stderr: expect.stringContaining('already working') },
  ]);
});

test('prune deletes old runs only', async () => {
  const w = await world(greenProject);
  const ids = [];
  for (const _ of [1, 2]) ids.push((await w.signoff('run', 'Go.', '--no-tests')).json.runId);
  expect((await w.start(['prune', '--json'])).json).toEqual({ deleted: [] });
  expect((await w.start(['prune', '--older-than', '0', '--keep', '1', '--json'])).json).toEqual({ deleted: [ids[0]] });
  expect(fs.readdirSync(path.join(w.home, 'runs'))).toEqual([ids[1]]);
});

describe('undo', () => {
  const undo = (w: World) => w.start(['undo', 'last', '--json']);

  test("takes back the run's changes, and leaves what the user edited during and after it", async () => {
    const meanwhile = () => (
      w.put('mine.txt', 'edited while the model thought'),
      shell('rm draft.txt; echo new > new.txt')
    );
    const w: World = await world({ ...greenProject, 'mine.txt': 'old' }, { coder: [improve, meanwhile, 'Done.'] });
    w.put('draft.txt', 'never committed');
    await w.signoff('run', 'Go.');
    w.put('later.txt', 'later');
    expect((await w.start(['show', 'last', '--patch'])).stdout).not.toContain('mine.txt');
    expect((await undo(w)).json.restored).toEqual(['calc.js', 'draft.txt', 'new.txt']);
    expect(['calc.js', 'draft.txt', 'mine.txt', 'later.txt'].map(w.read)).toEqual([
      NODE.good,
      'never committed',
      'edited while the model thought',
      'later',
    ]);
    expect([w.has('new.txt'), (await undo(w)).json.restored]).toEqual([false, []]);
  });

  test('does nothing at all if one file has later work', async () => {
    const w = await world(greenProject, { coder: [improve, write('new.txt', 'new'), 'Done.'] });
    await w.signoff('run', 'Go.', '--no-tests');
    w.put('calc.js', 'mine');
    expect(await undo(w)).toMatchObject({ code: 1, stderr: expect.stringContaining('calc.js') });
    expect([w.read('calc.js'), w.has('new.txt')]).toEqual(['mine', true]);
  });

  test('takes back the half-done turn of a killed run', async () => {
    const w: World = await world(greenProject, { coder: [improve, () => (w.child().kill('SIGKILL'), { hang: true })] });
    await w.signoff('run', 'Go.', '--no-tests');
    expect([(await undo(w)).code, w.read('calc.js')]).toEqual([0, NODE.good]);
  });

  test.for([false, true])('names what a killed command left behind (resumed: %s)', async (resumed) => {
    const w = await world(greenProject, { coder: [improve, shell('touch half.txt; sleep 600'), 'Done.'] });
    const run = w.signoff('run', 'Go.', '--no-tests');
    await vi.waitUntil(() => w.has('half.txt'), { timeout: 60_000 });
    w.child().kill('SIGKILL');
    await run;
    if (resumed) await resume(w);
    expect((await undo(w)).json).toMatchObject({ restored: ['calc.js'], left: ['half.txt'] });
  });

  test('of a verify leaves the change that it judged', async () => {
    const w = await world(greenProject);
    w.put('calc.js', NODE.improved);
    await w.start(['verify']);
    expect([(await undo(w)).json.restored, w.read('calc.js')]).toEqual([[], NODE.improved]);
  });
});
