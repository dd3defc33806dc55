import { type Question, BudgetError } from '@signoff/core';
import { callTool, scriptedModel } from '@signoff/core/testing';
import { askJob, codingJob, fixJob } from '@signoff/teams';
import { describe, expect, test } from 'vitest';
import { approve, reject, write } from '../../../test/support/endpoint.js';
import { NODE, greenProject } from '../../../test/support/samples.js';
import { memoryStore } from '../../supervisor/test/support.js';
import { start } from '../../workspace/test/workspace/setup.js';

type Scripted = ReturnType<typeof scriptedModel>;
const saw = ({ requests }: Scripted, index: number) =>
  requests
    .at(index)!
    .messages.map(({ content }) => content)
    .join('\n');

const improve = write('calc.js', NODE.improved);

test('a coder that is done with nothing changed is asked again in the same turn, once', async () => {
  const { workspace } = await start(greenProject);
  const coder = scriptedModel(['All done.', improve, 'Now done.']);
  const result = await codingJob(workspace, 'Go.', { models: { coder }, tests: false, review: false }).run();
  expect([result.status, result.rounds]).toEqual(['finished', 1]);
  expect(coder.requests.map(({ needsCall }) => needsCall)).toEqual([false, true, false]);

  const idle = scriptedModel(() => 'All done.');
  const stalled = await codingJob(workspace, 'Go.', { models: { coder: idle }, tests: false, review: false }).run();
  expect([stalled.status, idle.requests.length]).toEqual(['stalled', 2 * stalled.rounds]);
});

test('a coder that comes back gets its diff, and the file of each finding as it is now', async () => {
  const { workspace } = await start({ ...greenProject, 'big.js': '// filler\n'.repeat(900), 'docs.md': 'THE_DOCS' });
  const coder = scriptedModel([improve, 'Done.', 'It is right.']);
  const reviewer = scriptedModel([reject('Out of date.', { path: 'docs.md' }), approve()]);
  await codingJob(workspace, 'Go.', { models: { coder, reviewer }, tests: false }).run();
  expect(saw(coder, 0)).not.toMatch(/THE_DOCS|function add/);
  expect(saw(coder, 2)).toMatch(/\+export const double[^]*THE_DOCS/);
});

test('a coder that comes back gets what it read, and where it looked in a large file that a finding names', async () => {
  const long = (name: string) => Array.from({ length: 2000 }, (_, at) => `// ${name}_${at + 1};\n`).join('');
  const files = {
    'read.js': long('READ'),
    'found.js': long('FOUND'),
    'other.js': long('OTHER'),
    'NEWS.md': long('NEWS'),
  };
  const { workspace } = await start({ ...greenProject, ...files });
  const looks = [
    callTool('read_file', { path: 'read.js', offset: 500, limit: 2 }),
    callTool('search_code', { pattern: '_900;' }),
  ];
  const coder = scriptedModel([...looks, improve, 'Done.', 'It is right.']);
  const reviewer = scriptedModel([reject('Say so here, and in NEWS.md.', { path: 'found.js' }), approve()]);
  await codingJob(workspace, 'Go.', { models: { coder, reviewer }, tests: false }).run();
  const briefing = saw(coder, 4);
  for (const line of ['READ_501;', 'FOUND_910;', 'NEWS_1;']) expect(briefing).toContain(line);
  expect(briefing).not.toMatch(/READ_502;|OTHER_/);
});

describe('attempts', () => {
  const values = (count: number) => `export const right = ${count};\n`;
  const project = {
    'package.json': greenProject['package.json'],
    'calc.js': values(1),
    'calc.test.js': `import assert from 'node:assert';\nimport test from 'node:test';\nimport { right } from './calc.js';
      for (const n of [1, 2, 3]) test('case ' + n, () => assert.ok(right >= n));\n`,
  };
  const attempt = (count: number) => [write('calc.js', values(count)), `Tried ${count}.`];

  test('fix takes back one that passes fewer tests, tells the coder, and ends on the best after giving up', async () => {
    const { repo, workspace } = await start(project);
    const coder = scriptedModel([
      ...attempt(2),
      ...attempt(0),
      write('calc.js', 'wreck('),
      callTool('give_up', { reason: 'Too hard.' }),
    ]);
    const result = await fixJob(workspace, { model: coder, review: false }).run();
    expect(saw(coder, 4)).toMatch(
      /taken back: it passed 0 tests, where the best so far passed 2[^]*\+export const right = 0/,
    );
    expect([result.status, repo.read('calc.js'), result.checks[0]!.metrics?.passed]).toEqual(['gave_up', values(2), 2]);
  });

  test("fix shows the reviewer the changed source whole, and ends each briefing with the agent's question", async () => {
    const purpose = `// THE_PURPOSE${'\n'.repeat(9)}`;
    const { workspace } = await start({ ...project, 'calc.js': purpose + values(1) });
    const coder = scriptedModel([write('calc.js', purpose + values(3)), 'Done.']);
    const reviewer = scriptedModel([approve()]);
    await fixJob(workspace, { models: { coder, reviewer } }).run();
    expect(saw(coder, 0)).toMatch(/The tests are right.*$/);
    expect(saw(reviewer, 0)).toMatch(/THE_PURPOSE[^]*right for other inputs.*$/);
    expect(saw(reviewer, 0)).not.toContain('assert.ok');
  });

  test('fix ends on the best when the budget runs out in the middle of a worse one', async () => {
    const { repo, workspace } = await start(project);
    const coder = scriptedModel([write('calc.js', values(0)), () => Promise.reject(new BudgetError('Spent.'))]);
    const { status } = await fixJob(workspace, { model: coder, review: false }).run();
    expect([status, repo.read('calc.js')]).toEqual(['over_budget', values(1)]);
  });

  test('another job keeps its last one, and names its best round', async () => {
    const { repo, workspace } = await start(project);
    const coder = scriptedModel([...attempt(2), ...attempt(0)]);
    const result = await codingJob(workspace, 'Go.', { models: { coder }, review: false, maxRounds: 2 }).run();
    expect([result.bestRound, repo.read('calc.js')]).toEqual([1, values(0)]);
    expect(result.warnings).toContainEqual(expect.stringContaining('best round was round 1'));
  });
});

describe('a change to an old test', () => {
  const change = [
    write('calc.js', NODE.good.replace('a + b', 'a + b + 1')),
    write('calc.test.js', NODE.tests.replace('5)', '6)')),
  ];

  test('that the summary explains goes straight on, and the approval reaches both agents', async () => {
    const { workspace } = await start(greenProject);
    const coder = scriptedModel([
      ...change,
      'calc.test.js now expects 6, as the task says.',
      write('calc.js', `${NODE.good.replace('a + b', 'a + b + 1')}// One more.\n`),
      'Added.',
    ]);
    const reviewer = scriptedModel(() => approve());
    const options = { models: { coder, reviewer }, store: memoryStore(), ask: () => ({ approved: true }) };
    const job = codingJob(workspace, 'Add one.', options);
    const { runId, status, rounds } = await job.run();
    expect([status, rounds]).toEqual(['finished', 2]);
    expect(saw(reviewer, 0)).toContain('tests: waiting for the user');
    expect(saw(reviewer, 0)).not.toContain('Restore the original');

    await job.team.resume(runId, { message: 'Add a comment.' });
    for (const text of [saw(coder, 3), saw(reviewer, 1)]) {
      expect(text).toContain('allowed by the user');
      expect(text).not.toMatch(/needs the user's approval|Restore the original|tests:? fail/);
    }
  });
});

describe('a plan', () => {
  async function planned(plans: string[], options: object) {
    const { workspace } = await start(greenProject);
    const models = {
      planner: scriptedModel(plans),
      coder: scriptedModel([improve, 'Done.']),
      reviewer: scriptedModel([approve()]),
    };
    return { ...models, job: codingJob(workspace, 'Go.', { models, tests: false, plan: true, ...options }) };
  }

  test('waits, is steered and approved on resume, and only its last form reaches the coder and the reviewer', async () => {
    const { job, planner, coder, reviewer } = await planned(['PLAN_ONE', 'PLAN_TWO'], { store: memoryStore() });
    const { runId, ...first } = await job.run();
    expect([first.status, first.summary, first.warnings]).toEqual(['needs_approval', 'PLAN_ONE', []]);
    expect((await job.team.resume(runId)).status).toBe('needs_approval');
    expect((await job.team.resume(runId, { message: 'STEER' })).summary).toBe('PLAN_TWO');
    expect([saw(planner, 1).includes('STEER'), coder.requests.length]).toEqual([true, 0]);
    expect(planner.requests[0]!.tools.map(({ name }) => name)).toEqual(['read_file', 'search_code', 'list_files']);

    expect((await job.team.resume(runId, { approvePlan: true })).status).toBe('finished');
    for (const model of [coder, reviewer]) expect(saw(model, 0).match(/PLAN_\w+/g)).toEqual(['PLAN_TWO']);
    await expect(job.team.resume(runId, { approvePlan: true })).rejects.toThrow('no plan that waits');
  });

  test('is not made when fix finds the tests passing', async () => {
    const { workspace } = await start(greenProject);
    const { status, rounds } = await fixJob(workspace, { model: scriptedModel([]), plan: true }).run();
    expect([status, rounds]).toEqual(['finished', 0]);
  });

  test('is put to the person who can be asked, unless it is approved beforehand', async () => {
    const questions: Question[] = [];
    const ask = (question: Question) => (questions.push(question), { approved: true });
    for (const plan of [true, 'approved']) {
      expect((await (await planned(['THE_PLAN'], { ask, plan })).job.run()).status).toBe('finished');
    }
    expect(questions).toMatchObject([{ plan: true, details: 'THE_PLAN' }]);
  });
});

test('guidance reaches the coder at its next step, and what comes during a review is not passed over', async () => {
  const { workspace } = await start(greenProject);
  const typed: string[] = [];
  const coder = scriptedModel([() => (typed.push('EARLY'), improve), 'Done.', 'Heard.']);
  const reviewer = scriptedModel([() => (typed.push('LATE'), approve()), approve()]);
  const job = codingJob(workspace, 'Go.', { models: { coder, reviewer }, tests: false });
  const { status, rounds } = await job.run({ guidance: () => typed.splice(0) });
  expect([status, rounds]).toEqual(['finished', 4]);
  expect([saw(coder, 1).includes('EARLY'), saw(reviewer, 0).includes('EARLY'), saw(coder, 2).includes('LATE')]).toEqual(
    [true, true, true],
  );
});

test('the coder gets one question in a run, and the reviewer sees the answer', async () => {
  const { workspace } = await start(greenProject);
  const question = (text: string) => callTool('ask_user', { question: text });
  const coder = scriptedModel([question('Which?'), question('Sure?'), improve, 'Done.']);
  const reviewer = scriptedModel([approve()]);
  await codingJob(workspace, 'Go.', { models: { coder, reviewer }, tests: false }).run({
    answer: async () => 'THE_LEFT',
  });
  expect(saw(coder, 2)).toMatch(/says: THE_LEFT[^]*one question has been asked/);
  expect(saw(reviewer, 0)).toMatch(/Which\?\nTHE_LEFT/);
});

test('a question is answered with no check and no way to write', async () => {
  const { repo, workspace } = await start(greenProject);
  const model = scriptedModel([improve, 'THE_ANSWER']);
  const result = await askJob(workspace, 'What does it do?', { model }).run();
  expect(result).toMatchObject({ status: 'finished', summary: 'THE_ANSWER', checks: [] });
  expect(repo.read('calc.js')).toBe(NODE.good);
});
