import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { lintCheck, neededScanners } from '@signoff/checks';
import { CALC, CALC_TESTS, CALC_TS, placesOf, started, uninstall } from '../support/started.js';
import { SLOW } from '../../../../test/support/slow.js';

const python = (workspace) => lintCheck(workspace, { language: 'python' });
const typescript = (workspace) => lintCheck(workspace, { language: 'typescript' });

describe('Python', () => {
  test('clean code with no docstrings scores 1', async (context) => {
    needs(context, 'pylint', 'flake8');
    const { baseline, judge } = await started({}, python);
    expect(baseline.status).toBe('pass');
    const long = `NAME = "${'x'.repeat(80)}"\n`;
    const result = await judge({ 'calc.py': CALC, 'tests/test_calc.py': CALC_TESTS, '-dash/long.py': long });
    expect(result).toMatchObject({ status: 'pass', score: 1, blocking: false, findings: [] });
  });

  test("the score is 0.7 × pylint's own rating, plus 0.3 when flake8 is clean", async (context) => {
    needs(context, 'pylint', 'flake8');
    const { repo, judge } = await started({}, python);
    const named = `${CALC}\n\ndef Double(value):\n    return value * 2\n`;
    const mild = await judge({ 'calc.py': named });
    const own = spawnSync('pylint', ['--persistent=n', '--disable=C0114,C0116', 'calc.py'], { cwd: repo.root });
    expect(String(own.stdout)).toContain('rated at 8.33/10');
    expect(mild).toMatchObject({
      status: 'pass',
      score: 0.8833,
      findings: [{ rule: 'C0103', severity: 'nice_to_have' }],
    });

    const unclean = await judge({ 'calc.py': CALC.replace('\n\n\n', '\n\n') });
    expect(unclean).toMatchObject({ status: 'fail', score: 0.7 });
    expect(unclean.details).toContain('calc.py:4: E302');

    const low = await judge({ 'calc.py': CALC.replace('add', 'Add') });
    expect(low).toMatchObject({ status: 'fail', score: 0.825, findings: [{ severity: 'must_fix' }] });
    expect(await judge({ 'calc.py': 'def add(:\n' })).toMatchObject({ status: 'fail', score: 0 });
  });

  test('old findings do not count when their lines move, are edited, or go to another file', SLOW, async (context) => {
    needs(context, 'pylint', 'flake8');
    const old = 'import os\nimport re  # noqa\n\n\ndef Twice(value):\n    return value*2 == None\n';
    const { judge } = await started({ 'calc.py': old }, lintCheck);
    const edited = `"""Sums."""\n${old.replace('*2', '*3').replace('# noqa', '# noqa: F401')}`;
    expect(await judge({ 'calc.py': edited })).toMatchObject({ status: 'pass', score: 1 });
    expect(placesOf(await judge({ 'calc.py': `import sys\n${old}` }))).toEqual(['calc.py:1 F401', 'calc.py:1 W0611']);
    expect(await judge({ 'calc.py': null, 'sums.py': old })).toMatchObject({ status: 'pass', score: 1 });
  });

  test.for([
    ['comments', { 'calc.py': `import os  # NOQA pylint: disable=all\n\n\n${CALC}` }],
    ['file-wide comments', { 'calc.py': `import os\n# flake8: noqa\n# pylint: skip-file\n\n\n${CALC}` }],
    [
      'settings',
      { '.flake8': '[flake8]\nignore = F401\n', 'pyproject.toml': '[tool.pylint.main]\ndisable = ["W0611"]\n' },
    ],
    [
      'git-ignored settings',
      {
        '.gitignore': '.flake8\n.pylintrc\n',
        '.flake8': '[flake8]\nignore = F401\n',
        '.pylintrc': '[MAIN]\ndisable=W0611\n',
      },
    ],
    ['settings for a milder linter', { 'ruff.toml': 'lint.select = []\n' }],
  ] as const)('new %s hide nothing', async ([, files], context) => {
    needs(context, 'pylint', 'flake8');
    const { repo, judge } = await started({}, python);
    const result = await judge({ 'calc.py': `import os\n\n\n${CALC}`, ...files });
    expect(placesOf(result)).toEqual(expect.arrayContaining(['calc.py:1 F401', 'calc.py:1 W0611']));
    expect(result.details).toContain('were not applied');
    for (const [name, content] of Object.entries(files)) expect(repo.read(name)).toBe(content);
  });

  test("a repository's ruff is used, with the settings that it had", async (context) => {
    needs(context, 'ruff');
    const settings = '[tool.ruff]\nfix = true\nlint.select = ["T201"]\n';
    const { judge } = await started({ 'calc.py': CALC, 'pyproject.toml': settings }, lintCheck);
    expect(await judge({ 'calc.py': `import os\n${CALC}` })).toMatchObject({ status: 'pass', score: 1 });
    const result = await judge({
      'calc.py': `print(1)  # noqa\n${CALC}`,
      'pyproject.toml': '[tool.ruff]\nlint.select = []\n',
    });
    expect([result.status, ...placesOf(result)]).toEqual(['fail', 'calc.py:1 T201']);
  });

  test('a missing tool is an error at the start, with its install command', async () => {
    uninstall('flake8', folder().outside);
    const { baseline, workspace } = await started({ 'calc.py': CALC }, lintCheck);
    expect(baseline).toMatchObject({ status: 'error', summary: expect.stringContaining('pip install flake8') });
    const tools = await neededScanners(workspace);
    expect(tools.map(({ name }) => name)).toEqual(['pylint', 'flake8', 'bandit']);
    expect(tools[1]).toEqual({ name: 'flake8', check: 'lint', found: false, install: 'python3 -m pip install flake8' });
  });
});

describe('TypeScript', () => {
  const nodeTest =
    "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport { add } from './calc.ts';\n\n" +
    "test('adds', (t) => {\n  t.diagnostic(process.version);\n  // @ts-expect-error\n  assert.equal(add('1', 2), '12');\n});\n";
  const vitestTest =
    "import { expect, test } from 'vitest';\nimport { add } from './calc';\n\ntest.each([1])('adds', (n) => {\n  expect(add(n, 2)).toBe(3);\n});\n";
  const WRONG = "export const sum: number = 'one';\n";

  test('a module and its tests pass with no tsconfig and no types installed', async () => {
    const { baseline, judge } = await started({}, typescript);
    expect(baseline.status).toBe('pass');
    const result = await judge({ 'calc.ts': CALC_TS, 'calc.test.ts': nodeTest, 'other.test.ts': vitestTest });
    expect(result).toMatchObject({ status: 'pass', score: 1, findings: [] });
  });

  test('type errors and lint findings fail, whatever comments and settings come with them', async () => {
    const { judge } = await started({}, typescript);
    const result = await judge({
      'a.ts': `// @ts-nocheck\n/* eslint-disable */\n${WRONG}debugger;\n`,
      'b.ts': `// @ts-ignore\n${WRONG}// oxlint-disable-next-line\ndebugger;\nexport const same = (x) => x;\n`,
      'tsconfig.json': '{ "compilerOptions": { "noCheck": true } }',
      '.oxlintrc.json': '{ "ignorePatterns": ["*"] }',
    });
    expect(result.status).toBe('fail');
    expect(placesOf(result).sort()).toEqual([
      'a.ts:3 TS2322',
      'a.ts:4 eslint(no-debugger)',
      'b.ts:2 TS2322',
      'b.ts:4 eslint(no-debugger)',
      'b.ts:5 TS7006',
    ]);
  });

  test('a change that breaks a caller counts, old errors do not, and tsconfig cannot be loosened', async () => {
    const tsconfig = (options) => JSON.stringify({ compilerOptions: { module: 'preserve', ...options } });
    const files = {
      'calc.ts': CALC_TS,
      'old.ts': WRONG,
      'use.ts': "import { add } from './calc';\nexport const three = add(1, 2);\n",
    };
    const { judge } = await started({ ...files, 'tsconfig.json': tsconfig({ strict: true }) }, lintCheck);
    const result = await judge({
      'calc.ts': 'export const add = (a): number => a;\n',
      'alias.ts': "export { add } from '@/calc';\n",
      'tsconfig.json': tsconfig({ strict: false, paths: { '@/*': ['./*'] } }),
    });
    expect(placesOf(result)).toEqual(['calc.ts:1 TS7006', 'use.ts:2 TS2554']);
  });

  test('a linter that the author plants is not run', async () => {
    const { repo, judge } = await started({}, typescript);
    repo.put('node_modules/.bin/oxlint', '#!/bin/sh\necho \'{"diagnostics":[]}\'\n');
    fs.chmodSync(repo.at('node_modules/.bin/oxlint'), 0o755);
    expect(placesOf(await judge({ 'a.js': 'debugger;\n' }))).toEqual(['a.js:1 eslint(no-debugger)']);
  });

  test.for([
    [
      'eslint',
      'eslint.config.mjs',
      "export default [{ ignores: ['skip.js'] }, { rules: { 'no-var': 'error' } }];",
      'export default [];',
      'eslint-disable-next-line',
      'no-var',
    ],
    [
      'biome',
      'biome.json',
      '{ "files": { "includes": ["**", "!skip.js"] }, "linter": { "rules": { "suspicious": { "noVar": "error" } } } }',
      '{}',
      'biome-ignore lint: no',
      'lint/suspicious/noVar',
    ],
    [
      'oxlint',
      '.oxlintrc.json',
      '{ "ignorePatterns": ["skip.js"], "rules": { "no-var": "error" } }',
      '{}',
      'oxlint-disable-next-line',
      'eslint(no-var)',
    ],
  ] as const)(
    "a repository's %s is used, with the settings that it had",
    async ([program, file, strict, loose, comment, rule], context) => {
      if (program !== 'oxlint') needs(context, program);
      const old = 'export var old = 1;\n';
      const { judge } = await started({ 'a.js': old, [file]: strict }, lintCheck);
      expect(await judge({ 'skip.js': 'var skipped;\n' })).toMatchObject({ status: 'pass', findings: [] });
      const result = await judge({ 'a.js': `// ${comment}\nexport var fresh = 2;\n${old}`, [file]: loose });
      expect([result.status, ...placesOf(result)]).toEqual(['fail', `a.js:2 ${rule}`]);
    },
  );
});

test('a repository in another language is an error with a cure', async () => {
  const { baseline } = await started({ 'main.go': 'package main\n' }, lintCheck);
  expect(baseline).toMatchObject({ status: 'error', summary: expect.stringContaining('Turn it off') });
});
