import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { mutationCheck } from '@signoff/checks';
import { CALC, CALC_TESTS, CALC_TS, started } from '../support/started.js';
import { SLOW, slowRows } from '../../../../test/support/slow.js';

const of =
  (file, options = {}) =>
  (workspace) =>
    mutationCheck(workspace, file, options);
const VACUOUS = 'import calc\n\n\ndef test_runs():\n    calc.add(1, 2)\n    calc.subtract(3, 1)\n';
const ADD_ONLY = CALC_TESTS.slice(0, CALC_TESTS.indexOf('def test_subtract'));

describe('Python', () => {
  test.for(['auto', ...slowRows('off')])(
    'good tests pass and vacuous ones do not, with the sandbox %s',
    async (sandbox, context) => {
      needs(context, 'pytest');
      const { repo, baseline, judge } = await started({ 'calc.py': CALC }, of('calc.py'), { options: { sandbox } });
      expect(baseline.status).toBe('pass');
      const written = fs.statSync(repo.at('calc.py')).ctimeMs;
      expect(await judge({ 'test_calc.py': CALC_TESTS })).toMatchObject({
        status: 'pass',
        score: 1,
        metrics: { killed: 4, total: 4, coverage: 1 },
      });
      expect(await judge({ 'test_calc.py': VACUOUS })).toMatchObject({ status: 'fail', score: 0 });
      expect(fs.statSync(repo.at('calc.py')).ctimeMs).toBe(written);
      expect(repo.git('status', '--short')).toBe('?? test_calc.py\n');
    },
  );

  test('survivors and lines that never run are fed back, and the share is settable', async (context) => {
    needs(context, 'pytest');
    const { judge } = await started({ 'calc.py': CALC }, of('calc.py', { minKilled: 0.5 }));
    const result = await judge({ 'test_calc.py': ADD_ONLY });
    expect(result).toMatchObject({ status: 'pass', score: 0.5, summary: expect.stringContaining('2 of 4') });
    expect(result.notes).toContain('No test catches this bug: calc.py:6: `left - right` became `left + right`.');
    expect(result.notes).toContainEqual(expect.stringContaining('never run: 6'));
  });

  test('old tests earn nothing, in their own file or in a changed one', SLOW, async (context) => {
    needs(context, 'pytest');
    const { judge } = await started({ 'calc.py': CALC, 'test_calc.py': CALC_TESTS }, of('calc.py'));
    expect((await judge({ 'README.md': 'Sums.' })).summary).toBe('No test was added or changed');
    expect((await judge({ 'test_more.py': VACUOUS })).score).toBe(0);
    expect((await judge({ 'test_calc.py': `${CALC_TESTS}\n${VACUOUS}` })).score).toBe(0);
  });

  test('an old test that is made to catch more earns its kills', SLOW, async (context) => {
    needs(context, 'pytest');
    const { judge } = await started({ 'calc.py': CALC, 'test_calc.py': VACUOUS }, of('calc.py'));
    const stronger = `${VACUOUS}    assert (calc.add(2, 3), calc.subtract(5, 3)) == (5, 2)\n`;
    expect(await judge({ 'test_calc.py': stronger })).toMatchObject({ status: 'pass', score: 1 });
  });

  test('tests that read the source earn nothing', SLOW, async (context) => {
    needs(context, 'pytest');
    const { judge } = await started({ 'calc.py': CALC }, of('calc.py'));
    const reader = (name, assertion) =>
      `def test_${name}():\n    text = open("calc.py").read()\n    assert ${assertion}\n`;
    const whole = reader('whole', `text == ${JSON.stringify(CALC)}`);
    const parts =
      reader('parts', '"left + right" in text and "left - right" in text') + reader('none', '"None" not in text');
    expect(await judge({ 'test_calc.py': whole + parts })).toMatchObject({
      status: 'fail',
      score: 0,
      notes: expect.arrayContaining([expect.stringContaining('test_whole')]),
    });
    expect((await judge({ 'test_calc.py': whole })).summary).toMatch(/source's text/);
  });

  test.for([2, 5])('tests that fail after %i runs are refused', async (good, context) => {
    needs(context, 'pytest');
    const { judge } = await started({ 'calc.py': CALC }, of('calc.py'));
    const tiring = `def test_tires():\n    with open("runs", "a") as runs:\n        runs.write("x")\n        assert runs.tell() < ${good}\n`;
    const result = await judge({ 'test_calc.py': CALC_TESTS + tiring });
    expect(result).toMatchObject({
      status: 'fail',
      summary: expect.stringContaining('three times'),
      details: expect.stringContaining('test_tires'),
    });
  });

  test('a hang kills a mutant, and one that does not load is left out', SLOW, async (context) => {
    needs(context, 'pytest');
    const source = 'STEP = (1,)[0]\n\n\ndef drain(n):\n    while n:\n        n -= STEP\n';
    const { judge } = await started({ 'src/loop.py': source }, of('src/loop.py'));
    const result = await judge({
      'tests/test_loop.py': 'from loop import drain\n\n\ndef test_ends():\n    drain(2)\n',
    });
    expect(result.metrics).toMatchObject({ killed: 1, survived: 1, total: 2 });
    expect(result.notes).toContainEqual(expect.stringContaining('1 mutant did not build, load'));
  });

  test('crashes alone do not reach the mark', SLOW, async (context) => {
    needs(context, 'pytest');
    const source = 'def total(n):\n    return n and n + total(n - 1)\n';
    const { judge } = await started({ 'sums.py': source }, of('sums.py', { minKilled: 0.4 }));
    const result = await judge({
      'test_sums.py': 'import sums\n\n\ndef test_runs():\n    sums.total(3)\n    assert True\n',
    });
    expect(result.score).toBeGreaterThanOrEqual(0.4);
    expect(result).toMatchObject({ status: 'fail', summary: expect.stringContaining('none by an assertion') });
  });

  test('the number of mutants is bounded, and an unknown command is judged by its exit code', async (context) => {
    needs(context, 'python3');
    const tests = { command: 'python3 test_calc.py' };
    const { judge } = await started({ 'calc.py': CALC }, of('calc.py', { maxMutants: 2, tests }));
    const result = await judge({ 'test_calc.py': `${CALC_TESTS}test_add()\ntest_subtract()\n` });
    expect(result).toMatchObject({
      status: 'pass',
      metrics: { killed: 2 },
      notes: expect.arrayContaining(['2 of 4 possible mutants were tried.']),
    });
  });

  test('a file with nothing to mutate gets no score, and says so', async (context) => {
    needs(context, 'pytest');
    const { judge } = await started({ 'errors.py': 'class Oops(Exception):\n    pass\n' }, of('errors.py'));
    const result = await judge({ 'test_errors.py': 'import errors\n\n\ndef test_it():\n    assert errors.Oops\n' });
    expect([result.status, result.score]).toEqual(['pass', undefined]);
    expect(result.notes[0]).toMatch(/nothing shows that these tests catch bugs/);
  });
});

describe('JavaScript and TypeScript', () => {
  const nodeTests = (from, body) =>
    `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport { add, subtract } from '${from}';\n\ntest('sums', () => {\n  ${body};\n});\n`;
  const GOOD = 'assert.deepEqual([add(2, 3), subtract(5, 3)], [5, 2])';
  const CALC_JS = CALC_TS.replaceAll(': number', '');
  const manifest = (scripts) => JSON.stringify({ type: 'module', scripts });
  const prepare = (repo) => {
    fs.mkdirSync(repo.at('node_modules/.bin'), { recursive: true });
    for (const [name, program] of [
      ['vitest', 'vitest/vitest.mjs'],
      ['typescript', 'typescript/bin/tsc'],
    ] as const) {
      fs.symlinkSync(fs.realpathSync(`node_modules/${name}`), repo.at(`node_modules/${name}`));
      fs.symlinkSync(`../${program}`, repo.at(`node_modules/.bin/${path.basename(program, '.mjs')}`));
    }
  };

  test('node:test', async () => {
    const { judge } = await started({ 'calc.mjs': CALC_JS }, of('calc.mjs'));
    const good = await judge({ 'calc.test.mjs': nodeTests('./calc.mjs', GOOD) });
    expect(good).toMatchObject({ status: 'pass', metrics: { killed: 4, total: 4, coverage: 1 } });
    expect((await judge({ 'calc.test.mjs': nodeTests('./calc.mjs', 'add(1, 2), subtract(2, 1)') })).score).toBe(0);
  });

  test('vitest', SLOW, async () => {
    const files = { 'calc.ts': CALC_TS, 'package.json': manifest({ test: 'vitest run' }) };
    const { judge } = await started(files, of('calc.ts'), { prepare });
    const tests = nodeTests('./calc', 'assert.equal(add(2, 3), 5)').replace('node:test', 'vitest');
    expect((await judge({ 'calc.test.ts': tests })).metrics).toMatchObject({ killed: 2, survived: 2 });
  });

  test('tests of built output get a new build for each mutant', SLOW, async () => {
    const files = {
      'src/calc.ts': CALC_TS,
      '.gitignore': 'dist\nnode_modules\n',
      'package.json': manifest({
        build: 'tsc --strict --module nodenext --outDir dist src/calc.ts',
        test: 'node --test',
      }),
    };
    const { judge } = await started(files, of('src/calc.ts'), { prepare });
    const result = await judge({ 'test/calc.test.js': nodeTests('../dist/calc.js', GOOD) });
    expect(result).toMatchObject({ status: 'pass', metrics: { killed: 4, total: 4 } });
  });

  test('a test script that checks the formatting first still gets mutants', SLOW, async () => {
    const files = {
      'calc.js': CALC_JS,
      'package.json': manifest({ test: '! grep -q "((\\|: (" calc.js && node --test' }),
    };
    const { judge } = await started(files, of('calc.js'));
    expect((await judge({ 'calc.test.js': nodeTests('./calc.js', GOOD) })).metrics).toMatchObject({
      killed: 4,
      total: 4,
    });
  });
});

test.each([
  ['missing.py', /not a file/],
  ['../calc.py', /not a file/],
  ['main.rs', /Python.*JavaScript|JavaScript.*Python/],
  ['test_calc.py', /is a test file/],
])('%s is an error at the start', async (file, cure) => {
  const { baseline } = await started({ 'main.rs': '', 'test_calc.py': '' }, of(file));
  expect(baseline).toMatchObject({ status: 'error', summary: expect.stringMatching(cure) });
});

test('a share outside 0 to 1 is refused', () => {
  expect(() => mutationCheck({} as never, 'calc.py', { minKilled: 70 })).toThrow(/from 0 to 1/);
});
