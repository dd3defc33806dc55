import { scriptedModel } from '@signoff/core/testing';
import { describe, expect, test } from 'vitest';
import { SupervisorAgent, type SupervisorOptions, approvedByPerson } from '../src/index.js';
import { Page, approve, author, noBugs, put, reject, reviewer, route } from './support.js';

type Script = Parameters<typeof reviewer>[0];

function setUp(
  coding: Script,
  reviewing: Script = () => approve(),
  options: Partial<SupervisorOptions> = {},
  page = new Page(),
) {
  const agents = { coder: author(page, coding), reviewer: reviewer(reviewing) };
  const check = noBugs();
  const run = () =>
    new SupervisorAgent({ agents, subject: page, checks: [check], ...options }).run('Improve the page.');
  return { ...agents, page, check, run };
}
const idle = Array<string>(9).fill('Nothing to add.');

test('a rejection is answered, lifted and signed off in four rounds, with three supervisor calls', async () => {
  const model = scriptedModel([route('reviewer'), route('reviewer'), route('FINISH')]);
  const team = setUp([put('one'), 'First.', put('two'), 'Second.'], [reject(), approve()], { model });
  expect(await team.run()).toMatchObject({
    status: 'finished',
    rounds: 4,
    summary: 'Second.',
    unmet: [],
    changedFiles: ['page'],
  });
  expect(model.requests).toHaveLength(3);
  expect(team.check.runs).toEqual(['start', 'one', 'two']);
});

test.each([
  ['says FINISH too early', route('FINISH')],
  ['names a stranger', route('tester')],
  ['only talks', 'Hmm.'],
])('a supervisor that %s is asked twice, then overruled', async (_name, reply) => {
  const model = scriptedModel(() => reply);
  const team = setUp([put('one'), 'Done.'], undefined, { model });
  expect((await team.run()).status).toBe('finished');
  expect(team.reviewer.requests).toHaveLength(1);
  expect(model.requests[1]!.messages[0]!.content).toContain('Call route with one of: coder, reviewer.');
});

test('a supervisor that never says FINISH does not cost finished work its sign-off', async () => {
  const router = ({ legal }: { legal: readonly string[] }) => ({
    next: legal.includes('reviewer') ? 'reviewer' : 'coder',
    reason: '',
  });
  expect((await setUp([put('one'), ...idle], undefined, { router }).run()).status).toBe('finished');
});

test('doing nothing stalls on the third visit', async () => {
  expect(await setUp(idle).run()).toMatchObject({
    status: 'stalled',
    rounds: 2,
    unmet: [{ reason: 'nothing has changed' }, {}],
  });
});

test('going back and forth between two failures stalls, and no revision is checked twice', async () => {
  const team = setUp([1, 2, 1, 2, 1, 2].flatMap((number) => [put(`bug ${number}`), 'Fixed.']));
  expect(await team.run()).toMatchObject({ status: 'stalled', rounds: 5 });
  expect(team.check.runs).toEqual(['start', 'bug 1', 'bug 2']);
  expect(team.reviewer.requests).toHaveLength(0);
});

test('the last round is checked, and can be signed off', async () => {
  const page = new Page();
  const agents = { coder: author(page, [put('bug'), 'One.', put('good'), 'Two.']) };
  const team = new SupervisorAgent({ agents, subject: page, checks: [noBugs()], maxRounds: 2 });
  expect((await team.run('Go.')).status).toBe('finished');
});

test('an approval that carries a must-fix finding is a rejection', async () => {
  const input = { verdict: 'APPROVE', summary: 'Fine.', findings: [{ severity: 'must_fix', message: 'But wrong.' }] };
  const result = await setUp([put('one'), ...idle], () => ({ calls: [{ name: 'submit_review', input }] })).run();
  expect(result).toMatchObject({ status: 'stalled', reviews: [{ approved: false }] });
});

test('going back to an approved revision does not lift a later rejection', async () => {
  const moves = ['reviewer', 'coder', 'reviewer'];
  const router = () => ({ next: moves.shift() ?? 'FINISH', reason: '' });
  const team = setUp([put('a'), 'A.', put('b'), 'B.', put('a'), 'Back.'], [approve(), reject(), approve()], { router });
  expect(await team.run()).toMatchObject({ status: 'finished', rounds: 6 });
});

test('a worker that hits its step limit is named in the result and to the reviewer', async () => {
  const page = new Page();
  const agents = { coder: author(page, [put('a'), put('b')], 2), reviewer: reviewer([approve()]) };
  const result = await new SupervisorAgent({ agents, subject: page }).run('Go.');
  expect(result.warnings).toEqual(['coder hit its step limit in round 1']);
  expect(agents.reviewer.saw(0)).toContain('may be incomplete');
});

describe('a change that no author made', () => {
  test('during a review voids the approval', async () => {
    const page = new Page();
    const team = setUp([put('one'), 'Done.'], [() => ((page.text = 'edited'), approve()), approve()], {}, page);
    expect((await team.run()).status).toBe('finished');
    expect(team.reviewer.saw(1)).toContain('+edited');
  });

  test('just before FINISH is caught', async () => {
    const page = new Page();
    const router: SupervisorOptions['router'] = ({ suggested }) => {
      if (suggested.next === 'FINISH') page.text = 'bug';
      return suggested;
    };
    expect((await setUp([put('one'), ...idle], undefined, { router }, page).run()).status).toBe('stalled');
  });

  test('by a formatter in a check is checked again, and is not the work of an idle author', async () => {
    const page = new Page();
    const format = {
      name: 'format',
      run: () => ((page.text = page.text.toUpperCase()), { status: 'pass' as const, summary: '' }),
    };
    expect((await setUp(idle, undefined, { checks: [format] }, page).run()).status).toBe('stalled');
    const team = setUp([put('one'), 'Done.'], undefined, { checks: [format] }, page);
    expect((await team.run()).status).toBe('finished');
    expect(team.reviewer.saw(0)).toContain('+ONE');
  });

  test('by a check that never settles ends the run, naming the file', async () => {
    const page = new Page();
    const stamp = { name: 'stamp', run: () => ((page.text += '.'), { status: 'pass' as const, summary: '' }) };
    const { status, unmet } = await setUp(idle, undefined, { checks: [stamp] }, page).run();
    expect([status, unmet[0]!.reason]).toEqual(['stalled', expect.stringContaining('page changed again and again')]);
  });
});

describe('a check that cannot run', () => {
  test.each([
    ['throws', () => Promise.reject(new Error('no such tool'))],
    ['answers nonsense', () => true as never],
  ])('because it %s stops the run before any model call', async (_name, run) => {
    const team = setUp(idle, undefined, { checks: [{ name: 'broken', run }] });
    expect(await team.run()).toMatchObject({ status: 'failed', setupError: true, rounds: 0 });
  });
});

describe('what only the user can allow', () => {
  const checks = [noBugs({ approval: { id: 'old-test', details: 'OLD AND NEW', cure: '--allow' } })];
  const coding = [put('bug'), ...idle];

  test('is told to the coder once, reviewed, and ends as needs_approval', async () => {
    const result = await setUp(coding, undefined, { checks }).run();
    expect(result).toMatchObject({
      status: 'needs_approval',
      rounds: 3,
      unmet: [{ details: 'OLD AND NEW', cure: '--allow' }],
    });
    expect(result.reviews).toMatchObject([{ approved: true, current: true }]);
  });

  test.each([
    [true, 'finished'],
    [false, 'needs_approval'],
  ])('answered %s, ends as %s', async (approved, status) => {
    expect(await setUp(coding, undefined, { checks, ask: () => ({ approved }) }).run()).toMatchObject({
      status,
      rounds: 3,
    });
  });

  test("a person's gate is asked last, passes guidance on, and is asked again for the new revision", async () => {
    const answers = [{ approved: false, message: 'MAKE_IT_TWO' }, { approved: true }];
    const team = setUp([put('one'), 'One.', put('two'), 'Two.'], undefined, {
      ask: () => answers.shift()!,
      finishWhen: (standard) => [...standard, approvedByPerson()],
    });
    expect(await team.run()).toMatchObject({ status: 'finished', rounds: 4 });
    expect(team.coder.saw(2)).toContain('MAKE_IT_TWO');
    expect(answers).toEqual([]);
  });
});
