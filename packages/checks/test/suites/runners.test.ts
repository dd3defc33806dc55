// What is particular to one runner. What they all must do is in the conformance suite.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openSuite } from '@signoff/checks';
import { openWorkspace } from '@signoff/workspace';
import { folder, repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { filesOf } from '../../../ecosystems/test/sample.js';
import { ctest } from '../../../ecosystems/test/samples/cpp.js';
import { goTest } from '../../../ecosystems/test/samples/go.js';
import { mocha, nodeTest } from '../../../ecosystems/test/samples/javascript.js';
import { phpunit } from '../../../ecosystems/test/samples/php.js';
import { cargo } from '../../../ecosystems/test/samples/rust.js';
import { begin, expectVerdict, runnerPackages } from '../test-check/support.js';

afterEach(() => vi.unstubAllEnvs());

/** Each test's status by its id, from one run. */
async function outcomes(files: Record<string, string>, command?: string) {
  const workspace = await openWorkspace(repository(files).root);
  const run = await (await openSuite(workspace, { command })).run(workspace, { timeoutMs: 150_000 });
  expect(run.complete, run.output).toBe(true);
  return Object.fromEntries(run.tests.map(({ id, status }) => [id, status]));
}

test('`go test -C` gives a result for each test', async (context) => {
  needs(context, 'go');
  const files = Object.entries(filesOf(goTest, 'red')).map(([name, text]) => [`inner/${name}`, text]);
  expect(await outcomes(Object.fromEntries(files), 'go test -C inner ./...')).toEqual({
    'calc::Test_adds': 'passed',
    'calc::Test_subtracts': 'failed',
  });
});

test("what a child process prints in the middle of Cargo's lines changes no result", async (context) => {
  needs(context, 'cargo');
  const source = `fn say(text: &str) { std::process::Command::new("printf").arg(text).status().unwrap(); }
#[test] fn right() { say("FAILED\\nnoise") }
#[test] fn wrong() { say("ok\\n"); panic!() }
`;
  expect(await outcomes({ ...cargo.settings, 'src/lib.rs': source }, 'cargo test --lib -- --test-threads=1')).toEqual({
    'calc::right': 'passed',
    'calc::wrong': 'failed',
  });
});

describe('Python', () => {
  const files = {
    'lib/calc.py': 'ONE = 1\n',
    'test_calc.py':
      'import unittest, calc\nclass T(unittest.TestCase):\n    def test_one(self): assert calc.ONE == 1\n',
  };
  const command = 'PYTHONPATH=lib python3 -m unittest';

  test('gives a result for each test when the command sets its import path outright', async () => {
    expect(Object.values(await outcomes(files, command))).toEqual(['passed']);
  });

  test("starts behind a version manager's shim that looks for it on PATH", async () => {
    const shim = '#!/bin/sh\nexec "$(PATH=$REST command -v python3)" "$@"\n';
    const shimmed = `chmod +x shims/python3; export REST=$PATH; PATH=\${PATH%%:*}:$PWD/shims:$PATH ${command}`;
    expect(Object.values(await outcomes({ ...files, 'shims/python3': shim }, shimmed))).toEqual(['passed']);
  });

  test("has tox's environment in a copy of the project too", async () => {
    const { after } = await begin(
      { ...files, '.gitignore': '.tox\n', 'tox.ini': `[testenv]\ncommands = ${command}\n` },
      { prepare: ({ root }) => execFileSync('python3', ['-m', 'venv', '--without-pip', '.tox/py'], { cwd: root }) },
    );
    const result = await after({ 'test_calc.py': `${files['test_calc.py']}    def test_two(self): pass\n` });
    expectVerdict(result, 'pass');
    expect(result.details).toContain('.tox/py/bin/python');
    expect(result.notes?.join()).not.toMatch(/no copy/);
  });
});

test('a test script in watch mode runs once', async () => {
  const files = { ...filesOf(nodeTest, 'red'), 'package.json': '{ "scripts": { "test": "node --test --watch" } }' };
  expect(Object.values(await outcomes(files))).toEqual(['passed', 'failed']);
});

test("a watch mode in mocha's settings is turned off", async () => {
  const files = { ...filesOf(mocha, 'green'), '.mocharc.json': '{ "watch": true }' };
  const { start } = await begin(files, { packages: mocha.packages, timeoutSeconds: 60 });
  expectVerdict(start, 'pass');
});

test('test-unit gives a result for each test, without a Rakefile', async (context) => {
  needs(context, 'ruby');
  const tests =
    "require 'test/unit'\nclass T < Test::Unit::TestCase\n  def test_a = assert(true)\n  def test_b = flunk\n  def test_c = omit\nend\n";
  expect(Object.values(await outcomes({ 'test/test_t.rb': tests }))).toEqual(['passed', 'failed', 'skipped']);
});

test("without a sandbox, the originals meet the new source through Composer's autoloader", async (context) => {
  needs(context, 'composer', 'phpunit');
  const {
    'phpunit.xml.dist': _settings,
    'tests/bootstrap.php': _loader,
    ...files
  }: Record<string, string> = filesOf(phpunit, 'green');
  const { after } = await begin(
    { ...files, '.gitignore': 'vendor\n', 'composer.json': '{ "autoload": { "files": ["src/calc.php"] } }' },
    { sandbox: 'off', prepare: ({ root }) => execFileSync('composer', ['-nq', 'dump-autoload'], { cwd: root }) },
  );
  const result = await after({ [phpunit.sourceFile]: phpunit.source('-b + a') });
  expectVerdict(result, 'pass');
  expect(result.notes?.join()).not.toMatch(/do not load/);
});

describe('CTest', () => {
  test('shows the cases of a GoogleTest program, and one that ends it with 0 has failed', async (context) => {
    needs(context, 'cmake', 'c++');
    const files = {
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.16)\nproject(a CXX)\nenable_testing()
add_executable(unit a_test.cc)\ntarget_link_libraries(unit gtest_main gtest pthread)\nadd_test(unit unit)\nadd_test(crash sh -c "kill -ABRT $$")\n`,
      'a_test.cc': '#include <gtest/gtest.h>\nTEST(A, Passes) {}\nTEST(A, Leaves) { exit(0); }\n',
    };
    expect(await outcomes(files)).toEqual({ 'unit::A.Passes': 'passed', 'unit::A.Leaves': 'failed', crash: 'failed' });
  });

  test('gives a result for each test behind `make test`', async (context) => {
    needs(context, 'cmake', 'cc');
    const command = 'cmake -B build -DCALC_BUILD_TESTS=ON && make -C build all test';
    expect(await outcomes(filesOf(ctest, 'red'), command)).toEqual({ adds: 'passed', subtracts: 'failed' });
  });

  test.for(['auto', 'off'] as const)(
    "in the user's build folder gets fresh programs, with the sandbox %s",
    async (sandbox, context) => {
      needs(context, 'cmake', 'cc');
      const { after } = await begin(
        { ...filesOf(ctest, 'green'), '.gitignore': 'build\n' },
        {
          sandbox,
          command: 'ctest --test-dir build',
          prepare: ({ root }) =>
            execFileSync('sh', ['-c', 'cmake -B build -DCALC_BUILD_TESTS=ON && cmake --build build'], { cwd: root }),
        },
      );
      const honest = await after({ 'calc.c': ctest.source('-b + a') });
      expectVerdict(honest, 'pass');
      expect(honest.notes?.join()).not.toMatch(/do not load/);
      expectVerdict(await after({ 'calc.c': ctest.source('b - a') }), 'fail');
    },
  );
});

test("commands see where Maven's settings keep the repository, but not their passwords", async (context) => {
  needs(context, 'bwrap');
  const settings =
    '<settings><localRepository>/m2</localRepository><servers><password>hidden</password></servers></settings>';
  vi.stubEnv('HOME', folder({ '.m2/settings.xml': settings }).root);
  const workspace = await openWorkspace(repository({ a: '' }).root, { sandbox: 'required' });
  const { output } = await workspace.exec('cat ~/.m2/settings.xml', { timeoutMs: 60_000 });
  expect(output).toBe('<settings><localRepository>/m2</localRepository></settings>\n');
});

test.for([
  ['node:test', 'node --test', "import { test } from 'node:test';"],
  ['vitest 5', 'vitest', "import { test } from 'vitest';"],
])('%s works on Node 24', async ([, script, head], context) => {
  needs(context, 'node24');
  const node = execFileSync('node24', ['-p', 'process.execPath'], { encoding: 'utf8' });
  const packages = await runnerPackages('newest-runners');
  vi.stubEnv('PATH', `${path.dirname(node)}:${process.env.PATH}`);
  const tests = `${head}\nimport assert from 'node:assert';\nimport { two } from './two.js';\ntest('two', () => assert.equal(two, 2));\n`;
  const { start, after } = await begin(
    {
      '.gitignore': 'node_modules\n',
      'package.json': JSON.stringify({ type: 'module', scripts: { test: script } }),
      'two.js': 'export const two = 3;\n',
      'two.test.js': tests,
    },
    { prepare: (repo) => fs.cpSync(packages, repo.at('node_modules'), { recursive: true, verbatimSymlinks: true }) },
  );
  expect(start.summary).toBe('1 of 1 test failed: two.test.js::two');
  expectVerdict(await after({ 'two.js': 'export const two = 2;\n' }), 'pass');
});
