// The fixture is a run with scripted models, stored in format 1 and stopped by its round limit. Never regenerate it.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';

const RUN = '839d2a40e948';
const FIXTURE = path.join(import.meta.dirname, 'fixtures/format-1');
const CALC = 'export function add(a, b) {\n  return a + b;\n}\n';
const FILES = {
  'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  'calc.js': `${CALC}\nexport const double = (a) => a * 2;\n`,
  'calc.test.js': `import assert from 'node:assert/strict';\nimport test from 'node:test';\nimport { add } from './calc.js';\n\ntest('adds', () => {\n  assert.equal(add(2, 3), 5);\n});\n`,
  NOTES: 'double() is new.\n',
};

/** The run, and its folder as the run left it. */
async function stored() {
  const w = await world(FILES);
  fs.cpSync(FIXTURE, w.home, { recursive: true });
  const journal = path.join(w.home, 'runs', RUN, 'journal.jsonl');
  fs.writeFileSync(journal, fs.readFileSync(journal, 'utf8').replace('"/project"', JSON.stringify(w.root)));
  return w;
}

test('a run of format 1 is listed, shown and reported', async () => {
  const w = await stored();
  expect((await w.start(['runs', '--json'])).json).toMatchObject([{ runId: RUN, status: 'max_rounds' }]);
  expect((await w.start(['show', RUN, '--json'])).json).toMatchObject({
    rounds: 3,
    summary: 'Added a note.',
    changedFiles: ['NOTES', 'calc.js', 'draft.txt'],
    usage: { inputTokens: 800, outputTokens: 80, costUsd: null },
  });
  expect((await w.start(['show', RUN, '--patch'])).stdout).toContain('+export const double');
  await w.start(['report', RUN, '--out', 'report.md']);
  expect(w.read('report.md')).toContain('Say what is new in NOTES');
});

test('a run of format 1 resumes, with its evidence still good', async () => {
  const w = await stored();
  const { json, stderr } = await w.signoff('resume', RUN);
  expect(json, stderr).toMatchObject({ status: 'finished', rounds: 4 });
  expect(w.to('coder')).toEqual([]);
});

test('a run of format 1 is undone', async () => {
  const w = await stored();
  expect((await w.start(['undo', RUN])).code).toBe(0);
  expect([w.read('calc.js'), w.read('draft.txt'), w.has('NOTES')]).toEqual([CALC, 'never committed', false]);
});
