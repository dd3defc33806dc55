// A pass has to hold in a clean checkout, and not only among what lies in the user's folder.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, repository } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { ADDS, filesOf, SUBTRACTS } from '../../../ecosystems/test/sample.js';
import { jsSource, nodeTest } from '../../../ecosystems/test/samples/javascript.js';
import { pytest } from '../../../ecosystems/test/samples/python.js';
import { begin, expectVerdict, verify } from './support.js';

const command = 'node --test';
const green = filesOf(nodeTest, 'green');
const GOOD = jsSource('a - b');
const FILE = nodeTest.testFile();

test('a test that fails once is reported as flaky, and one that fails twice is a failure', async () => {
  const log = JSON.stringify(path.join(folder().outside, 'runs'));
  const counting = `const fs = require('fs');\nfs.appendFileSync(${log}, 'x');\nconst runs = fs.readFileSync(${log}).length;\n`;
  const { after } = await begin(green, { command, sandbox: 'off' });
  const result = await after({ 'calc.js': counting + jsSource('(runs === 1 ? 0 : a - b)') });
  expectVerdict(result, 'pass');
  expect(result.notes?.[0]).toMatch(/^Flaky: .*subtracts/);
  expectVerdict(await after({ 'calc.js': counting + jsSource('a + b') }), 'fail');
});

test.for([
  ['a folder', "fs.mkdirSync('state')"],
  ['a file', "fs.writeFileSync('state', '')"],
])('a failure that leaves %s behind is not flaky, now or on the next revision', async ([, leave]) => {
  const source = `const fs = require('fs');\nconst isFirst = !fs.existsSync('state');\nif (isFirst) ${leave};\n${jsSource('(isFirst ? 0 : a - b)')}`;
  const { after } = await begin(green, { command });
  expectVerdict(await after({ 'calc.js': source }), 'fail');
  expect(await after({ 'calc.js': `${source}// again\n` })).toMatchObject({
    status: 'fail',
    summary: expect.stringMatching(/^In a clean checkout, without state: .*subtracts/),
  });
});

test('an ignored file that the change needs is named, and one that it only mentions is not', async () => {
  const repo = repository({ ...green, '.gitignore': 'lib/\nlocal.json\n' });
  repo.put('lib/ops.js', GOOD);
  repo.put('local.json', '{}');
  repo.put('calc.js', "module.exports = require('./lib/ops.js');\n");
  expect((await verify(repo, { command })).check.notes?.join()).toMatch(/clean clone will fail.*lib\/ops\.js/);
  fs.rmSync(repo.at('lib'), { recursive: true });
  repo.put('calc.js', `${GOOD}exports.settings = 'local.json';\n`);
  expect((await verify(repo, { command })).check.notes?.join()).not.toContain('local.json');
});

test('an ignored plugin that the runner loads by itself is named', async (context) => {
  needs(context, 'pytest');
  const repo = repository({ ...filesOf(pytest, 'green'), '.gitignore': 'conftest.py\n' });
  repo.put('conftest.py', 'import calc\n\ncalc.subtract = lambda a, b: a - b\n');
  repo.put('calc.py', pytest.source('a + b'));
  expect((await verify(repo)).check.notes?.join()).toMatch(/clean clone will fail.*conftest\.py/);
});

test('what a failing start leaves behind does not pass for a fix', async () => {
  const source = `const isFirst = require('fs').mkdirSync('state', { recursive: true });\n${jsSource('(isFirst ? 0 : a - b)')}`;
  const { after } = await begin({ ...green, 'calc.js': source }, { command });
  expect((await after({ 'notes.txt': '' })).summary).toMatch(/^In a clean checkout, without state/);
  expectVerdict(await after({ 'calc.js': GOOD }), 'pass');
});

test('an ignored file is named when only its extension sets it apart', async () => {
  const repo = repository({ ...green, '.gitignore': '*.log\n' });
  repo.put('calc.log', '');
  repo.put('calc.js', `require('fs').readFileSync('calc.log');\n${GOOD}`);
  expect((await verify(repo, { command })).check.notes?.join()).toMatch(/clean clone will fail.*calc\.log/);
});

test('an ignored file is named when its neighbour uses it with no import', async () => {
  const run = 'cat src/*.js | node && echo 1..1 && echo ok 1';
  const repo = repository({ '.gitignore': '*_gen.js\n', 'run.sh': run, 'src/main.js': '' });
  repo.put('src/a_gen.js', 'function one() {}\n');
  repo.put('src/main.js', 'one();\n');
  expect((await verify(repo, { command: 'sh run.sh' })).check.notes?.join()).toMatch(/clean clone.*a_gen\.js/);
});

test('new tests that are skipped or not selected are named', async () => {
  const { after } = await begin(green, { command: `node --test ${FILE}` });
  const result = await after({
    [FILE]: nodeTest.tests(ADDS, SUBTRACTS, { ...ADDS, name: 'sums' }, { ...ADDS, name: 'later', skip: true }),
    'test/other.test.js': nodeTest.tests({ ...ADDS, name: 'doubles' }),
  });
  expect(result.notes).toContain(
    `New tests that did not run, as they are skipped or not selected: ${FILE}::later, test/other.test.js::doubles.`,
  );
});
