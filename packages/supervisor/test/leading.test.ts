import { type Model, defineMember } from '@signoff/core';
import { callTool, scriptedModel } from '@signoff/core/testing';
import { describe, expect, test } from 'vitest';
import { SupervisorAgent, type TeamEvent } from '../src/index.js';
import { Page, approve, author, meeting, noBugs, put, reject, reviewer, route, speaker } from './support.js';

const assign = (...moves: [next: string, instruction?: string][]) => ({
  calls: moves.map(([next, instruction]) => ({ name: 'route', input: { next, reason: 'It fits.', instruction } })),
});
const handOff = (to: string, note = 'Yours.') => callTool('hand_off', { to, note });
const anyTurn = ({ rounds }) => (rounds > 0 ? [] : [{ reason: 'nobody has worked' }]);

async function watched(team: Pick<SupervisorAgent, 'run'>) {
  const steps: string[] = [];
  const onEvent = (event: TeamEvent) => {
    if (event.type === 'turn_start') steps.push(`+${event.agent}`);
    if (event.type === 'turn_end') steps.push(`-${event.agent}`);
  };
  const result = await team.run('Go.', { onEvent });
  const order = steps.filter((step) => step.startsWith('+')).map((step) => step.slice(1));
  return { ...result, steps: steps.join(' '), order: order.join(' ') };
}

describe('the supervisor', () => {
  test('follows the instructions of the team, and briefs only the worker that it chose', async () => {
    const model = scriptedModel([
      assign(['sales', 'QUOTE_TEN']),
      assign(['billing']),
      route('editor'),
      route('FINISH'),
    ]);
    const agents = { billing: speaker(['Billed.']), sales: speaker(['Quoted.']), editor: reviewer([approve()]) };
    await new SupervisorAgent({ model, instructions: 'OUR_POLICY', agents }).run('Go.');
    expect(model.requests[0]!.instructions).toContain('OUR_POLICY');
    expect([agents.sales, agents.billing, agents.editor].map(({ saw }) => saw(0).includes('QUOTE_TEN'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('reads a long summary, but not the code in it', async () => {
    const model = scriptedModel([route('FINISH')]);
    const summary = `${'Did a part. '.repeat(200)}STILL_UNDONE\n\`\`\`js\nSECRET_CODE\n\`\`\`\n${'Then more. '.repeat(100)}`;
    await new SupervisorAgent({ model, agents: { writer: speaker([summary]) } }).run('Go.');
    expect(model.requests[0]!.messages[0]!.content).toContain('STILL_UNDONE');
    expect(model.requests[0]!.messages[0]!.content).not.toContain('SECRET_CODE');
  });

  test('is not asked when no other move could still be signed off', async () => {
    const model = scriptedModel([]);
    const agents = { writer: speaker(['Draft.']), editor: reviewer([approve()]), lawyer: reviewer([approve()]) };
    expect(await new SupervisorAgent({ model, agents, maxRounds: 3 }).run('Go.')).toMatchObject({ status: 'finished' });
  });

  test('is not asked when only the lead has time to speak', async () => {
    const model = scriptedModel([route('helper')]);
    const agents = { helper: speaker(['Notes.']), writer: speaker(['Report.']) };
    const result = await new SupervisorAgent({ model, agents, lead: 'writer', maxRounds: 2 }).run('Go.');
    expect(result).toMatchObject({ status: 'finished', summary: 'Report.' });
  });
});

describe('authors that are routed together', () => {
  test('work at once, each on its own part, and each is a round', async () => {
    const meet = meeting(2);
    const agents = {
      north: speaker(async () => (await meet(), 'FACT_ONE')),
      south: speaker(async () => (await meet(), 'FACT_TWO')),
      writer: speaker(['Report.']),
    };
    const model = scriptedModel([
      assign(['north', 'PART_ONE'], ['south', 'PART_TWO']),
      route('writer'),
      route('FINISH'),
    ]);
    const result = await new SupervisorAgent({ model, agents, lead: 'writer' }).run('Go.');
    expect(result).toMatchObject({ status: 'finished', rounds: 3, summary: 'Report.' });
    expect(agents.writer.saw(0)).toMatch(/FACT_ONE[^]*FACT_TWO|FACT_TWO[^]*FACT_ONE/);
    expect(agents.north.saw(0)).not.toContain('PART_TWO');
  });

  const together =
    (...names: string[]) =>
    ({ state, suggested }) =>
      state.rounds === 0 ? names.map((next) => ({ next, reason: '' })) : suggested;

  test('take turns if they write the same subject, while one that only reads need not wait', async () => {
    const page = new Page();
    const agents = { a: author(page, [put('a'), 'A.']), b: author(page, [put('b'), 'B.']), c: speaker(['C.']) };
    const { steps } = await watched(new SupervisorAgent({ agents, subject: page, router: together('a', 'b', 'c') }));
    expect(steps).toBe('+a +c -c -a +b -b');
  });

  test('work at once on subjects of their own, and the reviewer sees every change', async () => {
    const meet = meeting(2);
    const desk = (text: string, page = new Page()) =>
      new SupervisorAgent({
        subject: page,
        agents: { coder: author(page, [put(text), async () => (await meet(), 'Done.')]) },
      });
    const agents = { front: desk('FRONT'), back: desk('BACK'), chief: reviewer([approve()]) };
    const result = await new SupervisorAgent({ agents, router: together('front', 'back') }).run('Go.');
    expect(result.status).toBe('finished');
    expect(agents.chief.saw(0)).toMatch(/\+FRONT[^]*\+BACK/);
  });

  test('never exceed the round limit', async () => {
    const agents = { a: speaker(['A.']), b: speaker(['B.']), c: speaker(['C.']) };
    const { order } = await watched(new SupervisorAgent({ agents, router: together('a', 'b', 'c'), maxRounds: 2 }));
    expect(order).toBe('a b');
  });
});

describe('after and lead', () => {
  const desk = () => ({
    writer: speaker(['Draft one.', 'Draft two.'], { after: ['north', 'south'] }),
    north: speaker(['NORTH_NOTES'], { after: ['planner'] }),
    south: speaker(['SOUTH_NOTES'], { after: ['planner'] }),
    planner: speaker(['THE_PLAN']),
    editor: reviewer([reject(), approve()]),
  });

  test('order the authors with no supervisor model, and the lead answers the rejection', async () => {
    const agents = desk();
    const result = await watched(new SupervisorAgent({ agents, lead: 'writer' }));
    expect(result).toMatchObject({ status: 'finished', summary: 'Draft two.', warnings: [] });
    expect(result.order).toBe('planner north south writer editor writer editor');
    expect(agents.editor.saw(0)).toMatch(/planner said: background.*\n> THE_PLAN[^]*work to review, by writer/);
  });

  test('bind a supervisor model that wants to skip ahead', async () => {
    const model = scriptedModel(() => route('FINISH'));
    const { order } = await watched(new SupervisorAgent({ model, agents: desk(), lead: 'writer' }));
    expect(order).toBe('planner north south writer editor writer editor');
  });

  test('an author whose reply was empty is asked again before those that follow it', async () => {
    const plans = ['', 'THE_PLAN'];
    const planner = defineMember({ description: 'Plans.', run: () => plans.shift()! });
    const agents = { planner, writer: speaker(['Draft.'], { after: ['planner'] }) };
    expect((await watched(new SupervisorAgent({ agents }))).order).toBe('planner planner writer');
  });

  test('a failure at the start is shown to the coder and not to the planner', async () => {
    const page = Object.assign(new Page(), { text: 'bug' });
    const agents = { planner: speaker(['Plan.']), coder: author(page, [put('a'), 'A.'], 5, { after: ['planner'] }) };
    await new SupervisorAgent({ agents, subject: page, checks: [noBugs()] }).run('Go.');
    expect(agents.planner.saw(0)).not.toMatch(/a bug|THE_TRACEBACK/);
    expect(agents.coder.saw(0)).toContain('THE_TRACEBACK');
  });

  test('a failed check goes to the coder when the lead cannot write', async () => {
    const page = new Page();
    const agents = { coder: author(page, [put('bug'), 'A.', put('b'), 'B.']), reporter: speaker(() => 'Report.') };
    const result = await new SupervisorAgent({ agents, subject: page, checks: [noBugs()], lead: 'reporter' }).run(
      'Go.',
    );
    expect(result).toMatchObject({ status: 'finished', summary: 'Report.' });
  });

  test('an author that could never be chosen is a warning', async () => {
    const { warnings } = await new SupervisorAgent({ agents: { a: speaker(['A.']), b: speaker([]) } }).run('Go.');
    expect(warnings).toEqual([expect.stringMatching(/^b can never be chosen/)]);
  });
});

describe('a hand-off', () => {
  test('carries its note, needs no supervisor call, and does not get past the reviewer', async () => {
    const agents = {
      triage: speaker([handOff('billing', 'CHARGED_TWICE')], { handoffs: ['billing'] }),
      billing: speaker(['Refunded.']),
      audit: reviewer([approve()]),
    };
    const model = scriptedModel([route('triage'), route('audit'), route('FINISH')]);
    const result = await watched(new SupervisorAgent({ model, agents }));
    expect(result).toMatchObject({ status: 'finished', summary: 'Refunded.', order: 'triage billing audit' });
    expect(agents.billing.saw(0)).toContain('CHARGED_TWICE');
  });

  test('to someone off the list is a wrong call', async () => {
    const triage = speaker([handOff('boss'), 'I will answer.'], { handoffs: ['billing'] });
    const { order } = await watched(
      new SupervisorAgent({ agents: { triage, billing: speaker([]), boss: speaker([]) } }),
    );
    expect([order, triage.saw(1)]).toEqual(['triage', expect.stringContaining('Wrong arguments for hand_off')]);
  });

  test('that goes back and forth ends at the round limit, as an unmet gate', async () => {
    const agents = {
      a: speaker(() => handOff('b'), { handoffs: ['b'] }),
      b: speaker(() => handOff('a'), { handoffs: ['a'] }),
    };
    expect(await new SupervisorAgent({ agents, maxRounds: 3, finishWhen: [anyTurn] }).run('Go.')).toMatchObject({
      status: 'max_rounds',
      unmet: [{ reason: 'b has not taken up the hand-off from a' }],
    });
  });

  test('to a reviewer waits until the checks pass', async () => {
    const page = new Page();
    const coder = author(page, [put('bug'), handOff('editor'), put('a'), 'Fixed.'], 5, { handoffs: ['editor'] });
    const team = new SupervisorAgent({
      agents: { coder, editor: reviewer([approve()]) },
      subject: page,
      checks: [noBugs()],
    });
    expect(await watched(team)).toMatchObject({ status: 'finished', order: 'coder coder editor' });
  });
});

describe('no answer is no finished work', () => {
  const usage = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
  const refusing: Model = {
    id: 'no',
    generate: async () => ({ text: 'I cannot.', toolCalls: [], finish: 'refused', usage }),
  };
  test.each([
    ['an empty reply', () => speaker(() => '')],
    ['a refusal', () => speaker([], { model: refusing })],
    ['code that returns nothing', () => defineMember({ description: '', run: () => ' ' })],
  ])('%s', async (_name, writer) => {
    const result = await new SupervisorAgent({ agents: { writer: writer() }, finishWhen: [anyTurn] }).run('Go.');
    expect(result.status).toBe('stalled');
  });

  test('from a coder that has made a change, until it says what it did', async () => {
    const page = new Page();
    const agents = { coder: author(page, [put('a'), '', '', '', 'Done.']) };
    const result = await new SupervisorAgent({ agents, subject: page }).run('Go.');
    expect(result).toMatchObject({ status: 'finished', rounds: 2, summary: 'Done.' });
  });

  test('from the lead, though the files are the work', async () => {
    const page = new Page();
    const agents = { coder: author(page, [put('a'), 'Done.']), reporter: speaker(() => '') };
    const result = await new SupervisorAgent({ agents, subject: page, lead: 'reporter', maxRounds: 2 }).run('Go.');
    expect(result.unmet).toMatchObject([{ reason: 'reporter ended its turn with no answer' }]);
  });
});

test('a long draft comes back whole, to its writer and to a colleague', async () => {
  const draft = `${'Words. '.repeat(3000)}THE_MIDDLE${' Words.'.repeat(3000)}`;
  const agents = { writer: speaker([draft, 'Shorter.']), editor: reviewer([reject(), approve()]) };
  await new SupervisorAgent({ agents }).run('Go.');
  for (const seen of [agents.writer.saw(1), agents.editor.saw(0)]) expect(seen).toContain(draft);
});
