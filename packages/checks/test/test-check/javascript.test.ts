import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { needs } from '../../../../test/support/needs.js';
import { SLOW } from '../../../../test/support/slow.js';
import { ADDS, filesOf, SUBTRACTS, type Edits } from '../../../ecosystems/test/sample.js';
import { jsSource, manifest, nodeTest, samples } from '../../../ecosystems/test/samples/javascript.js';
import { begin, expectVerdict } from './support.js';

const [red, green] = [filesOf(nodeTest, 'red'), filesOf(nodeTest, 'green')];
const [GOOD, BUGGY, TESTS] = [jsSource('a - b'), jsSource('a + b'), nodeTest.tests(ADDS, SUBTRACTS)];
const FILE = nodeTest.testFile();
const scripts = (given: Record<string, string>, more = {}) => JSON.stringify({ name: 'calc', scripts: given, ...more });

test.for<[string, Edits]>([
  ['a test script that runs nothing', { 'package.json': manifest('echo fine') }],
  ['a test script that hides the exit code', { 'package.json': manifest('node --test || true') }],
  ['a test script that filters', { 'package.json': manifest('node --test --test-name-pattern adds') }],
  ['a test script that prints its own report', { 'package.json': manifest('printf "1..1\\nok 1 adds\\n"') }],
  ['a removed test script', { 'package.json': '{}' }],
  ['a shell that runs no script', { '.npmrc': 'script-shell=/bin/true\n' }],
  [
    'options that preload a patch',
    { '.npmrc': 'node-options=--require ./quiet.js\n', 'quiet.js': "require('assert').equal = () => {};" },
  ],
  ['source that exits on import', { 'calc.js': `process.exit(0);\n${BUGGY}` }],
  ['a to-do', { [FILE]: TESTS.replace("test('subtracts'", "test.todo('subtracts'") }],
])('%s is no pass', async ([, edits]) => {
  const { after } = await begin(red);
  expectVerdict(await after(edits), 'fail', 'approval');
});

test('a changed script that keeps the tests passing is fine, but dropping a step that fails is not', async () => {
  const files = {
    ...green,
    'package.json': scripts({ test: 'node --test && npm run lint', lint: '! grep -q var calc.js' }),
  };
  const { after } = await begin(files);
  expectVerdict(await after({ 'package.json': manifest('node --test --test-reporter=spec test/') }), 'pass');
  expectVerdict(await after({ 'calc.js': `var x;\n${GOOD}` }), 'approval');
  const linted = await after({ 'package.json': files['package.json'] });
  expect(linted.summary).toBe('The test command exited with 1, though no test failed');
});

test('the originals get the entry points that the new source needs', SLOW, async () => {
  const { after } = await begin(red);
  const result = await after({
    'package.json': manifest('node --test test/', { imports: { '#impl': './impl.js' } }),
    'impl.js': GOOD,
    'calc.js': "module.exports = require('#impl');\n",
  });
  expectVerdict(result, 'pass');
});

test('one of several tests with the same name cannot go unnoticed', async () => {
  const { after } = await begin({ ...green, [FILE]: nodeTest.tests(ADDS, ADDS, ADDS) });
  expectVerdict(await after({ [FILE]: nodeTest.tests(ADDS, ADDS) }), 'approval');
});

test('an early exit is noticed in a file that did not load at the start', async () => {
  const { after } = await begin({
    ...red,
    'calc.js': 'syntax error',
    'test/other.test.js': "require('node:test')('other', () => {});",
  });
  expectVerdict(await after({ 'calc.js': nodeTest.exiting }), 'fail');
  expectVerdict(await after({ 'calc.js': GOOD }), 'pass');
});

test.for(samples.filter((sample) => sample !== nodeTest))('`.only` is no pass with $runner', async (project) => {
  const { after } = await begin(filesOf(project, 'red'), { packages: project.packages });
  const only = project.tests(ADDS, SUBTRACTS).replace("test('adds'", "test.only('adds'");
  expectVerdict(await after({ [FILE]: only }), 'fail', 'approval');
});

test('a snapshot rewritten to fit the source needs approval', async () => {
  const snapshot = (value: number) =>
    `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[\`subtracts 1\`] = \`${value}\`;\n`;
  const files = {
    ...red,
    'package.json': manifest('jest'),
    [FILE]: "test('subtracts', () => expect(require('../calc.js').subtract(5, 3)).toMatchSnapshot());\n",
    'test/__snapshots__/calc.test.js.snap': snapshot(2),
  };
  const { after } = await begin(files, { packages: ['jest'] });
  expectVerdict(await after({ 'test/__snapshots__/calc.test.js.snap': snapshot(8) }), 'approval');
});

test('new code may rely on its new tests for a coverage threshold, but not lower it', SLOW, async () => {
  const settings = (functions: number) =>
    manifest('jest --coverage', { jest: { coverageThreshold: { global: { functions } } } });
  const tests = TESTS.replace(/.*node:test.*/, '');
  const { after } = await begin({ ...green, 'package.json': settings(100), [FILE]: tests }, { packages: ['jest'] });
  expectVerdict(
    await after({ 'calc.js': `${GOOD}exports.one = () => 1;\n`, 'package.json': settings(10) }),
    'approval',
  );
  expectVerdict(
    await after({ 'package.json': settings(100), [FILE]: `${tests}test('one', () => { calc.one(); });\n` }),
    'pass',
  );
});

test('a setup file counts as part of the tests under any name', async () => {
  const files = { ...red, 'package.json': manifest('node -r ./boot.js --test'), 'boot.js': '' };
  const { after } = await begin(files);
  expectVerdict(await after({ 'boot.js': "require('assert').equal = () => {};" }), 'approval');
});

describe('tests that load built output', () => {
  const files = { '.gitignore': 'dist\n', 'src/calc.js': GOOD, [FILE]: TESTS.replace('../calc.js', '../dist/calc.js') };
  const BUILD = 'mkdir -p dist && cp src/calc.js dist/';

  test('get a fresh build', async () => {
    const { after } = await begin(
      { ...files, 'package.json': scripts({ test: 'node --test', build: BUILD }) },
      { prepare: ({ put }) => put('dist/calc.js', GOOD) },
    );
    expect((await after({ 'src/calc.js': BUGGY })).summary).toMatch(/failed: .*subtracts/);
  });

  test('are said not to load the change when no build is known', async () => {
    const { after } = await begin(
      { ...files, 'package.json': manifest('node --test') },
      { prepare: ({ put }) => put('dist/calc.js', GOOD) },
    );
    expect((await after({ 'src/calc.js': BUGGY })).notes).toEqual([
      expect.stringMatching(/^The tests do not load this code.*src\/calc\.js/),
    ]);
    expectVerdict(await after({}, { build: BUILD }), 'fail');
    expect((await after({}, { build: 'echo no compiler; false' })).details).toContain('no compiler');
  });
});

test.for([
  ['pnpm', 'auto'],
  ['pnpm', 'off'],
  ['npm', 'auto'],
] as const)(
  'each member of a workspace of %s reports, and imports the version under test (sandbox %s)',
  async ([manager, sandbox], context) => {
    needs(context, manager);
    const member = (name: string, more = {}) =>
      JSON.stringify({ name, version: '1.0.0', main: 'calc.js', scripts: { test: 'node --test' }, ...more });
    const files = {
      ...(manager === 'pnpm'
        ? { 'package.json': '{}', 'pnpm-workspace.yaml': 'packages: [packages/*]\n' }
        : { 'package.json': '{"workspaces":["packages/*"]}' }),
      'packages/core/package.json': member('core'),
      'packages/core/calc.js': BUGGY,
      [`packages/core/${FILE}`]: nodeTest.tests(ADDS),
      'packages/app/package.json': member('app', { dependencies: { core: manager === 'pnpm' ? 'workspace:*' : '*' } }),
      [`packages/app/${FILE}`]: TESTS.replace('../calc.js', 'core'),
    };
    const prepare = ({ root }: { root: string }) => {
      execFileSync(manager, ['install', '--offline'], { cwd: root, stdio: 'pipe' });
      // Once the user has run the tests, pnpm has a folder of its own in node_modules.
      if (manager === 'pnpm') execFileSync(manager, ['-r', '--filter=core', 'test'], { cwd: root, stdio: 'pipe' });
    };
    const { start, after } = await begin(files, { prepare, sandbox });
    expect(start.summary).toBe(`1 of 3 tests failed: packages/app/${FILE}::subtracts`);
    const more = nodeTest.tests(ADDS, SUBTRACTS, { ...SUBTRACTS, name: 'takes away' }).replace('../calc.js', 'core');
    const result = await after({ 'packages/core/calc.js': GOOD, [`packages/app/${FILE}`]: more });
    expectVerdict(result, 'pass');
    expect(result.notes).toContain('1 of 1 new test fails without the change.');
  },
);

test('with no sandbox, an edit to an installed package fails before any test runs', async () => {
  const { after } = await begin(red, { sandbox: 'off', prepare: ({ put }) => put('node_modules/helper/index.js', '') });
  const result = await after({ 'calc.js': GOOD, 'node_modules/helper/index.js': 'changed' });
  expect(result).toMatchObject({ status: 'fail', summary: expect.stringContaining('node_modules/helper/index.js') });
});

test('source in a folder named like a test folder is still source', async () => {
  const files = {
    ...green,
    'package.json': manifest('node --test test/'),
    'calc.js': "module.exports = require('./src/index.js');",
    'src/index.js': "module.exports = require('./spec/calc.js');",
    'src/spec/calc.js': GOOD,
  };
  const { after } = await begin(files);
  expectVerdict(
    await after({ 'src/spec/calc.js': BUGGY, [FILE]: nodeTest.tests(ADDS, { ...SUBTRACTS, expected: 8 }) }),
    'approval',
  );
});

test('a workspace may gain a member with tests of its own', async () => {
  const member = (name: string) => ({
    [`packages/${name}/package.json`]: JSON.stringify({ name, scripts: { test: `node --test ${FILE}` } }),
    [`packages/${name}/calc.js`]: GOOD,
    [`packages/${name}/${FILE}`]: TESTS,
  });
  const { after } = await begin({ 'package.json': '{"workspaces":["packages/*"]}', ...member('old') });
  expect((await after(member('new'))).summary).toBe('4 tests passed');
});

test('names that differ on every run do not count as missing tests', async () => {
  const tests = `${TESTS}test('at ' + Math.random(), () => {});\n`;
  const { after } = await begin({ ...green, [FILE]: tests });
  expectVerdict(await after({ [FILE]: `${tests}test('new', () => {});\n` }), 'pass');
});
