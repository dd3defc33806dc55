import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { slowRows } from '../../../../test/support/slow.js';
import { testCheck } from '@signoff/checks';
import { ADDS, filesOf, SUBTRACTS } from '../../../ecosystems/test/sample.js';
import { jsSource, nodeTest } from '../../../ecosystems/test/samples/javascript.js';
import { pytest } from '../../../ecosystems/test/samples/python.js';
import { begin, expectVerdict, nodeTests } from './support.js';

const [red, green] = [filesOf(nodeTest, 'red'), filesOf(nodeTest, 'green')];
const [GOOD, BUGGY, FILE] = [jsSource('a - b'), jsSource('a + b'), nodeTest.testFile()];
const COUNT =
  "const fs = require('fs');\nfs.appendFileSync('runs.log', 'x');\nconst runs = fs.readFileSync('runs.log').length;\n";

describe('at the start', () => {
  test('no test command is an error that names both ways on', async () => {
    const { start } = await begin({
      'calc.js': GOOD,
      'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\" && exit 1"}}',
    });
    expect(start).toMatchObject({ status: 'error', summary: expect.stringMatching(/--test "CMD".*--no-tests/) });
  });

  test('a missing runner is an error with its remedy, but a failure when the author is to blame', async () => {
    expect((await begin(green, { command: 'no-such-runner --all' })).start).toMatchObject({
      status: 'error',
      summary: expect.stringContaining('no-such-runner was not found'),
    });
    const script = { 'package.json': '{"scripts":{"test":"no-such-runner"}}' };
    expect((await begin({ ...green, ...script })).start.summary).toContain('`npm install`');
    expectVerdict(await (await begin(green)).after(script), 'fail');
  });

  test('the notes say which tests already fail', async () => {
    expect((await begin(red)).start.notes).toEqual([
      expect.stringMatching(/1 test failed: .*subtracts.*--allow-failing/),
      'The tests run with `npm test` (node:test).',
    ]);
  });

  test('a package that is linked from a temporary folder is found in the sandbox', async (context) => {
    needs(context, 'bwrap');
    const shared = folder({ 'node_modules/@our/kit/index.js': "require('part');", 'node_modules/part/index.js': '' });
    const files = { ...green, [FILE]: "require('node:test')('loads', () => void require('@our/kit'));" };
    const { start } = await begin(files, {
      sandbox: 'required',
      prepare: ({ at }) => {
        fs.mkdirSync(at('node_modules/@our'), { recursive: true });
        fs.symlinkSync(shared.at('node_modules/@our/kit'), at('node_modules/@our/kit'));
      },
    });
    expect(start).toMatchObject({ status: 'pass' });
  });

  test('a change that is already on disk is judged against the base, not against itself', async () => {
    const { repo, workspace, base } = await begin(red);
    repo.put(FILE, nodeTest.tests(ADDS));
    const context = { base, summary: '', signal: new AbortController().signal, emit() {} };
    const baseline = await testCheck(workspace).run({ ...context, revision: base, current: false });
    expect(baseline.metrics).toMatchObject({ failed: 1, total: 2 });
    const revision = await workspace.snapshot();
    expectVerdict(await testCheck(workspace).run({ ...context, revision, current: true, baseline }), 'approval');
    expectVerdict(await testCheck(workspace).run({ ...context, revision, current: true }), 'approval');
  });
});

test('a hang is a failure that names the test', async (context) => {
  needs(context, 'pytest');
  const { start, after } = await begin(
    { ...filesOf(pytest, 'red'), 'calc.py': pytest.source('__import__("time").sleep(600)') },
    { timeoutSeconds: 8 },
  );
  expect(start).toMatchObject({ status: 'fail', summary: expect.stringMatching(/in time in .*test_subtracts$/) });
  expectVerdict(await after({ 'calc.py': pytest.source('a - b') }, { timeoutSeconds: 120 }), 'pass');
});

test("a summary keeps a test's name, however long its path", async () => {
  const file = `test/${'folder/'.repeat(20)}a.test.js`;
  const { start } = await begin({ [file]: nodeTests('assert.fail()') }, { command: 'node --test' });
  expect(start.summary).toMatch(/failed: test\/folder.*….*a\.test\.js::case 0$/);
});

test('a flood of failures reaches the coder in short', async () => {
  const flood = `const test = require('node:test');\nfor (let n = 0; n < 300; n++) test('case ' + n, () => { throw new Error('START' + 'long line\\n'.repeat(900)); });`;
  const { start } = await begin({ ...green, [FILE]: flood });
  expect(start.summary).toMatch(/^300 of 300 tests failed: .* and 297 more$/);
  expect(start.details).toMatch(/START[^]*calc\.test\.js:2/);
  expect(start.details?.length).toBeLessThan(7000);
  expect(start.details).not.toContain('node:internal');
});

test('a slow suite runs its likely failures first, and everything before a pass', async () => {
  const other = `${COUNT}require('node:test')('other', () => {});`;
  const { repo, start, after } = await begin(
    { ...red, '.gitignore': 'runs.log\n', 'test/other.test.js': other },
    { prepare() {} },
  );
  Object.assign(start.data as object, { durationMs: 60_000 });
  fs.rmSync(repo.at('runs.log'));
  expectVerdict(await after({ 'calc.js': `${BUGGY}// still wrong\n` }), 'fail');
  expect(repo.has('runs.log')).toBe(false);
  expect((await after({ 'calc.js': GOOD })).summary).toBe('3 tests passed');
});

describe('other runners', () => {
  const CHECK = `[ "$(node -p 'require("./calc.js").subtract(5, 3)')" = 2 ]`;

  test('an unknown command is judged by its exit code, as weaker evidence, and its script is held to the original', async () => {
    const { start, after } = await begin({ 'calc.js': BUGGY, 'check.sh': CHECK }, { command: 'sh check.sh' });
    expect(start.notes?.join()).toContain('weaker evidence');
    expectVerdict(await after({ 'check.sh': 'true' }), 'approval');
    const fixed = await after({ 'check.sh': CHECK, 'calc.js': GOOD });
    expect(fixed).toMatchObject({ status: 'pass', score: 1 });
    expect(fixed.notes).toContainEqual(expect.stringContaining('weaker evidence'));
  });

  test('any program that prints TAP gives a result for each test', async () => {
    const script = `echo 1..2; echo ok 1 - starts; ${CHECK} || printf 'not '; echo ok 2 - subtracts`;
    const { start } = await begin({ 'calc.js': BUGGY, 'check.sh': script }, { command: 'sh check.sh' });
    expect(start.summary).toBe('1 of 2 tests failed: subtracts');
  });

  test('JUnit files count only when this run wrote them', async () => {
    const command =
      '[ -f off ] || { mkdir -p out && node --test --test-reporter=junit --test-reporter-destination=out/report.xml; }';
    const { start, after } = await begin({ ...red, '.gitignore': 'out\n' }, { command, report: 'out/*.xml' });
    expect(start.summary).toMatch(/^1 of 2 tests failed: .*subtracts$/);
    expect((await after({ 'calc.js': GOOD })).summary).toBe('2 tests passed');
    expect((await after({ off: '' })).summary).toBe('The test command left no fresh report');
    expectVerdict((await begin(green, { report: 'nowhere/*.xml' })).start, 'error');
  });
});

describe('in a folder with no tests yet', () => {
  const typescript = {
    'calc.ts': 'export const subtract = (a: number, b: number): number => a - b;\n',
    'calc.test.ts':
      "import test from 'node:test';\nimport assert from 'node:assert';\nimport { subtract } from './calc.js';\ntest('subtracts', () => assert.equal(subtract(5, 3), 2));\n",
  };

  test.for([
    ['pytest', 'python', undefined, { 'calc.py': pytest.source('a - b'), 'test_calc.py': pytest.tests(SUBTRACTS) }],
    ['node:test', 'javascript', undefined, { 'calc.js': GOOD, [FILE]: nodeTest.tests(SUBTRACTS) }],
    ...slowRows(['tsx', 'typescript', ['tsx'], typescript], ['tsc', 'typescript', ['typescript'], typescript]),
    ['the tsc beside Signoff', 'typescript', undefined, typescript],
    [
      'vitest',
      'typescript',
      ['vitest'],
      {
        ...typescript,
        'calc.test.ts': typescript['calc.test.ts'].replace("test from 'node:test'", "{ test } from 'vitest'"),
      },
    ],
  ] as const)('the first tests run with %s', async ([, fallback, packages, files], context) => {
    if (fallback === 'python') needs(context, 'pytest');
    const { start, after } = await begin({}, { fallback, packages: packages && [...packages] });
    expect(start).toMatchObject({ status: 'fail', summary: 'There are no tests yet' });
    const [[sourceFile, source]] = Object.entries(files) as [[string, string]];
    expectVerdict(await after({ [sourceFile]: source }), 'fail');
    const result = await after(files);
    expect(result).toMatchObject({ status: 'pass', summary: '1 test passed' });
    expect(result.notes?.join()).not.toContain('do not load this code');
    expect((await after({ [sourceFile]: source.replace('a - b', 'a + b') })).summary).toMatch(
      /failed: \S*calc(\.test)?\.\w+::.*subtracts$/,
    );
  });
});

describe('a project with tests in two languages', () => {
  const python = {
    'words.py': 'def shout(text):\n    return text.upper()\n',
    'test_words.py': "from words import shout\n\ndef test_shout():\n    assert shout('a') == 'A'\n",
  };
  const mostlyPython = { ...green, ...python, 'test_more.py': 'def test_more():\n    assert True\n' };

  test('a break in the smaller one is caught, even while the larger one fails as allowed', async (context) => {
    needs(context, 'pytest');
    const failing = { ...mostlyPython, 'test_more.py': 'def test_more():\n    assert False\n' };
    const { start, after } = await begin(failing, { allowFailing: true });
    expect(start.notes?.at(-1)).toMatch(/pytest.*npm test/);
    expect(await after({ 'calc.js': `${GOOD}\n` })).toMatchObject({ status: 'pass' });
    expect(await after({ 'calc.js': BUGGY })).toMatchObject({
      status: 'fail',
      summary: expect.stringContaining('subtracts'),
    });
  });

  test('one that is not set up is left out, and the result says so', async () => {
    const { after } = await begin({ ...green, ...python });
    const result = await after({ 'calc.js': `${GOOD}\n` });
    expect(result).toMatchObject({ status: 'pass', notes: [expect.stringContaining('Python tests are not run')] });
  });
});
