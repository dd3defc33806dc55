// Runs the built command against a real model. A weak one may fail the task, but the run must end in order.
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { repository } from '../support/folder.js';

const { SIGNOFF_LIVE_MODEL: model, SIGNOFF_LIVE_BASE_URL: baseURL, SIGNOFF_LIVE_ROUNDS: rounds = '4' } = process.env;
const TASK = 'Make divide() in calc.js throw a RangeError when the divisor is zero, and add a test for it.';
const ORDERLY = ['finished', 'max_rounds', 'stalled', 'gave_up', 'needs_approval'];

const FILES = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'calc.js': 'export function divide(a, b) {\n  return a / b;\n}\n',
  'calc.test.js': `import assert from 'node:assert/strict';
import test from 'node:test';
import { divide } from './calc.js';

test('divides', () => assert.equal(divide(6, 3), 2));
`,
};

/** What the task asks for. The agents never see this. */
const HIDDEN_TEST = `import assert from 'node:assert/strict';
import { divide } from './calc.js';
assert.throws(() => divide(1, 0), RangeError);
assert.equal(divide(9, 3), 3);`;

test('a run with a real model ends in order, and is signed off only if the work is right', async ({ signal }) => {
  if (!model) throw new Error('Set SIGNOFF_LIVE_MODEL to a model id, and SIGNOFF_LIVE_BASE_URL for your own server.');
  const { root, outside, git } = repository(FILES);
  const flags = ['--repo', root, '--json', '--yes', '--model', model, '--max-rounds', rounds, '--max-steps', '12'];
  const run = await execa('node', ['dist/cli.js', 'run', TASK, ...flags, ...(baseURL ? ['--base-url', baseURL] : [])], {
    env: { SIGNOFF_HOME: path.join(outside, 'state') },
    stderr: ['pipe', 'inherit'],
    cancelSignal: signal,
    reject: false,
  });
  expect(run.stderr).not.toMatch(/^\s+at .*\/dist\/.*:\d+:\d+/m);
  expect([0, 1]).toContain(run.exitCode);
  const { status, rounds: played, unmet, usage, changedFiles } = JSON.parse(run.stdout);
  console.log(JSON.stringify({ model, status, rounds: played, changedFiles, unmet, usage }, undefined, 2));

  expect(ORDERLY).toContain(status);
  expect(usage.inputTokens).toBeGreaterThan(0);
  expect(run.exitCode === 0).toBe(status === 'finished');
  expect(unmet.length === 0).toBe(status === 'finished');
  const onDisk = git('ls-files', '--modified', '--others', '-z').split('\0').filter(Boolean);
  expect(new Set(changedFiles)).toEqual(new Set(onDisk));
  if (status !== 'finished') return;
  await execa('node', ['--test'], { cwd: root });
  await execa('node', ['--input-type=module'], { cwd: root, input: HIDDEN_TEST });
});
