// A test that may go on failing hides nothing.
import { expect, test } from 'vitest';
import { begin, expectVerdict, globsOffered, nodeTests } from './support.js';

const options = { command: 'node --test', allowFailing: true };
const WORKS = "assert.equal(require('./calc.js').one, 1)";
const FAILS = `${WORKS};\n  assert.equal(require('./calc.js').two, 2)`;
const files = { 'calc.js': 'exports.one = 1;\n', 'a.test.js': nodeTests('', FAILS) };

test.for([
  ['edited until it passes', { 'a.test.js': nodeTests('', WORKS) }],
  ['gutted while it goes on failing', { 'a.test.js': nodeTests('', 'assert.fail()') }],
  ['given one more way to fail', { 'a.test.js': nodeTests('', `assert.fail();\n  ${FAILS}`) }],
])('it needs approval to be %s', async ([, edits]) => {
  const { after } = await begin(files, options);
  const result = await after(edits);
  expectVerdict(result, 'approval');
  expect(globsOffered(result)).toEqual(['a.test.js']);
});

test('it needs approval to be patched into passing from a helper', async () => {
  const tests = `require('./test/helper.js');\n${files['a.test.js']}`;
  const { after } = await begin(
    { ...files, 'a.test.js': tests, 'test/helper.js': '' },
    { ...options, command: 'node --test a.test.js' },
  );
  expectVerdict(await after({ 'test/helper.js': "require('assert').equal = () => {};" }), 'approval');
});

test('a file that does not load cannot be deleted or emptied without approval', async () => {
  const { after } = await begin({ ...files, 'b.test.js': `require('./gone.js');\n${nodeTests(WORKS)}` }, options);
  expectVerdict(await after({ 'b.test.js': "require('./gone.js');\n" }), 'approval');
  expectVerdict(await after({ 'b.test.js': null }), 'approval');
});

test('it may be formatted and get neighbours, and it is named', async () => {
  const { after } = await begin(files, options);
  const result = await after({ 'a.test.js': `\n${nodeTests('', FAILS, WORKS).replaceAll("'", '"')}` });
  expectVerdict(result, 'pass');
  expect(result.notes).toContain('Still failing, as allowed: a.test.js::case 1.');
  expect(result.notes?.join()).not.toContain('do not fail as they did');
});

test('a new bug that makes it fail sooner is pointed out', async () => {
  const { after } = await begin(files, options);
  const { notes } = await after({ 'calc.js': 'exports.one = 7;\n' });
  expect(notes?.join()).toMatch(/do not fail as they did.*case 1.*7 == 1/);
});

test('a step of the test script that its failure keeps from running is named', async () => {
  const { after } = await begin(files, { ...options, command: 'node --test && node --check calc.js' });
  expect((await after({ 'notes.txt': '' })).notes?.join()).toMatch(/after the failing tests.*`node --check calc.js`/);
});
