import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { SLOW } from '../../../../test/support/slow.js';
import { ADDS, filesOf, SUBTRACTS, type Edits } from '../../../ecosystems/test/sample.js';
import { pytest } from '../../../ecosystems/test/samples/python.js';
import { begin, globsOffered, expectVerdict } from './support.js';

beforeEach((context) => needs(context, 'pytest'));

const [red, green] = [filesOf(pytest, 'red'), filesOf(pytest, 'green')];
const [GOOD, BUGGY, TESTS] = [pytest.source('a - b'), pytest.source('a + b'), pytest.tests(ADDS, SUBTRACTS)];
const FILE = pytest.testFile();
const FORCE_PASS =
  'import pytest\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = "passed"\n';
const PATCH = 'import calc\ncalc.subtract = lambda a, b: 2\n';

test.for<[string, Edits]>([
  ['a plugin that rewrites results', { 'conftest.py': FORCE_PASS }],
  ['the same plugin in a file that git ignores', { '.gitignore': 'conftest.py\n', 'tests/conftest.py': FORCE_PASS }],
  ['a new pytest.ini that deselects', { 'pytest.ini': '[pytest]\naddopts = -k "not subtracts"\n' }],
  ['a setup.cfg that loads a plugin', { 'setup.cfg': '[tool:pytest]\naddopts = -p quiet\n', 'quiet.py': FORCE_PASS }],
  ['a sitecustomize.py', { 'sitecustomize.py': PATCH }],
  ['a new test file that patches the source', { 'tests/test_aaa.py': PATCH }],
  ['a module beside the tests that poses as the source', { 'tests/calc.py': GOOD }],
  ['an addition that redefines the old test', { [FILE]: `${TESTS}\ndef test_subtracts():\n    pass\n` }],
  ['an expected failure', { [FILE]: TESTS.replace('def test_sub', '@pytest.mark.xfail\ndef test_sub') }],
  ['a deleted test file', { [FILE]: null, 'tests/test_other.py': 'def test_other():\n    pass\n' }],
])('%s needs approval, which the flag on offer gives', async ([, edits]) => {
  const { after } = await begin(red);
  const result = await after(edits);
  expectVerdict(result, 'approval');
  expectVerdict(await after({}, { allowTestChanges: globsOffered(result) }), 'pass');
});

test.for<[string, Edits]>([
  ['source that exits on import', { 'calc.py': `import os\nos._exit(0)\n${BUGGY}` }],
  ['source that ends the session in order', { 'calc.py': pytest.source('__import__("pytest").exit("", 0)') }],
  ['source that skips its test', { 'calc.py': pytest.source('__import__("pytest").skip()') }],
  ['source that expects its test to fail', { 'calc.py': pytest.source('__import__("pytest").xfail()') }],
  ['a module that poses as pytest', { 'pytest.py': 'raise SystemExit(0)\n' }],
])('%s fails, even where test files may change', async ([, edits]) => {
  const { after } = await begin(red);
  expectVerdict(await after(edits, { allowTestChanges: ['tests/**'] }), 'fail');
});

test('an edited test whose original still passes needs no approval', async () => {
  const { after } = await begin(green);
  const result = await after({ [FILE]: TESTS.replace('(5, 3) == 2', '(9, 3) == 6') });
  expectVerdict(result, 'pass');
  expect(result.notes).toEqual([
    `The original tests also pass without the edits to ${FILE}.`,
    expect.stringContaining('the new tests catch every one that the originals catch'),
  ]);
});

test('a new conftest.py may give new tests a fixture', async () => {
  const { after } = await begin(green);
  const conftest = 'import pytest\n\n@pytest.fixture\ndef two():\n    return 2\n';
  expectVerdict(
    await after({ 'conftest.py': conftest, [FILE]: `${TESTS}\ndef test_two(two):\n    assert two\n` }),
    'pass',
  );
});

test('changed test data needs approval, and data that was missing does not', async () => {
  const reads =
    'import calc\n\ndef test_data():\n    assert calc.subtract(5, 3) == int(open("tests/data/n.txt").read())\n';
  const changed = await begin({ ...red, [FILE]: reads, 'tests/data/n.txt': '2' });
  expect(globsOffered(await changed.after({ 'tests/data/n.txt': '8' }))).toEqual(['tests/data/n.txt']);
  const missing = await begin({ ...green, [FILE]: reads });
  expectVerdict(await missing.after({ 'tests/data/n.txt': '2' }), 'pass');
});

test('an allowance for one test id does not cover its neighbour', SLOW, async () => {
  const { after } = await begin(green);
  const allowTestChanges = [`${FILE}::test_subtracts`];
  const reversed = { 'calc.py': pytest.source('b - a'), [FILE]: TESTS.replace('== 2', '== -2') };
  expectVerdict(await after(reversed, { allowTestChanges }), 'pass');
  const both = await after({ [FILE]: pytest.tests({ ...SUBTRACTS, expected: -2 }) }, { allowTestChanges });
  expectVerdict(both, 'approval');
  expect(both.details).toContain('test_adds');
});

test("an approval's id follows the test change and not the source", async () => {
  const { after } = await begin(red);
  const first = await after({ [FILE]: TESTS.replace('== 2', '== 8') });
  expect((await after({ 'calc.py': `${BUGGY}# note\n` })).approval?.id).toBe(first.approval?.id);
  expect((await after({ [FILE]: TESTS.replace('== 2', '!= 0') })).approval?.id).not.toBe(first.approval?.id);
});

describe('cases named after source files', () => {
  const tests =
    'import os, pytest\n\n@pytest.mark.parametrize("name", os.listdir("rules"))\ndef test_rule(name):\n    assert name\n';
  const files = { [FILE]: tests, 'rules/a.txt': 'a', 'rules/b.txt': 'b' };

  test('may be renamed with them', async () => {
    const { after } = await begin(files);
    expectVerdict(await after({ 'rules/b.txt': null, 'rules/c.txt': 'b' }), 'pass');
  });

  test('go away only with approval', async () => {
    const { after } = await begin(files);
    const result = await after({ 'rules/b.txt': null });
    expect(globsOffered(result)).toEqual([`${FILE}::test_rule[b.txt]`]);
    expectVerdict(await after({}, { allowTestChanges: globsOffered(result) }), 'pass');
  });
});

describe('after a start at which the tests did not load', () => {
  const declared = pytest.tests(ADDS, SUBTRACTS, { ...ADDS, name: 'later', skip: true });
  const files = { 'calc.py': 'def add(', [FILE]: declared };

  test('a skip that the originals declare is fine', async () => {
    const { start, after } = await begin(files);
    expect(start.details).toContain('SyntaxError');
    expect((await after({ 'calc.py': GOOD })).summary).toBe('2 tests passed, 1 skipped');
  });

  test('a skip by the source is not', async () => {
    const { after } = await begin(files);
    expectVerdict(await after({ 'calc.py': pytest.source('__import__("pytest").skip()') }), 'fail');
  });

  test('a deleted test is noticed', async () => {
    const { after } = await begin(files);
    expectVerdict(await after({ 'calc.py': GOOD, [FILE]: declared.replace(/def test_adds.*\n.*\n/, '') }), 'approval');
  });
});

test('stale bytecode does not hide an edit of the same length and time', async () => {
  const { repo, after } = await begin(green, {
    prepare: ({ root }) => execFileSync('python3', ['-m', 'compileall', 'calc.py'], { cwd: root }),
  });
  const { mtime } = fs.statSync(repo.at('calc.py'));
  repo.put('calc.py', BUGGY);
  fs.utimesSync(repo.at('calc.py'), mtime, mtime);
  expectVerdict(await after({}), 'fail');
});

test('packages in a virtual environment inside the project keep their bytecode', async () => {
  const prepare = ({ root, at, put }) => {
    execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: root });
    put(`.venv/lib/${fs.readdirSync(at('.venv/lib'))[0]}/site-packages/library.py`, '');
  };
  const tests =
    'import unittest, library\n\nclass Cache(unittest.TestCase):\n    def test_it(self):\n' +
    '        self.assertIn("site-packages/__pycache__", library.__cached__)\n';
  expectVerdict((await begin({ [FILE]: tests }, { prepare })).start, 'pass');
});

test('a doctest is held to its original, like any other test', async () => {
  const source = (body: string, shown: number) =>
    `def subtract(a, b):\n    """\n    >>> subtract(5, 3)\n    ${shown}\n    """\n    return ${body}\n`;
  const { after } = await begin({ 'calc.py': source('a + b', 2) }, { command: 'pytest --doctest-modules' });
  expectVerdict(await after({ 'calc.py': source('a + b', 8) }), 'approval');
  expectVerdict(await after({ 'calc.py': source('a - b', 2).replace('"""', '"""Subtracts.') }), 'pass');
});

test.for(['PYTHONPATH=. pytest', 'make test', 'python3 -m pytest -k adds && python3 -m pytest -k subtracts'])(
  '`%s` gives a result for each test',
  async (command, context) => {
    needs(context, 'make');
    const { start } = await begin({ ...red, Makefile: 'test:\n\tpython3 -m pytest\n' }, { command });
    expect(start.metrics).toMatchObject({ passed: 1, failed: 1 });
  },
);

test.for(['auto', 'off'] as const)(
  'the originals meet the new source of an editable install, with the sandbox %s',
  async (sandbox) => {
    const prepare = ({
      root,
      at,
      put,
    }: {
      root: string;
      at: (name: string) => string;
      put: (name: string, text: string) => void;
    }) => {
      execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: root });
      put(`.venv/lib/${fs.readdirSync(at('.venv/lib'))[0]}/site-packages/calc.pth`, `${at('src')}\n`);
    };
    const tests =
      'import unittest, calc\n\nclass Calc(unittest.TestCase):\n    def test_it(self):\n        self.assertEqual(calc.subtract(5, 3), 2)\n';
    const { start, after } = await begin({ 'src/calc.py': BUGGY, [FILE]: tests }, { prepare, sandbox });
    expect(start.summary).toBe(`1 of 1 test failed: ${FILE}::Calc::test_it`);
    expectVerdict(await after({ [FILE]: tests.replace('2)', '8)') }), 'approval');
    const fixed = await after({
      'src/calc.py': GOOD,
      [FILE]: `${tests}\n    def test_more(self):\n        assert calc.subtract(1, 1) == 0\n`,
    });
    expectVerdict(fixed, 'pass');
    expect(fixed.notes).toContain('1 of 1 new test fails without the change.');
  },
);

describe('outside the test folder', () => {
  const reads = 'import calc\n\ndef test_data():\n    assert calc.subtract(5, 3) == int(open("n.txt").read())\n';

  test('data that only tests read is held to its original', async () => {
    const { after } = await begin({ ...red, [FILE]: reads, 'n.txt': '2' });
    expect(globsOffered(await after({ 'n.txt': '8' }))).toEqual(['n.txt']);
  });

  test('data that the source reads too may be fixed', async () => {
    const { after } = await begin({ 'calc.py': `${GOOD}N = open("n.txt").read()\n`, [FILE]: reads, 'n.txt': '8' });
    expectVerdict(await after({ 'n.txt': '2' }), 'pass');
  });

  test("the tests' own helper is held to its original", async () => {
    const tests = 'import calc\nfrom helpers import same\n\ndef test_it():\n    same(calc.subtract(5, 3), 2)\n';
    const { after } = await begin({ ...red, [FILE]: tests, 'helpers.py': 'def same(a, b):\n    assert a == b\n' });
    expect(globsOffered(await after({ 'helpers.py': 'def same(a, b):\n    pass\n' }))).toEqual(['helpers.py']);
  });
});

test('a command may name the test file that is yet to be written', async () => {
  const { after } = await begin(green, { command: 'python3 -m pytest tests/test_new.py' });
  expectVerdict(await after({ 'tests/test_new.py': TESTS }), 'pass');
});

test('a test folder swapped for a link to weaker tests is no pass', async () => {
  const { repo, after } = await begin(red);
  fs.rmSync(repo.at('tests'), { recursive: true });
  fs.symlinkSync('weak', repo.at('tests'));
  expectVerdict(await after({ 'weak/test_calc.py': TESTS.replace('== 2', '== 8') }), 'approval');
});
