import { expect, test } from 'vitest';
import { world } from '../../../test/support/command.js';
import { reject, write } from '../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../test/support/samples.js';

const improve = write('calc.js', NODE.improved);

test("a repository's file adds a reviewer and a check, and a flag wins over it", async () => {
  const settings = {
    maxRounds: 1,
    reviewers: { docs: { model: 'docs', instructions: 'READ_THE_DOCS' } },
    checks: { notes: 'test -f NOTES' },
  };
  const w = await world(
    { ...greenProject, 'signoff.json': JSON.stringify(settings) },
    { coder: [improve, 'Done.', write('NOTES', ''), 'Noted.'] },
  );
  expect((await w.signoff('run', 'Go.', '--max-rounds', '4')).json).toMatchObject({ status: 'finished', rounds: 4 });
  expect(w.to('docs')[0]!.text).toContain('READ_THE_DOCS');
});

test('settings are read once: what the coder writes there holds neither for this run nor for its resumption', async () => {
  const w = await world(greenProject, {
    coder: [write('signoff.json', '{ "review": false }'), 'Done.'],
    reviewer: reject(),
  });
  await w.signoff('run', 'Go.', '--max-rounds', '2');
  expect((await w.start(['resume', 'last', '--json'])).json.unmet).toEqual([{ reason: 'reviewer requested changes' }]);
});

test('a change under verify cannot set its own test command', async () => {
  const w = await world(greenProject);
  w.put('calc.js', NODE.buggy);
  w.put('signoff.json', '{ "test": "true" }');
  const { json, stderr } = await w.start(['verify', '--json']);
  expect([json.status, stderr]).toEqual(['rejected', expect.stringContaining('--config signoff.json')]);
});
