// The user keeps working while a run does. The models are scripted.
import fs from 'node:fs';
import path from 'node:path';
import { callTool } from '@signoff/core/testing';
import { expect, test, vi } from 'vitest';
import { world } from '../../../test/support/command.js';
import { shell, write } from '../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../test/support/samples.js';

type World = Awaited<ReturnType<typeof world>>;

test("reviewers are told which edits are the user's, and the result leaves them out", async () => {
  const lines = 'one\ntwo\nthree\nfour\nfive\n';
  const userSaves = () => {
    w.put('draft.md', 'mine\n');
    w.put('a.txt', `${lines}MINE\n`);
    return callTool('edit_file', { path: 'a.txt', old_text: 'one', new_text: 'ONE' });
  };
  const w: World = await world({ 'a.txt': lines }, { coder: [userSaves, 'Done.'] });
  const { json, stderr } = await w.signoff('run', 'Go.', '--no-tests');
  expect(json).toMatchObject({ status: 'finished', changedFiles: ['a.txt'] });
  expect(w.to('reviewer')[0]!.text).toMatch(/Edited only by the user: draft.md\nEdited by both.*a.txt\n[^]*\+MINE/);
  const kept = /kept in (.*)/.exec(json.warnings.join())![1]!;
  expect([stderr.includes(kept), fs.readFileSync(path.join(kept, 'a.txt'), 'utf8')]).toEqual([true, `${lines}MINE\n`]);
  const { stdout: patch } = await w.start(['show', 'last', '--patch']);
  expect([patch.includes('+ONE'), /MINE|draft/.test(patch)]).toEqual([true, false]);
});

test("the user's edit alone is no change, also after the coder has taken back its own", async () => {
  const userSaves = () => (w.put('todo.txt', 'milk'), callTool('restore_file', { path: 'a.txt' }));
  const w: World = await world({}, { coder: [write('a.txt', 'a'), userSaves, 'Done.'] });
  const { json } = await w.signoff('run', 'Go.', '--no-tests', '--max-rounds', '2');
  expect(json).toMatchObject({ changedFiles: [], unmet: expect.arrayContaining([{ reason: 'nothing has changed' }]) });
});

test("the coder answers neither for the user's untested lines nor for a test that the user removes", async () => {
  const userSaves = () => {
    w.put('draft.js', 'export const untested = () => {\n  return 1;\n};\n');
    w.put('extra.test.js', '');
    return write('calc.js', NODE.good.replace('a + b', 'b + a'));
  };
  const files = { ...greenProject, 'extra.test.js': "import test from 'node:test';\ntest('extra', () => {});\n" };
  const w: World = await world(files, { coder: [userSaves, 'Done.'] });
  const { json } = await w.signoff('run', 'Go.', '--min-covered', '1');
  expect(json).toMatchObject({ status: 'finished', rounds: 2, changedFiles: ['calc.js'] });
  expect(json.changedLines).toEqual({ total: 1, run: 1, missed: [] });
});

test('undo restores what a command deleted and overwrote just before a kill', async () => {
  const damage = shell('rm draft.txt dev.db; echo x > a.txt; touch started; sleep 600');
  const w = await world({ 'a.txt': 'a', '.gitignore': '*.db' }, { coder: [damage] });
  for (const name of ['draft.txt', 'dev.db']) w.put(name, 'mine');
  const run = w.signoff('run', 'Go.', '--no-tests');
  await vi.waitUntil(() => w.has('started'), { timeout: 60_000 });
  w.child().kill('SIGKILL');
  await run;
  await w.start(['undo', 'last']);
  expect(['a.txt', 'draft.txt', 'dev.db'].map(w.read)).toEqual(['a', 'mine', 'mine']);
});

test('a run that cannot begin is kept for undo if its tests deleted an ignored file', async () => {
  const w = await world({ '.gitignore': '*.db' });
  w.put('dev.db', 'mine');
  expect((await w.signoff('run', 'Go.', '--test', 'rm dev.db; no-such-program')).code).toBe(2);
  await w.start(['undo', 'last']);
  expect(w.read('dev.db')).toBe('mine');
});
