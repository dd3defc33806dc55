import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { callTool } from '../../../../packages/core/src/testing/index.js';
import { world } from '../../../../test/support/command.js';
import { greenProject, redProject } from '../../../../test/support/samples.js';
import type { Diagnosis } from '../../src/doctor/diagnosis.js';
import type { World } from '../view/support.js';

const ping = callTool('ping', { word: 'ready' });
const badKey = { status: 401, error: { message: 'Incorrect API key: dummy-secret-key' } };

async function doctor(w: World, ...flags: string[]) {
  const { code, json, stdout } = await w.start(['doctor', '--json', '--base-url', w.url, ...flags]);
  const all = (name: string) => (json.checks as Diagnosis[]).filter((check) => check.name === name);
  expect(json.ok).toBe(code === 0);
  return {
    code,
    stdout,
    all,
    found: (name: string) =>
      all(name)
        .map(({ status, message }) => `${status} ${message}`)
        .join('\n'),
  };
}

/** A PATH with only these programs. */
function only(w: World, ...programs: string[]) {
  w.env.PATH = fs.mkdtempSync(path.join(w.outside, 'bin-'));
  for (const name of programs) {
    const found = execFileSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).trim();
    fs.symlinkSync(found, path.join(w.env.PATH, name));
  }
}

test('a sound set-up passes, with one call to each distinct model and nothing left behind', async () => {
  const w = await world(greenProject, { big: ping, small: ping });
  const { code, stdout } = await w.start([
    'doctor',
    '--base-url',
    w.url,
    '--model',
    'big',
    '--model',
    'supervisor=small',
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /✓ node[^]*✓ git[^]*sandbox[^]*✓ tests +`npm test`: 1 test passed[^]*✓ model[^]*A run can start/,
  );
  expect(w.requests.map(({ role }) => role).sort()).toEqual(['big', 'small']);
  expect(w.git('status', '--porcelain', '--ignored')).toBe('');
  expect(fs.existsSync(w.home)).toBe(false);
});

test('failing tests, no sandbox and a model with a working fallback are gaps that do not fail it', async () => {
  const w = await world(redProject, { good: ping, bad: badKey });
  w.env.SIGNOFF_API_KEY = 'dummy-secret-key';
  const flags = ['--model', 'good', '--model', 'coder=bad', '--fallback', 'coder=good', '--sandbox', 'off'];
  const { code, found, stdout } = await doctor(w, ...flags);
  expect(code).toBe(0);
  expect(found('tests')).toMatch(/^warn .*--allow-failing/);
  expect(found('sandbox')).toMatch(/^warn .*--sandbox auto/);
  expect(found('model')).toMatch(/^warn coder: .*key/m);
  expect(stdout).not.toContain('dummy-secret-key');
});

test('every gap that stops a run is named at once, with its cure', async () => {
  const w = await world({ 'notes.txt': '', 'signoff.json': '{"maxRuonds":3}' }, { chatty: 'Hello.' });
  w.env.SIGNOFF_HOME = w.at('state');
  const { code, found } = await doctor(w, '--model', 'chatty');
  expect(code).toBe(1);
  expect(found('settings')).toMatch(/^fail .*maxRounds/);
  expect(found('run data')).toMatch(/^fail .*SIGNOFF_HOME/);
  expect(found('tests')).toMatch(/^fail No test command.*--test/);
  expect(found('model')).toMatch(/^fail .*did not call the tool/);
});

test('a missing test program, or a dollar budget with no price, fails it', async () => {
  const w = await world(greenProject, { good: ping });
  const { found } = await doctor(w, '--model', 'good', '--test', 'no-such-runner', '--budget-usd', '1');
  expect(found('tests')).toMatch(/^fail .*no-such-runner was not found/);
  expect(found('model')).toMatch(/^fail .*price of good is unknown/);
});

test('a missing linter fails it only when its check is on, and missing git always', async () => {
  const w = await world({ 'calc.py': 'A = 1\n' }, { good: ping });
  const flags = ['--model', 'good', '--no-tests', '--sandbox', 'off'];
  only(w, 'git', 'sh');
  const optional = await doctor(w, ...flags);
  expect([optional.code, optional.found('pylint')]).toEqual([0, expect.stringMatching(/^warn .*install.*pylint/)]);
  const needed = await doctor(w, ...flags, '--lint');
  expect([needed.code, needed.all('pylint')[0]?.status, needed.all('bandit')[0]?.status]).toEqual([1, 'fail', 'warn']);
  only(w);
  expect((await doctor(w, ...flags)).found('git')).toMatch(/^fail .*Install/);
});
