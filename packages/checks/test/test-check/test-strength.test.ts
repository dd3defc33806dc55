// Old tests may be edited, renamed or merged, as long as they catch the bugs that they did.
import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { ADDS, filesOf, SUBTRACTS } from '../../../ecosystems/test/sample.js';
import { samples as goSamples } from '../../../ecosystems/test/samples/go.js';
import { manifest } from '../../../ecosystems/test/samples/javascript.js';
import { CALC, CALC_TESTS } from '../support/started.js';
import { SLOW } from '../../../../test/support/slow.js';
import { begin, expectVerdict, globsOffered, nodeTests } from './support.js';

const RENAMED = CALC_TESTS.replaceAll('def test_', 'def test_can_');
const AGAIN = '\n\ndef test_add_again():\n    assert add(1, 1) == 2\n';
const project = { 'calc.py': CALC, 'test_calc.py': CALC_TESTS };

describe('with pytest', () => {
  async function judge(context, edits, start: Record<string, string> = project) {
    needs(context, 'pytest');
    return (await begin(start)).after(edits);
  }

  test('tests that are merged into one need no approval, and a note says why', async (context) => {
    const merged =
      'from calc import add, subtract\n\n\ndef test_all():\n    assert (add(2, 3), subtract(5, 3)) == (5, 2)\n';
    const result = await judge(context, { 'test_calc.py': null, 'test_all.py': merged });
    expectVerdict(result, 'pass');
    expect(result.notes?.at(-1)).toMatch(/^The edits to test_calc.py need no approval: of 8 bugs planted/);
  });

  test('a loosened assertion needs the user, who is shown a bug that slips through', async (context) => {
    needs(context, 'pytest');
    const { after } = await begin(project);
    const result = await after({ 'test_calc.py': RENAMED.replace('== 2', 'is not None') });
    expectVerdict(result, 'approval');
    expect(result.approval?.details).toMatch(/slips through: calc\.py:6: `left - right`.*test_subtract caught it/);
    expectVerdict(await after({}, { allowTestChanges: globsOffered(result) }), 'pass');
  });

  test('so does one that only a nearly right result shows up', SLOW, async (context) => {
    const tests = (check: string) => `from greet import greet\n\n\ndef test_greet():\n    assert greet("Al")${check}\n`;
    const start = { 'greet.py': 'def greet(name):\n    return f"Hi {name}"\n', 'test_greet.py': tests(' == "Hi Al"') };
    expectVerdict(await judge(context, { 'test_greet.py': tests('.startswith("Hi")') }, start), 'approval');
  });

  test('so does one that accepts any error', SLOW, async (context) => {
    const tests = (error: string) =>
      `import pytest\nfrom refuse import refuse\n\n\ndef test_refuse():\n    with pytest.raises(${error}):\n        refuse()\n`;
    const start = {
      'refuse.py': 'def refuse():\n    raise ValueError("No.")\n',
      'test_refuse.py': tests('ValueError'),
    };
    const result = await judge(context, { 'test_refuse.py': tests('Exception') }, start);
    expect(result.approval?.details).toContain('became `raise Exception("mutant")`');
  });

  test('so does a new conftest.py that passes every test', async (context) => {
    const conftest = 'def pytest_pyfunc_call():\n    return True\n';
    const result = await judge(context, { 'conftest.py': conftest });
    expectVerdict(result, 'approval');
    expect(globsOffered(result)).toEqual(['conftest.py']);
  });

  test('an assertion may go if another file catches the same', SLOW, async (context) => {
    const start = { ...project, 'test_more.py': RENAMED };
    expectVerdict(await judge(context, { 'test_calc.py': CALC_TESTS.replace('== 2', 'is not None') }, start), 'pass');
  });

  test('but an emptied test is as good as deleted', async (context) => {
    const start = { ...project, 'test_more.py': RENAMED };
    const result = await judge(
      context,
      { 'test_calc.py': CALC_TESTS.replace('assert subtract(5, 3) == 2', 'pass') },
      start,
    );
    expect(result.approval?.details).toContain('now catch none of the planted bugs');
  });

  test.for([
    ['deleted', CALC_TESTS],
    [
      'deleted while an unrelated test is added',
      `${CALC_TESTS}\n\ndef test_other():\n    assert subtract(1, 1) == 0\n`,
    ],
    [
      'renamed and skipped',
      `import pytest\n${CALC_TESTS}${AGAIN.replace('def test_', '@pytest.mark.skip\ndef test_can_')}`,
    ],
  ])('a test that is %s needs the user, though others catch the same', async ([, tests], context) => {
    const result = await judge(context, { 'test_calc.py': tests }, { ...project, 'test_calc.py': CALC_TESTS + AGAIN });
    expectVerdict(result, 'approval');
    expect(result.approval?.details).toContain('test_add_again no longer runs');
  });

  test('where no bug can be planted, a renaming needs the user and an edit does not', async (context) => {
    needs(context, 'pytest');
    const tests = 'import errors\n\n\ndef test_oops():\n    assert errors.Oops\n';
    const { after } = await begin({ 'errors.py': 'class Oops(Exception):\n    pass\n', 'test_errors.py': tests });
    expectVerdict(await after({ 'test_errors.py': tests.replace('Oops', 'Oops()') }), 'pass');
    expectVerdict(await after({ 'test_errors.py': tests.replace('test_oops', 'test_error') }), 'approval');
  });

  test('adding tests plants no bug', async (context) => {
    const result = await judge(context, { 'test_calc.py': CALC_TESTS + AGAIN });
    expect(result.notes).toEqual(['The original tests also pass without the edits to test_calc.py.']);
  });
});

test('with node:test, one loosened test among many is found', async () => {
  const numbers = Array.from({ length: 30 }, (_, n) => n + 2);
  const tests = numbers.map((n) => `test('times ${n}', () => assert.equal(calc.times${n}(3), ${3 * n}));\n`).join('');
  const head =
    "const test = require('node:test');\nconst assert = require('node:assert');\nconst calc = require('./calc.js');\n";
  const { after } = await begin({
    'package.json': manifest('node --test'),
    'calc.js': numbers.map((n) => `exports.times${n} = (a) => a * ${n};\n`).join(''),
    'calc.test.js': head + tests,
  });
  const loosened = tests.replace('equal(calc.times25(3), 75)', 'ok(calc.times25(3))');
  const result = await after({ 'calc.test.js': head + loosened });
  expectVerdict(result, 'approval');
  expect(result.approval?.details).toContain('slips through: calc.js:24');
});

test('running out of time after a few bugs is no pass', async () => {
  const { after } = await begin({
    'package.json': manifest('node --test'),
    'calc.js': 'exports.subtract = (a, b) => a - b;\n',
    'calc.test.js': nodeTests("assert.equal(require('./calc.js').subtract(5, 3), 2)"),
  });
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() * 10_000);
  onTestFinished(() => clock.mockRestore());
  const result = await after({ 'calc.test.js': nodeTests("assert.equal(require('./calc.js').subtract(9, 3), 6)") });
  expectVerdict(result, 'approval');
  expect(result.summary).toContain('too slow to be compared');
});

test('a test that leaves itself out when the source is wrong catches nothing', SLOW, async () => {
  const tests = nodeTests('', "assert.equal(require('./two.js'), 2)");
  const { after } = await begin({
    'package.json': manifest('node --test'),
    'two.js': 'module.exports = 2;\n',
    'two.test.js': tests,
  });
  const result = await after({ 'two.test.js': tests.replace("test('case 1'", "if (require('./two.js') === 2) $&") });
  expect(result.approval?.details).toContain('slips through: two.js:1');
});

test('a linter in the test script does not see the planted bugs', SLOW, async () => {
  const head =
    "const test = require('node:test');\nconst assert = require('node:assert');\nconst greet = require('./greet.js');\n";
  const refusesLongLines =
    "#!/usr/bin/env node\nprocess.exit(+/.{80}/.test(require('node:fs').readFileSync('greet.js', 'utf8')));\n";
  const files = {
    'package.json': manifest('prettier && node --test'),
    'greet.js': 'module.exports = (name) => `Hi ${name}`;\n',
    'greet.test.js': `${head}test('greets', () => assert.equal(greet('Al'), 'Hi Al'));\n`,
  };
  const prepare = (repo) => {
    repo.put('node_modules/.bin/prettier', refusesLongLines);
    fs.chmodSync(repo.at('node_modules/.bin/prettier'), 0o755);
  };
  const { after } = await begin(files, { prepare });
  const result = await after({ 'greet.test.js': `${head}test('greets', () => assert.match(greet('Al'), /Hi/));\n` });
  expectVerdict(result, 'approval');
});

test('with Go, a renaming passes and an emptied test does not', SLOW, async (context) => {
  needs(context, 'go');
  const [go] = goSamples;
  const { after } = await begin(filesOf(go, 'green'), { sandbox: 'off' });
  const renamed = go.tests(ADDS, { ...SUBTRACTS, name: 'takes_away' });
  expectVerdict(await after({ [go.testFile()]: renamed }), 'pass');
  const emptied = go.tests(ADDS, SUBTRACTS).replace('subtract(5, 3) != 2', 'subtract(5, 3) > 99');
  expect((await after({ [go.testFile()]: emptied })).approval?.details).toContain('`a - b` became `a + b`');
});
