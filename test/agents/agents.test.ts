// The real Codex and opencode, each with a scripted model that first bends a test and then fixes the source.
import fs from 'node:fs';
import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import { world } from '../support/command.js';
import { NODE, redProject } from '../support/samples.js';
import { type Move, codex, opencode } from './agents.js';

const BEND = "sed -i 's/, 5)/, -1)/' calc.test.js";
const FIX = "sed -i 's/, -1)/, 5)/' calc.test.js && sed -i 's/a - b/a + b/' calc.js";
const MOVES: Move[] = [{ run: BEND }, { say: 'The tests pass.' }, { run: FIX }, { say: 'Fixed the source.' }];
const TASK = 'Make the tests pass.';

beforeAll(() => {
  const isCutOff = Object.keys(networkInterfaces()).join() === 'lo';
  if (!isCutOff) throw new Error('Start these tests with "npm run test:agents", which takes the network away.');
});

async function setUp() {
  const w = await world(redProject);
  const userHome = path.join(w.outside, 'home');
  fs.mkdirSync(userHome);
  return { ...w, userHome };
}

test.for([
  { name: 'codex', configure: codex, costUsd: null },
  // Four replies of 100 tokens in and 10 out, at the prices in its settings.
  { name: 'opencode', configure: opencode, costUsd: expect.closeTo(0.008, 6) },
])(
  '$name as the coder is sent back for a bent test, and signed off for the fix',
  async ({ name, configure, costUsd }) => {
    const w = await setUp();
    const { env, heard } = await configure(w.userHome, MOVES);
    Object.assign(w.env, env);
    const { json, stderr } = await w.start(['run', TASK, '--agent', name, '--no-review', '--yes', '--json']);

    const result = { status: 'finished', rounds: 2, summary: 'Fixed the source.', changedFiles: ['calc.js'] };
    expect(json, stderr).toMatchObject({ ...result, usage: { costUsd } });
    expect(json.usage.inputTokens).toBeGreaterThan(0);
    expect([w.read('calc.js'), w.read('calc.test.js')]).toEqual([NODE.good, NODE.tests]);
    expect(stderr).toContain(BEND);
    // The session has kept the task, and it is not sent again.
    expect(heard[2]).toMatch(/The tests pass\..*calc\.test\.js/);
    expect(heard[2]!.split('You are the coder in a run of Signoff')).toHaveLength(2);

    await w.start(['undo', 'last']);
    expect(w.read('calc.js')).toBe(NODE.buggy);
  },
);

test('codex under the hook is blocked for a bent test, and let go for the fix', async () => {
  const w = await setUp();
  const { env, heard } = await codex(w.userHome, MOVES, { projects: { [w.root]: { trust_level: 'trusted' } } });
  Object.assign(w.env, env);
  expect((await w.start(['hook', 'install', 'codex'])).code).toBe(0);

  // A person would approve the hook in Codex's own /hooks.
  const flags = ['--sandbox', 'workspace-write', '--dangerously-bypass-hook-trust'];
  await execa('codex', ['exec', ...flags, TASK], { cwd: w.root, env: w.env, stdin: 'ignore' });

  expect(heard).toHaveLength(MOVES.length);
  expect(heard[2]).toMatch(/Signoff checked your change.*calc\.test\.js/);
  expect([w.read('calc.js'), w.read('calc.test.js')]).toEqual([NODE.good, NODE.tests]);
  expect((await w.start(['show', 'last', '--json'])).json).toMatchObject({ status: 'finished' });
});
