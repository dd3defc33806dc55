// Which changed lines the tests run, with real runners and no coverage tool, unless a case brings its own.
import { describe, expect, test } from 'vitest';
import { testCheck } from '@signoff/checks';
import { statementsByLine } from '@signoff/ecosystems';
import { needs } from '../../../../test/support/needs.js';
import { manifest } from '../../../ecosystems/test/samples/javascript.js';
import { begin, expectVerdict } from '../test-check/support.js';

const missedIn = (result) => result.changedLines?.missed.map(({ path, line }) => `${path}:${line}`);

const PY = 'def sign(n):\n    return 1\n';
const PY_CHANGED =
  'def sign(n):\n    """The sign."""\n    if n < 0:\n        return -1\n    # Zero too.\n    return 2 - 1\n';
const PY_TEST = 'from sign import sign\n\n\ndef test_sign():\n    assert sign(3) == 1\n';
const python = { 'sign.py': PY, 'test_sign.py': PY_TEST };

const JS = 'exports.sign = function (n) {\n  return 1;\n};\n';
const JS_CHANGED = 'exports.sign = function (n) {\n  if (n < 0) {\n    return -1;\n  }\n  return 2 - 1;\n};\n';
const TS = 'interface Unused {\n  n: number;\n}\n\nexport function sign(n: number): number {\n  return 1;\n}\n';
const TS_CHANGED = TS.replace('  return 1;', '  if (n < 0) {\n    return -1;\n  }\n  return 2 - 1;');
const jsTest = (head = '', from = '../sign.js') =>
  `${head}\nconst { sign } = require('${from}');\ntest('sign', () => require('node:assert').equal(sign(3), 1));\n`;
const NODE_TEST = "const test = require('node:test');";

describe('Python', () => {
  test('a missed line is named, and docstrings and comments do not count', async (context) => {
    needs(context, 'pytest');
    const { after } = await begin(python);
    const result = await after({ 'sign.py': PY_CHANGED, 'unused.py': 'X = 1\n' });
    expectVerdict(result, 'pass');
    expect(result.changedLines).toMatchObject({ total: 4, run: 2 });
    expect(result.notes).toEqual([
      'The tests do not load this code: unused.py.',
      'The tests run 2 of 4 changed lines. Not run: sign.py:4, unused.py:1.',
    ]);
  });

  test('with unittest, what a child process runs counts, also in an environment of its own', async (context) => {
    needs(context, 'python3');
    const tests =
      'import subprocess, sys, unittest\n\n\nclass Sign(unittest.TestCase):\n    def test_sign(self):\n' +
      '        self.assertEqual(subprocess.check_output([sys.executable, "sign.py"], env={}), b"1\\n")\n';
    const main = 'print(sign(3))\n';
    const { after } = await begin({ 'sign.py': PY + main, 'test_sign.py': tests }, { command: 'python3 -m unittest' });
    expect(missedIn(await after({ 'sign.py': PY_CHANGED + main }))).toEqual(['sign.py:4']);
  });

  test("the project's own coverage tool sees what it always did", async (context) => {
    needs(context, 'pytest', 'coverage');
    const command = 'coverage run --branch -m pytest && coverage report --fail-under=100';
    const { after } = await begin(python, { command });
    const result = await after({
      'sign.py':
        'import functools\n\nif functools:  # pragma: no branch\n\n    @functools.cache\n    def sign(n):\n        return 1\n',
    });
    expect(result).toMatchObject({ status: 'pass', notes: ['The tests run 5 of 5 changed lines.'] });
  });

  test('a test that measuring upsets still passes', async (context) => {
    needs(context, 'pytest');
    const tests = `${PY_TEST}\n\ndef test_alone():\n    assert "signoff_coverage" not in __import__("sys").modules\n`;
    const { after } = await begin({ ...python, 'test_sign.py': tests });
    expectVerdict(await after({ 'sign.py': PY_CHANGED }), 'pass');
  });
});

describe('JavaScript and TypeScript', () => {
  test.for([
    ['node --test', NODE_TEST],
    ['jest', ''],
    ['mocha', 'const test = it;'],
    ['ava', "const test = (name, body) => require('ava')(name, (t) => t.notThrows(body));"],
  ])('with %s', async ([script, head]) => {
    const files = { 'package.json': manifest(script), 'sign.js': JS, 'test/sign.test.js': jsTest(head) };
    const { after } = await begin(files, { packages: head === NODE_TEST ? undefined : [script] });
    const result = await after({ 'sign.js': JS_CHANGED });
    expect(result.changedLines).toEqual({ total: 3, run: 2, missed: [{ path: 'sign.js', line: 3 }] });
  });

  const tsTest = (runner: string) =>
    `import assert from 'node:assert';\nimport { test } from '${runner}';\nimport { sign } from './sign';\n\ntest('sign', () => assert.equal(sign(3), 1));\n`;

  test.for([
    ['vitest run', 'vitest'],
    ['vitest run --pool=threads', 'vitest'],
    ['tsx --test sign.test.ts', 'node:test'],
  ])('through the source maps of %s', async ([script, runner]) => {
    const files = { 'package.json': manifest(script), 'sign.ts': TS, 'sign.test.ts': tsTest(runner) };
    const { after } = await begin(files, { packages: [script.split(' ')[0]] });
    expect(missedIn(await after({ 'sign.ts': TS_CHANGED }))).toEqual(['sign.ts:7']);
  });

  test('with bun', async (context) => {
    needs(context, 'bun');
    const { after } = await begin({
      'package.json': manifest('bun test'),
      'sign.ts': TS,
      'sign.test.ts': tsTest('bun:test'),
    });
    expect(missedIn(await after({ 'sign.ts': TS_CHANGED }))).toEqual(['sign.ts:7']);
  });

  test.for([
    ['--sourceMap', ['src/sign.ts:7']],
    ['', undefined],
  ] as const)('built output is measured only if it has a source map: tsc %s', async ([flag, missed]) => {
    const scripts = { build: `tsc ${flag} --noCheck --outDir dist src/sign.ts`, test: 'node --test' };
    const files = {
      '.gitignore': 'dist\nnode_modules\n',
      'package.json': JSON.stringify({ scripts }),
      'src/sign.ts': TS,
      'test/sign.test.js': jsTest(NODE_TEST, '../dist/sign.js'),
    };
    const { after } = await begin(files, { packages: ['typescript'] });
    const result = await after({ 'src/sign.ts': TS_CHANGED });
    expect(missedIn(result)).toEqual(missed);
    expect(result.notes?.join()).not.toContain('do not load');
  });

  test('what a child process or a worker runs counts', async () => {
    const tests = `${NODE_TEST}
test('child', () => require('node:child_process').execSync('node -e "require(\\'./sign.js\\').sign(-1)"', { env: { PATH: process.env.PATH } }));
test('worker', () => require('node:events').once(new (require('node:worker_threads').Worker)("require('./sign.js').sign(1)", { eval: true }), 'exit'));
`;
    const { after } = await begin({ 'package.json': manifest('node --test'), 'sign.js': JS, 'sign.test.js': tests });
    expect((await after({ 'sign.js': JS_CHANGED })).changedLines).toEqual({ total: 3, run: 3, missed: [] });
  });

  test('so does what a server runs before a test kills it', async () => {
    const serve = "require('node:net').createServer().listen('server.sock', () => console.log(exports.sign(3)));\n";
    const tests = `${NODE_TEST}
const { once } = require('node:events');
test('server', async () => {
  const server = require('node:child_process').spawn(process.execPath, [require.resolve('./sign.js')], { cwd: require('node:fs').mkdtempSync(require('node:os').tmpdir() + '/s') });
  await once(server.stdout, 'data');
  server.kill();
  require('node:assert').deepEqual(await once(server, 'exit'), [null, 'SIGTERM']);
});
`;
    const files = { 'package.json': manifest('node --test'), 'sign.js': JS + serve, 'sign.test.js': tests };
    const { after } = await begin(files);
    expect((await after({ 'sign.js': JS_CHANGED + serve })).changedLines).toMatchObject({ total: 3, run: 2 });
  });

  test("jest's own coverage keeps its figures", async () => {
    const jest = { coverageProvider: 'v8', coverageThreshold: { global: { functions: 100 } } };
    const files = {
      'package.json': manifest('jest --coverage', { jest }),
      'sign.js': JS,
      'test/sign.test.js': jsTest(),
    };
    const { after } = await begin(files, { packages: ['jest'] });
    expect((await after({ 'sign.js': JS_CHANGED })).notes).toEqual([
      'The tests run 2 of 3 changed lines. Not run: sign.js:3.',
    ]);
  });
});

test('Go, with a program that a test builds and runs', async (context) => {
  needs(context, 'go');
  const source = (body: string) =>
    `package main\n\nfunc sign(n int) int {\n${body}}\n\nfunc main() { println(sign(3)) }\n`;
  const tests =
    'package main\n\nimport (\n\t"os/exec"\n\t"testing"\n)\n\nfunc TestSign(t *testing.T) {\n' +
    '\tif out, _ := exec.Command("go", "run", ".").CombinedOutput(); string(out) != "1\\n" {\n\t\tt.Fatal(string(out))\n\t}\n}\n';
  const files = { 'go.mod': 'module sign\n\ngo 1.20\n', 'main.go': source('\treturn 1\n'), 'main_test.go': tests };
  const { after } = await begin(files, { sandbox: 'off' });
  const result = await after({ 'main.go': source('\tif n < 0 {\n\t\treturn -1\n\t}\n\treturn 2 - 1\n') });
  expect(result.notes).toEqual(['The tests run 2 of 3 changed lines. Not run: main.go:5.']);
});

test('Ruby', async (context) => {
  needs(context, 'ruby');
  const tests =
    "require 'minitest/autorun'\nrequire 'sign'\n\nclass SignTest < Minitest::Test\n  def test_sign = assert_equal(1, sign(3))\nend\n";
  const { after } = await begin({ 'lib/sign.rb': 'def sign(n)\n  1\nend\n', 'test/sign_test.rb': tests });
  const changed = 'def sign(n)\n  if n < 0\n    n / -n\n  else\n    n / n\n  end\nend\n';
  const result = await after({ 'lib/sign.rb': changed, 'lib/unused.rb': 'module Unused\nend\n' });
  expect(result.changedLines).toMatchObject({ total: 4, run: 2 });
  expect(missedIn(result)).toEqual(['lib/sign.rb:3', 'lib/unused.rb:1']);
});

describe('gates', () => {
  const NEGATIVE = '\n\ndef test_negative():\n    sign(-3)\n';

  test('minCovered refuses a change until its lines are run', async (context) => {
    needs(context, 'pytest');
    const { after } = await begin(python);
    const short = await after({ 'sign.py': PY_CHANGED }, { minCovered: 0.9 });
    expectVerdict(short, 'fail');
    expect(short.summary).toBe('The tests pass, but run 2 of 3 changed lines (66%; 90% needed)');
    expect(short.details).toContain('sign.py:4');
    expectVerdict(await after({ 'test_sign.py': PY_TEST + NEGATIVE }, { minCovered: 0.9 }), 'pass');
  });

  test('mutate lists what survives in the lines that run, and minKilled makes that a gate', async (context) => {
    needs(context, 'pytest');
    const { after } = await begin(python);
    const doubling = 'def double(n):\n    return n * 2\n\n\ndef unused(n):\n    return (\n        n + 1\n    )\n';
    const edits = {
      'double.py': doubling,
      'test_double.py': 'import double\n\n\ndef test_it():\n    assert double.double(2)\n',
    };
    const result = await after(edits, { mutate: true });
    expect(result).toMatchObject({ status: 'pass', metrics: { killed: 1, survived: 2 } });
    expect(result.notes).toContain('No test catches this bug: double.py:2: `n * 2` became `n / 2`.');
    const short = await after({}, { mutate: true, minKilled: 0.5 });
    expect(short).toMatchObject({ status: 'fail', details: expect.stringContaining('`n * 2` became `n / 2`') });
  });

  test('a share outside 0 to 1 is refused', () => {
    expect(() => testCheck({} as never, { minCovered: 80 })).toThrow(/from 0 to 1/);
  });
});

test.for([
  ['a.py', 'import os\n"""Text."""\nx: int\nif os:\n    y = [\n        1,\n    ]\nelse:\n    ...\n', [1, 4, 5, 6]],
  ['a.ts', "import a from 'a';\ntype T = 1;\nexport function f() {\n  let x;\n  return (\n    a\n  );\n}\n", [5, 6]],
  ['a.go', 'package a\n\nvar x = 1\n\nfunc f() int {\n\ty := 1\n\treturn y\n}\n', [6, 7]],
] as const)('the lines of %s that hold a statement', async ([file, text, lines]) => {
  expect([...(await statementsByLine(file, text)).keys()].sort((a, b) => a - b)).toEqual(lines);
});
