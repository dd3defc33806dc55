// The Tester, with a scripted model and a real runner.
import { callTool, scriptedModel } from '@signoff/core/testing';
import { expect, test } from 'vitest';
import { SupervisorAgent, TesterAgent, codingJob, openWorkspace } from '../src/index.js';
import { world } from './support/command.js';
import { approve, write } from './support/endpoint.js';
import { repository } from './support/folder.js';
import { NODE, greenProject } from './support/samples.js';
import { SLOW } from './support/slow.js';

const SQUARING = NODE.improved.replace('a * 2', 'a * a');
const probe = (assertion: string) => NODE.tests.replace('{ add }', '* as calc').replace('add(2, 3), 5', assertion);
const DOUBLES = probe('calc.double(3), 6');
const tryTest = (path: string, content: string) => callTool('try_test', { path, content });
const object = (...tests: (string | undefined)[]) =>
  callTool('submit_review', {
    verdict: 'REQUEST_CHANGES',
    summary: 'Wrong.',
    findings: tests.map((test) => ({ severity: 'must_fix', message: 'Not doubled.', test })),
  });
const seen = (model: ReturnType<typeof scriptedModel>, index: number) =>
  model.requests[index]!.messages.map(({ content }) => content).join('\n');

async function run(coding: Parameters<typeof scriptedModel>[0], testing: Parameters<typeof scriptedModel>[0]) {
  const repo = repository(greenProject);
  const models = { coder: scriptedModel(coding), tester: scriptedModel(testing) };
  const job = codingJob(await openWorkspace(repo.root), 'Add double().', { models, review: false, tester: true });
  return { repo, ...models, result: await job.run() };
}

test('a failing test is a veto, reaches the coder, and is run again on the next revision', async () => {
  const { repo, coder, tester, result } = await run(
    // The coder uses the path for a test of its own, which must not stand in for the Tester's.
    [
      write('calc.js', SQUARING),
      'CODERS_CLAIM',
      write('probe.test.js', NODE.tests),
      'Again.',
      write('calc.js', NODE.improved),
      'Fixed.',
    ],
    [tryTest('./probe.test.js', DOUBLES), object('probe.test.js'), object('probe.test.js'), approve()],
  );
  expect(result).toMatchObject({ status: 'finished', rounds: 6 });
  expect(seen(tester, 0)).toContain('a * a');
  expect(seen(tester, 0)).not.toContain('CODERS_CLAIM');
  expect(seen(tester, 1)).toMatch(/new source it FAILS[^]*9 !== 6[^]*old source it FAILS[^]*not a function/);
  expect(seen(coder, 2)).toMatch(/calc\.double\(3\), 6[^]*9 !== 6/);
  expect(seen(tester, 2)).toMatch(/probe\.test\.js, run again\]\nOn the new source it FAILS/);
  expect(seen(tester, 3)).toMatch(/probe\.test\.js, run again\]\nOn the new source it passes/);
  expect(repo.read('probe.test.js')).toBe(NODE.tests);
});

test('an objection with no test that loads and fails is an approval', async () => {
  const { repo, tester, result } = await run(
    [write('calc.js', NODE.improved), 'Done.'],
    [
      tryTest('passes.test.js', DOUBLES),
      tryTest('broken.test.js', "import './nothing.js';\n"),
      tryTest('calc.test.js', probe('1, 2')),
      tryTest('../outside.test.js', probe('1, 2')),
      tryTest('other.js', probe('1, 2')),
      object('passes.test.js', 'broken.test.js', 'calc.test.js', undefined),
    ],
  );
  expect(result).toMatchObject({ status: 'finished', rounds: 2, changedFiles: ['calc.js'] });
  expect(result.reviews[0]!.findings.map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    'nice_to_have: Not doubled. (Not proved: passes.test.js passes.)',
    'nice_to_have: Not doubled. (Not proved: broken.test.js gives no result.)',
    'nice_to_have: Not doubled. (Not proved: it names no test that was tried.)',
    'nice_to_have: Not doubled. (Not proved: it names no test that was tried.)',
  ]);
  expect(seen(tester, 5)).toMatch(
    /did not load[^]*cannot be replaced[^]*outside the repository[^]*not named like a test/,
  );
  expect(repo.git('status', '--porcelain')).toBe(' M calc.js\n');
});

test(
  'review --tester rejects with the test in its report, and a test that writes leaves the folder alone',
  SLOW,
  async () => {
    const writing = `import fs from 'node:fs';\nfs.writeFileSync('calc.js', '');\n${DOUBLES}`;
    const w = await world(greenProject, { tester: [tryTest('probe.test.js', writing), object('probe.test.js')] });
    w.put('calc.js', SQUARING);
    // This command would not find the Tester's file by itself.
    const tests = ['--test', 'node --test calc.test.js'];
    const { json } = await w.signoff('review', '--tester', '--model', 'tester=tester', ...tests);
    expect(json).toMatchObject({ status: 'rejected', unmet: [{ reason: 'tester requested changes' }] });
    expect(w.read('calc.js')).toBe(SQUARING);
    expect(JSON.stringify(w.to('reviewer')[0]!.body)).not.toContain('try_test');
    await w.start(['report', json.runId, '--out', 'report.md']);
    expect(w.read('report.md')).toContain('calc.double(3), 6');
  },
);

test('it needs tests to run, and its name stays free while it is off', async () => {
  const model = scriptedModel([]);
  const workspace = await openWorkspace(repository(greenProject).root);
  expect(() => new SupervisorAgent({ agents: { tester: new TesterAgent({ model }) } })).toThrow(/Add testCheck/);
  expect(() => codingJob(workspace, 'Go.', { model, tester: true, tests: false })).toThrow(/Drop --no-tests/);
  const reviewers = { tester: { instructions: 'Judge the tests.' } };
  expect(codingJob(workspace, 'Go.', { model, reviewers }).team.description).toContain('tester');
});
