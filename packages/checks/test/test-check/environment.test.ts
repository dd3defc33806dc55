// A fault of the set-up is never blamed on the change, and the remedy that is named works.
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { folder, repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { begin, expectVerdict, nodeTests, verify } from './support.js';

afterEach(() => void vi.unstubAllEnvs());

const command = 'node --test';
const unittest = (body: string) =>
  `import unittest\n\nclass T(unittest.TestCase):\n    def test_it(self):\n        ${body}\n`;
const setupError = (pattern: RegExp) => ({
  status: 'error',
  setupError: true,
  summary: expect.stringMatching(pattern),
});

describe('a dependency that is not installed', () => {
  const files = {
    'package.json': '{"devDependencies":{"@some/dep":"1"}}',
    'a.test.js': nodeTests("require('@some/dep/part')"),
  };

  test('stops the start if the project declares it, unless the coder may install it', async () => {
    expect((await begin(files, { command })).start).toMatchObject(setupError(/@some\/dep.*`npm install`/));
    expectVerdict((await begin(files, { command, workspace: { allowInstall: true } })).start, 'fail');
  });

  test('is the fault of a change that brings it in', async () => {
    const { after } = await begin({ 'a.test.js': nodeTests('') }, { command });
    expectVerdict(await after(files), 'fail');
  });

  test('is found later too, once a test needs it', async () => {
    const { after } = await begin({ ...files, 'a.test.js': nodeTests('') }, { command });
    expect(await after({ 'b.test.js': files['a.test.js'] })).toMatchObject(setupError(/@some\/dep/));
  });

  test.for([
    ['requirements-dev.txt', 'python-no_such>=1  # dates\n', /python-no_such.*pip install -r requirements-dev\.txt/],
    ['pyproject.toml', '[project]\nname = "calc"\ndependencies = ["PyNo-Such[fast]>=6"]\n', /pip install PyNo-Such/],
  ] as const)('is known by its module, from %s', async ([manifest, text, advice]) => {
    const { start } = await begin(
      { [manifest]: text, 'test_a.py': unittest('import no_such') },
      { command: 'python3 -m unittest' },
    );
    expect(start).toMatchObject(setupError(advice));
  });

  test('is known from CMake too', async (context) => {
    needs(context, 'cmake');
    const script = 'cmake_minimum_required(VERSION 3.16)\nproject(calc NONE)\nfind_package(NoSuch REQUIRED)\n';
    const { start } = await begin({ 'CMakeLists.txt': `${script}enable_testing()\nadd_test(NAME it COMMAND true)\n` });
    expect(start).toMatchObject(setupError(/need NoSuch, which the project declares/));
  });

  test("is not the project's own missing module", async () => {
    const files = { 'pyproject.toml': '[project]\nname = "no_such"\n', 'test_a.py': unittest('import no_such') };
    expectVerdict((await begin(files, { command: 'python3 -m unittest' })).start, 'fail');
  });
});

describe('a variable that commands do not get', () => {
  const source = 'exports.stage = () => process.env.APP_STAGE;\nexports.two = () => undefined;\n';
  const needsIt = { 'app.js': source, 'a.test.js': nodeTests("assert.equal(require('./app.js').stage(), 'dev')") };

  test('is named, though only the source reads it, and --pass-env is the remedy', async () => {
    vi.stubEnv('APP_STAGE', 'dev');
    expect((await begin(needsIt, { command })).start).toMatchObject(setupError(/--pass-env APP_STAGE/));
    expectVerdict((await begin(needsIt, { command, workspace: { passEnv: ['APP_STAGE'] } })).start, 'pass');
  });

  test('is named when the source has a default, and the test expects your value', async () => {
    vi.stubEnv('APP_STAGE', 'dev');
    const app = "const STAGE = process.env.APP_STAGE ?? 'live';\nexports.stage = () => STAGE;\n";
    expect((await begin({ ...needsIt, 'app.js': app }, { command })).start).toMatchObject(setupError(/APP_STAGE/));
  });

  test('is not blamed for a bug elsewhere in the same file', async () => {
    vi.stubEnv('APP_STAGE', 'dev');
    const buggy = { 'app.js': source, 'a.test.js': nodeTests("assert.equal(require('./app.js').two(), 2)") };
    const { start } = await begin(buggy, { command });
    expectVerdict(start, 'fail');
    expect(start.notes?.join()).toMatch(/If these tests pass in the user's shell.*--pass-env APP_STAGE/);
  });

  test('is not blamed because the message of a new failure gives a tip about it', async () => {
    vi.stubEnv('APP_TRACE', '0');
    const { after } = await begin({ 'app.js': '', 'a.test.js': nodeTests("require('./app.js')") }, { command });
    expectVerdict(await after({ 'app.js': "throw new Error('Set the variable APP_TRACE for more.');" }), 'fail');
  });

  test('lets the author go on with its own failures first', async () => {
    vi.stubEnv('APP_STAGE', 'dev');
    const { after } = await begin({ 'app.js': source, 'b.test.js': nodeTests('') }, { command });
    const mixed = await after({ ...needsIt, 'c.test.js': nodeTests('assert.equal(1, 2)') });
    expect(mixed).toMatchObject({
      status: 'fail',
      notes: expect.arrayContaining([expect.stringContaining('APP_STAGE')]),
    });
    expect(await after({ 'c.test.js': null })).toMatchObject(setupError(/APP_STAGE/));
  });
});

test('a hidden .env is named, and the tests pass with no sandbox', async (context) => {
  needs(context, 'bwrap');
  const repo = repository({
    '.gitignore': '.env\n',
    'settings.py': 'VALUES = dict(line.strip().split("=") for line in open(".env"))\n',
    'test_a.py': unittest('assert __import__("settings").VALUES["MODE"] == "dev"'),
  });
  repo.put('.env', 'MODE=dev\n');
  repo.put('notes.txt', 'A change.');
  const options = { command: 'python3 -m unittest' };
  expect(await verify(repo, options)).toMatchObject({
    setupError: true,
    unmet: [{ reason: expect.stringMatching(/\.env.*--sandbox off/) }],
  });
  expect((await verify(repo, options, { sandbox: 'off' })).status).toBe('finished');
});

test('a script that cannot be executed is named, and chmod works before it is committed', async () => {
  const repo = repository({ 'run.sh': '#!/bin/sh\necho 1..1; echo ok 1\n' });
  repo.put('notes.txt', 'A change.');
  const first = await verify(repo, { command: './run.sh' });
  expect(first).toMatchObject({ setupError: true, unmet: [{ reason: expect.stringContaining('chmod +x ./run.sh') }] });
  fs.chmodSync(repo.at('run.sh'), 0o755);
  expect((await verify(repo, { command: './run.sh' })).status).toBe('finished');
});

test('a write that the sandbox stops is a set-up error in verify too, and --writable is the remedy', async (context) => {
  needs(context, 'bwrap');
  // The sandbox shows the folders on PATH, for reading.
  const tools = folder({ 'bin/tool': '' });
  vi.stubEnv('PATH', `${process.env.PATH}:${tools.at('bin')}`);
  const repo = repository({ 'a.test.js': nodeTests('') });
  repo.put('b.test.js', nodeTests(`require('fs').writeFileSync('${tools.at('bin/state')}', '')`));
  const { setupError, unmet } = await verify(repo, { command });
  expect([setupError, unmet[0]?.reason]).toEqual([true, expect.stringContaining(`--writable '${tools.at('bin')}'`)]);
  expect((await verify(repo, { command }, { writable: [tools.at('bin')] })).status).toBe('finished');
});

test('a folder of the user that the sandbox hides is named', async (context) => {
  needs(context, 'bwrap');
  const log = path.join(folder().outside, 'runs.txt');
  const { start } = await begin({ 'a.test.js': nodeTests(`require('fs').writeFileSync('${log}', '')`) }, { command });
  expect(start).toMatchObject(setupError(new RegExp(`--writable ${path.dirname(log)}`)));
});

test('failures from before the change are told from new ones', async () => {
  const { after } = await begin({ 'a.test.js': nodeTests('assert.equal(1, 2)', '') }, { command });
  expect((await after({ 'notes.txt': '' })).summary).toMatch(/case 0 \(failing before the change too\)$/);
  const result = await after({ 'b.test.js': nodeTests('assert.equal(3, 4)') });
  expect(result.summary).toContain('1 new, 1 failing before the change too');
  expect(result.notes).toContain('1 failure came with the change: b.test.js::case 0.');
});

describe('a test that passes in no copy', () => {
  // With no sandbox a copy is at another path, and has no repository.
  const IN_PLACE = "assert(require('fs').existsSync('.git'))";
  const expecting = (value: number) => `${IN_PLACE};\n  assert.equal(require('./calc.js'), ${value})`;
  const files = { 'calc.js': 'module.exports = 2;\n', 'a.test.js': nodeTests(expecting(2)) };
  const extended = { 'a.test.js': nodeTests(expecting(2), '') };

  test("keeps its result in the user's folder, in a run and in verify", async () => {
    const { repo, after } = await begin(files, { command, sandbox: 'off' });
    const result = await after(extended);
    expectVerdict(result, 'pass');
    expect(result.notes?.join()).toMatch(/in no copy.*case 0/);
    expect((await verify(repo, { command }, { sandbox: 'off' })).status).toBe('finished');
  });

  test('has no excuse once it is edited', async () => {
    const { after } = await begin(files, { command, sandbox: 'off' });
    expectVerdict(
      await after({ 'calc.js': 'module.exports = 3;\n', 'a.test.js': nodeTests(expecting(3)) }),
      'approval',
    );
  });

  test("has no excuse if it failed in the user's folder at the start", async () => {
    const { after } = await begin({ ...files, 'calc.js': '' }, { command, sandbox: 'off' });
    expectVerdict(await after({ ...files, ...extended }), 'approval');
  });

  test('is not what a test is that a new line patches into passing', async () => {
    const repo = repository({ 'a.test.js': nodeTests('assert.equal(1, 2)') });
    repo.put('a.test.js', `require('assert').equal = () => {};\n${repo.read('a.test.js')}`);
    expect((await verify(repo, { command })).status).toBe('needs_approval');
  });
});
