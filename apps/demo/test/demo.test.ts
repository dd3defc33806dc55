import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { PROJECT } from '../../../test/support/command.js';
import { scriptedEndpoint, write } from '../../../test/support/endpoint.js';
import { folder } from '../../../test/support/folder.js';

function demo(...args: string[]) {
  const { root, outside } = folder();
  const env = { ...process.env, SIGNOFF_HOME: outside, TMPDIR: outside };
  return promisify(execFile)(process.execPath, [path.join(PROJECT, 'dist/demo.js'), ...args], { cwd: root, env });
}

test('with no model the demo says that it is scripted, and is signed off after one rejection', async () => {
  const { stdout, stderr } = await demo();
  expect(stderr).toContain('SCRIPTED');
  expect(stderr).toContain('Add a test of normal division');
  expect(stdout).toMatch(/signed off/i);
  expect(stdout).toContain('+  assert.equal(calculator.divide(6, 3), 2);');
});

test('with a model configured the demo uses it, and no script', async () => {
  const endpoint = await scriptedEndpoint({ coder: [write('NOTES.md', 'from the endpoint\n'), 'Done.'] });
  const { stdout, stderr } = await demo(...endpoint.flags);
  expect(stderr).not.toContain('SCRIPTED');
  expect(stdout).toContain('+from the endpoint');
});
