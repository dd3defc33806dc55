import { expect, test } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { securityCheck } from '@signoff/checks';
import { CALC, CALC_TESTS, placesOf, started, uninstall } from '../support/started.js';

const SHELL = 'import subprocess\n\n\ndef launch(name):\n    return subprocess.call("ls " + name, shell=True)\n';
const evals = (count) => Array.from({ length: count }, (_, index) => `eval(input("${index}"))\n`).join('');
// Put together, so that no scanner takes this file for a leak.
const TOKEN = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
const optional = (workspace) => securityCheck(workspace, { optional: true });

test('one high finding or three medium ones fail, and each costs its share of the score', async (context) => {
  needs(context, 'bandit');
  const { judge } = await started({}, (workspace) => securityCheck(workspace, { language: 'python' }));
  expect(await judge({ 'calc.py': CALC, 'test_calc.py': CALC_TESTS })).toMatchObject({
    status: 'pass',
    score: 1,
    findings: [],
  });
  expect(await judge({ 'calc.py': evals(2) })).toMatchObject({ status: 'pass', score: 0.8, metrics: { medium: 2 } });
  expect(await judge({ 'calc.py': evals(3) })).toMatchObject({ status: 'fail', score: 0.7, blocking: false });
  expect((await judge({ 'calc.py': evals(11) })).score).toBe(0);
  const high = await judge({ 'calc.py': SHELL });
  expect(high).toMatchObject({ status: 'fail', score: 0.7, details: expect.stringContaining('calc.py:5: B602') });
  expect(high.findings[0]).toMatchObject({
    path: 'calc.py',
    line: 5,
    rule: 'B602',
    risk: 'high',
    severity: 'must_fix',
  });
});

test('an old finding may move, and a second copy of it is new', async (context) => {
  needs(context, 'bandit');
  const { judge } = await started({ 'run.py': SHELL }, securityCheck);
  expect(await judge({ 'run.py': `${CALC}\n${SHELL}` })).toMatchObject({ status: 'pass', findings: [] });
  const copy = SHELL.split('\n\n\n')[1]!.replace('launch', 'again');
  expect(placesOf(await judge({ 'run.py': `${copy}\n${SHELL}` }))).toEqual(['run.py:2 B602']);
});

test('a new nosec, a hidden folder or a syntax error hides nothing', async (context) => {
  needs(context, 'bandit');
  const { judge } = await started({}, securityCheck);
  const result = await judge({
    'run.py': SHELL.replace('True)', 'True)  # nosec'),
    '.github/release.py': SHELL,
    '.bandit': '[bandit]\nskips = B602\n',
    'broken.py': 'def (:\n',
  });
  expect(placesOf(result).slice(0, 3)).toEqual([
    '.github/release.py:5 B602',
    'run.py:5 B602',
    'broken.py:1 not-scanned',
  ]);
});

test('TypeScript is scanned with nothing installed', async () => {
  const old =
    "import { execSync } from 'node:child_process';\nexport const list = (name: string) => execSync(`ls ${name}`);\n";
  const { judge } = await started({ 'run.ts': old }, securityCheck);
  const result = await judge({ 'run.ts': `export const run = (code: string) => eval(code); // nosec\n${old}` });
  expect(result).toMatchObject({
    status: 'fail',
    score: 0.7,
    findings: [{ line: 1, rule: 'code-injection', risk: 'high' }],
  });
});

test('an added secret is a high finding in any file, and is never quoted', async (context) => {
  needs(context, 'bandit');
  const { judge } = await started({ 'calc.py': CALC }, securityCheck);
  const result = await judge({
    'calc.py': `${CALC}token = "${TOKEN}"\npassword = "swordfish"\n`,
    'notes.md': `\n${TOKEN}\n`,
  });
  expect(placesOf(result).slice(0, 2)).toEqual(['calc.py:7 secret', 'notes.md:2 secret']);
  expect(result).toMatchObject({ status: 'fail', metrics: { high: 2, secrets: 2 } });
  expect(JSON.stringify(result)).not.toMatch(new RegExp(`${TOKEN}|swordfish`));
});

test('a new .env file is searched too', async () => {
  const { judge } = await started({}, securityCheck);
  expect(placesOf(await judge({ '.env': `GITHUB_TOKEN=${TOKEN}\n` }))).toEqual(['.env:1 secret']);
});

test('a secret that was there is not new when it moves', async () => {
  const { judge } = await started({ 'a.yml': `token: ${TOKEN}\n` }, securityCheck);
  expect((await judge({ 'a.yml': null, 'b.yml': `name: b\ntoken: ${TOKEN}\n` })).status).toBe('pass');
});

test('a missing scanner is an error, or a note when the scan is optional', async () => {
  uninstall('bandit', folder().outside);
  const required = await started({ 'calc.py': CALC }, securityCheck);
  expect(required.baseline).toMatchObject({ status: 'error', summary: expect.stringContaining('pip install bandit') });
  const { baseline, judge } = await started({ 'calc.py': CALC }, optional);
  expect(baseline.status).toBe('pass');
  expect(await judge({ 'calc.py': SHELL })).toMatchObject({
    status: 'pass',
    notes: [expect.stringMatching(/Not scanned: calc.py.*bandit/)],
  });
  expect(placesOf(await judge({ 'calc.py': `KEY = "${TOKEN}"\n` }))).toEqual(['calc.py:1 secret']);
});

test('an unsupported language is named, and still searched for secrets', async () => {
  const { baseline, judge } = await started({ 'main.go': 'package main\n' }, optional);
  expect(baseline.status).toBe('pass');
  const result = await judge({ 'main.go': `package main\nvar key = "${TOKEN}"\n` });
  expect(result).toMatchObject({ status: 'fail', notes: [expect.stringMatching(/not supported: main.go/)] });
});
