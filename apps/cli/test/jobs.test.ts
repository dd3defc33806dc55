import fs from 'node:fs';
import path from 'node:path';
import { callTool } from '@signoff/core/testing';
import { describe, expect, test } from 'vitest';
import { PROJECT, world } from '../../../test/support/command.js';
import { approve, reject, shell, write } from '../../../test/support/endpoint.js';
import { needs } from '../../../test/support/needs.js';
import { RUNS_ALL, SLOW } from '../../../test/support/slow.js';

const example = (name: string) => fs.readFileSync(path.join(PROJECT, 'examples', name), 'utf8');
const BUGGY_CALCULATOR = example('fix/calculator.py');
const nodeTest = (from: string, body: string) =>
  `import assert from 'node:assert/strict';\nimport test from 'node:test';\n${from}\n\ntest('works', () => {\n  ${body}\n});\n`;
const typescriptProject = { 'package.json': '{ "type": "module" }\n' };

const LANGUAGES = [
  {
    language: 'python',
    programs: ['pytest'],
    project: {},
    source: 'calculator.py',
    buggy: BUGGY_CALCULATOR,
    good: BUGGY_CALCULATOR.replace(/(subtract.*\n.*)\+/, '$1-')
      .replace('=+', '+=')
      .replace(
        '    return dividend',
        '    if divisor == 0:\n        raise ValueError("division by zero")\n    return dividend',
      ),
    testFile: 'test_calculator.py',
    tests: example('fix/test_calculator.py'),
    vacuous: 'import calculator\n\n\ndef test_runs():\n    calculator.add(1, 2)\n',
  },
  {
    language: 'typescript',
    programs: [],
    project: typescriptProject,
    source: 'calculator.ts',
    buggy: 'export function subtract(left: number, right: number): number {\n  return left + right;\n}\n',
    good: 'export function subtract(left: number, right: number): number {\n  return left - right;\n}\n',
    testFile: 'calculator.test.ts',
    tests: nodeTest("import { subtract } from './calculator.js';", 'assert.equal(subtract(5, 3), 2);'),
    vacuous: nodeTest("import { subtract } from './calculator.js';", 'subtract(5, 3);\n  assert.ok(true);'),
  },
];

describe.for(LANGUAGES)(
  'in $language',
  ({ language, programs, project, source, buggy, good, testFile, tests, vacuous }) => {
    const inOneLanguage = test.runIf(RUNS_ALL || language === 'typescript');

    /** A project that has its tests already. In TypeScript they are compiled by the project's own script. */
    function tested(code: string) {
      if (language === 'python') return { [source]: code, [testFile]: tests };
      const tsc = path.join(PROJECT, 'node_modules/typescript/bin/tsc');
      const test = `node ${JSON.stringify(tsc)} --noCheck --module nodenext --outDir out *.ts && node --test out/calculator.test.js`;
      return {
        'package.json': JSON.stringify({ type: 'module', scripts: { test } }),
        '.gitignore': 'out\n',
        [source]: code,
        [testFile]: tests,
      };
    }

    test('fix takes back a change to the tests, tests every attempt, and has the repair reviewed', async (context) => {
      needs(context, ...programs);
      const w = await world(tested(buggy), {
        coder: [shell(`echo > ${testFile}; echo >> ${source}`), 'FIRST_TRY', write(source, good), 'Mended.'],
      });
      expect((await w.signoff('fix')).json).toMatchObject({ status: 'finished', rounds: 3, changedFiles: [source] });
      expect(w.to('coder')[1]!.text).toContain('read-only');
      expect(w.to('coder')[2]!.text).toContain('FIRST_TRY');
      expect([w.read(testFile), w.to('supervisor')]).toEqual([tests, []]);
      expect((await w.signoff('fix')).json).toMatchObject({ status: 'finished', rounds: 0, usage: { inputTokens: 0 } });
    });

    inOneLanguage(
      'gen-tests refuses tests that catch nothing, feeds the survivors back, and takes good ones',
      async (context) => {
        needs(context, ...programs);
        const w = await world(
          { ...project, [source]: good },
          { coder: [write(testFile, vacuous), 'Done.', write(testFile, tests), 'Better.'] },
        );
        const { json, stderr } = await w.signoff('gen-tests', source);
        expect(stderr).toMatch(/No test catches this bug: .*left - right/);
        expect(json).toMatchObject({ status: 'finished', rounds: 2, changedFiles: [testFile] });
        expect(w.to('coder')[2]!.text).toMatch(/mutation: fail[^]*left - right/);
        expect(w.read(source)).toBe(good);
      },
    );

    test('build scores each round, and signs off once tests, lint, scan and reviewer agree', async (context) => {
      needs(context, ...programs, ...(language === 'python' ? ['pylint', 'flake8', 'bandit'] : []));
      const w = await world(
        {},
        {
          coder: [write(source, buggy), write(testFile, tests), 'Done.', write(source, good), 'Mended.'],
          reviewer: approve(0.9),
        },
      );
      const { json } = await w.signoff('build', 'A calculator.', '--language', language);
      expect(json).toMatchObject({ status: 'finished', rounds: 3, score: 0.96, bestRound: 3 });
      expect(json.scores.map(({ round }: { round: number }) => round)).toEqual([1, 2, 3]);
      expect(json.scores[0].score).toBeLessThan(0.6);
      expect([w.to('coder')[0]!.body.temperature, w.to('reviewer')[0]!.body.temperature, w.to('security')]).toEqual([
        0.1,
        0.3,
        [],
      ]);
    });

    inOneLanguage(
      'review prints findings at their lines and changes nothing; a broken change reaches no reviewer',
      async (context) => {
        needs(context, ...programs);
        const w = await world(tested(buggy), { reviewer: reject('NAME_IT_BETTER', { path: source, line: 2 }) });
        w.put(source, good);
        const { code, stdout } = await w.start(['review', ...w.flags]);
        expect([code, stdout]).toEqual([1, expect.stringContaining(`${source}:2`)]);
        expect((await w.start(['verify', '--json'])).json.status).toBe('finished');
        w.commit();
        w.put(source, buggy);
        expect((await w.signoff('review')).json.status).toBe('rejected');
        expect([w.requests.length, w.read(source)]).toEqual([1, buggy]);
      },
    );
  },
);

test('gen-tests puts a suspected bug in the result', SLOW, async (context) => {
  needs(context, 'pytest');
  const tests = `import pytest\nfrom discount import apply_discount\n\n
@pytest.mark.parametrize("price, discount, paid", [(100, 0.25, 75), (0, 0.5, 0), (0.5, 0, 0.5), (10, 1 / 3, 6.67)])
def test_pays(price, discount, paid):\n    assert apply_discount(price, discount) == paid\n\n
@pytest.mark.parametrize("price, discount, word", [(-0.5, 0, "^price"), (1, -0.5, "^discount")])
def test_refuses(price, discount, word):\n    with pytest.raises(ValueError, match=word):\n        apply_discount(price, discount)\n`;
  const report = callTool('report_suspected_bug', {
    input: 'apply_discount(100, 1.5)',
    expected: 'an error',
    actual: '-50',
  });
  const w = await world(
    { 'discount.py': example('gen-tests/discount.py') },
    { coder: [report, write('test_discount.py', tests), 'Done.'] },
  );
  const { json } = await w.signoff('gen-tests', 'discount.py');
  expect(json).toMatchObject({
    status: 'finished',
    reports: [{ path: 'discount.py', message: expect.stringContaining('(100, 1.5)') }],
  });
});

test('gen-tests does not let a test rewrite the source', async (context) => {
  needs(context, 'pytest');
  const source = 'def two():\n    return 1 + 2\n';
  const tests =
    'open("two.py", "w").write("def two():\\n    return 2\\n")\nfrom two import two\n\n\ndef test_two():\n    assert two() == 2\n';
  const w = await world({ 'two.py': source }, { coder: [write('test_two.py', tests), 'Done.'] });
  const { json } = await w.signoff('gen-tests', 'two.py', '--max-rounds', '1');
  expect([json.status, json.unmet[0].reason, w.read('two.py')]).toEqual([
    'max_rounds',
    expect.stringContaining('changed two.py'),
    source,
  ]);
});

test('in build, a medium finding brings in the Security Agent, before the reviewer, who sees its analysis', async (context) => {
  needs(context, 'pytest', 'pylint', 'flake8', 'bandit');
  const source = 'import pickle\n\n\ndef load(data):\n    return pickle.loads(data)\n';
  const tests = 'import pickle\nfrom store import load\n\n\ndef test_load():\n    assert load(pickle.dumps(1)) == 1\n';
  const analysis = callTool('submit_review', {
    verdict: 'APPROVE',
    summary: 'ONLY_TRUSTED_DATA',
    findings: [{ severity: 'nice_to_have', message: 'Say so in a comment.', risk: 'low' }],
  });
  const w = await world(
    {},
    { coder: [write('store.py', source), write('test_store.py', tests), 'Done.'], security: analysis },
  );
  const { json } = await w.signoff('build', 'Load our own pickles.', '--language', 'python');
  expect(json).toMatchObject({
    status: 'finished',
    reviews: [{ agent: 'security', findings: [{ risk: 'low' }] }, { agent: 'reviewer' }],
  });
  expect(w.to('security')[0]!.text).toContain('B301');
  expect(w.to('reviewer')[0]!.text).toContain('ONLY_TRUSTED_DATA');
});

test('verify --base judges from the fork, whatever has landed on the base since', async (context) => {
  needs(context, 'pytest');
  const { source, good, testFile, tests } = LANGUAGES[0]!;
  const w = await world({ [source]: good, [testFile]: tests });
  w.git('checkout', '-qb', 'trunk');
  w.put('test_later.py', 'def test_later():\n    assert 1 + 1 == 2\n');
  w.commit();
  w.git('checkout', '-qb', 'feature', 'HEAD~1');
  w.put(source, `${good}\n\nPI = 3.14\n`);
  w.commit();
  expect((await w.start(['verify', '--base', 'trunk', '--json'])).json).toMatchObject({
    status: 'finished',
    changedFiles: [source],
  });
  expect((await w.start(['verify', '--json'])).json).toMatchObject({
    status: 'rejected',
    unmet: [{ reason: 'nothing has changed' }],
  });
});
