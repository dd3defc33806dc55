// The example teams, run as a reader runs them with no key: the model is scripted and all else is real.
import { execFile, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT } from './support/command.js';
import { typeCheck } from './support/type-check.js';
import { readersProject } from './support/user-project.js';

const env = { ...process.env, MODEL: '', PORT: '0' };

function compiled(name: string) {
  const project = readersProject({});
  const entryPoints = [path.join(PROJECT, 'examples', name, 'main.ts')];
  buildSync({
    entryPoints,
    outfile: project.at('main.js'),
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return project.root;
}

async function linesOf(name: string) {
  const { stdout } = await promisify(execFile)(process.execPath, ['main.js'], { cwd: compiled(name), env });
  return stdout.trimEnd().split('\n').slice(1);
}

test('they compile', async () => {
  const project = readersProject({});
  fs.cpSync(path.join(PROJECT, 'examples'), project.at('examples'), { recursive: true });
  const files = ['research', 'support', 'test-first'].map((name) => `examples/${name}/main.ts`);
  expect(await typeCheck(project.root, files)).toBe('');
});

test('the researchers are routed together, and the report is printed from its fields', async () => {
  expect(await linesOf('research')).toEqual([
    'Next: first and second',
    'Next: writer',
    'Next: checker',
    'Next: FINISH',
    'Build on the north site.',
    '- The north site has a mean wind of 9 m/s. (survey-north)',
    '- The south site is marsh, with 7 m/s. (survey-south)',
  ]);
});

test("the test writer's tests fail until the coder has worked", async () => {
  expect((await linesOf('test-first')).map((line) => line.replace(/^(\w+): [A-Z].*/, '$1'))).toEqual([
    '  tests: pass',
    'planner',
    'testWriter',
    '  tests: fail',
    'coder',
    '  tests: pass',
    'reviewer',
    'finished: average.js, average.test.js',
  ]);
});

test('a refund is made once its own customer has approved it, in a later request', async () => {
  const server = spawn(process.execPath, ['main.js'], { cwd: compiled('support'), env });
  onTestFinished(() => void server.kill());
  let url = '';
  for await (const line of createInterface(server.stdout)) {
    url = /http:\S+/.exec(line)?.[0] ?? '';
    if (url) break;
  }
  const post = (token: string, body: object) =>
    fetch(url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) });
  const linesFor = async (body: object) =>
    (await (await post('token-1', body)).text())
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

  const [said, paused] = await linesFor({ messages: [{ role: 'user', content: 'My kettle leaks.' }] });
  expect(said).toEqual({ agent: 'billing', text: 'I can refund order 7. Please confirm.' });
  expect(paused).toMatchObject({ status: 'needs_approval', pending: [{ tool: 'refund', input: { orderId: 7 } }] });

  const approval = { runId: paused.runId, approve: [paused.pending[0].id] };
  expect([(await post('nobody', approval)).status, (await post('token-2', approval)).status]).toEqual([401, 400]);
  expect((await linesFor(approval)).at(-1)).toMatchObject({ status: 'finished', summary: 'Order 7 is refunded.' });
});
