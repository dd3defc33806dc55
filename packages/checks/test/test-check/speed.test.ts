// How often the whole suite runs. A test file that no change affects counts its runs, outside the repository.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { verifyJob } from '../../../teams/src/index.js';
import { openWorkspace } from '@signoff/workspace';
import { folder, repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { ADDS, filesOf, SUBTRACTS } from '../../../ecosystems/test/sample.js';
import { jsSource, nodeTest } from '../../../ecosystems/test/samples/javascript.js';
import { verify } from './support.js';

afterEach(() => void vi.unstubAllEnvs());

function counted() {
  const repo = repository({ ...filesOf(nodeTest, 'green'), '.gitignore': 'node_modules\ndata.json\n' });
  const log = path.join(repo.outside, 'runs');
  repo.put(
    'test/other.test.js',
    `require('node:test')('other', () => require('fs').appendFileSync(${JSON.stringify(log)}, '.'));`,
  );
  repo.commit();
  repo.put('node_modules/dep/index.js', '');
  repo.put('data.json', '1');
  const baselines = path.join(repo.outside, 'baselines');
  async function runsFor(edits: Record<string, string>, command = 'node --test') {
    fs.writeFileSync(log, '');
    for (const [name, content] of Object.entries(edits)) repo.put(name, content);
    const { status } = await verify(repo, { command, baselines }, { sandbox: 'off' });
    return [status, fs.statSync(log).size];
  }
  return { repo, runsFor };
}

test('a change to the source costs two runs, one once the baseline is known, and one more if tests changed', async () => {
  const { repo, runsFor } = counted();
  expect(await runsFor({ 'calc.js': jsSource('a + b') })).toEqual(['rejected', 2]);
  expect(await runsFor({ 'calc.js': jsSource('-b + a') })).toEqual(['finished', 1]);
  const more = nodeTest.tests(ADDS, SUBTRACTS, { ...ADDS, name: 'sums' });
  expect(await runsFor({ [nodeTest.testFile()]: more })).toEqual(['finished', 2]);
  repo.commit();
  expect(await runsFor({ 'calc.js': jsSource('a - b') })).toEqual(['finished', 1]);
});

test('a baseline is forgotten when a dependency, an ignored file, the environment or the command changes', async () => {
  const { runsFor } = counted();
  await runsFor({ 'notes.txt': '' });
  expect(await runsFor({ 'node_modules/dep/index.js': '// new' })).toEqual(['finished', 2]);
  expect(await runsFor({ 'data.json': '2' })).toEqual(['finished', 2]);
  vi.stubEnv('TZ', 'Asia/Tokyo');
  expect(await runsFor({})).toEqual(['finished', 2]);
  expect(await runsFor({}, 'node --test test/*.js')).toEqual(['finished', 2]);
});

test('in a sandbox, the start and the change are tested at the same time, unless they could share a port', async (context) => {
  needs(context, 'bwrap');
  if (availableParallelism() < 2) context.skip('one core runs them in turn');
  const repo = repository({ 'run.sh': 'touch ran.log; echo 1..1; echo ok 1\n' });
  repo.put('notes.txt', '');
  async function hasRunWithBaseline(allowNetwork: boolean) {
    fs.rmSync(repo.at('ran.log'), { force: true });
    const seen: boolean[] = [];
    const job = verifyJob(await openWorkspace(repo.root, { allowNetwork }), { tests: { command: 'sh run.sh' } });
    const { status } = await job.run({ onEvent: ({ type }) => type === 'check_end' && seen.push(repo.has('ran.log')) });
    expect(status).toBe('finished');
    return seen[0];
  }
  expect([await hasRunWithBaseline(false), await hasRunWithBaseline(true)]).toEqual([true, false]);
});

test('in a large tree, the number of sandboxes does not grow with the number of changed files', async (context) => {
  needs(context, 'bwrap');
  const bwrap = execSync('command -v bwrap', { encoding: 'utf8' }).trim();
  const spy = folder({ 'bin/bwrap': `#!/bin/sh\nprintf . >> "$(dirname "$0")/../count"\nexec ${bwrap} "$@"\n` });
  fs.chmodSync(spy.at('bin/bwrap'), 0o755);
  vi.stubEnv('PATH', `${spy.at('bin')}:${process.env.PATH}`);
  const names = Array.from({ length: 1010 }, (_, at) => `${at % 2 ? 'test' : 'lib'}/file${at}.rs`);
  const repo = repository(Object.fromEntries(names.map((name) => [name, 'const A: u8 = 1;\n'])));
  for (const name of names.slice(0, 100)) repo.put(name, 'const A: u8 = 2;\n');
  expect((await verify(repo, { command: 'true' })).status).toBe('finished');
  expect(spy.read('count').length).toBeLessThan(25);
});
