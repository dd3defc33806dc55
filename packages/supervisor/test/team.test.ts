import { Agent, ReviewAgent } from '@signoff/agents';
import { type Model, ModelError, defineTool } from '@signoff/core';
import { callTool, scriptedModel } from '@signoff/core/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { SupervisorAgent, type TeamEvent, approvedByPerson } from '../src/index.js';
import { Page, approve, author, meeting, memoryStore, noBugs, put, reject, reviewer } from './support.js';

/** A scripted model whose every reply counts as 110 tokens and a cent. */
function priced(script: Parameters<typeof scriptedModel>[0]): Model {
  const model = scriptedModel(script);
  const usage = { inputTokens: 100, outputTokens: 10, costUsd: 0.01 };
  return { ...model, generate: async (...args) => ({ ...(await model.generate(...args)), usage }) };
}
const writer = (model: Model) => new Agent({ model, description: 'Writes.', instructions: 'Write.' });
const never = () => new Promise<never>(() => {});

describe('reviewers', () => {
  test('that are independent work at the same time, and each is a round', async () => {
    const both = meeting(2);
    const meet = async () => (await both(), approve());
    const agents = { writer: writer(scriptedModel(['Draft.'])), editor: reviewer(meet), lawyer: reviewer(meet) };
    expect(await new SupervisorAgent({ agents }).run('Go.')).toMatchObject({ status: 'finished', rounds: 3 });
  });

  test('never exceed the round limit together', async () => {
    const agents = {
      writer: writer(scriptedModel(['Draft.'])),
      editor: reviewer([approve()]),
      lawyer: reviewer([approve()]),
    };
    expect(await new SupervisorAgent({ agents, maxRounds: 2 }).run('Go.')).toMatchObject({
      status: 'max_rounds',
      rounds: 2,
    });
  });

  test('that follow another wait for it and see its analysis', async () => {
    const analysis = callTool('submit_review', { verdict: 'APPROVE', summary: 'THE_ANALYSIS', findings: [] });
    const agents = {
      writer: writer(scriptedModel(['Draft.'])),
      editor: reviewer([approve()], ['lawyer']),
      lawyer: reviewer([analysis]),
    };
    await new SupervisorAgent({ agents }).run('Go.');
    expect(agents.editor.saw(0)).toContain('THE_ANALYSIS');
  });

  test('that only talk have not approved', async () => {
    const agents = { writer: writer(scriptedModel(['Draft.'])), editor: reviewer(() => 'I APPROVE.') };
    expect(await new SupervisorAgent({ agents }).run('Go.')).toMatchObject({ status: 'stalled', reviews: [] });
    expect(agents.editor.requests[1]!.forceTool).toBe('submit_review');
  });
});

describe('endings are data', () => {
  test('a model failure', async () => {
    const agents = { writer: writer(scriptedModel(() => Promise.reject(new ModelError('The key is wrong.')))) };
    expect(await new SupervisorAgent({ agents }).run('Go.')).toMatchObject({
      status: 'failed',
      unmet: [{ reason: 'The key is wrong.' }, {}],
    });
  });

  test('a cancellation, also of a tool that ignores it', async () => {
    const controller = new AbortController();
    const deaf = defineTool({
      name: 'deaf',
      description: '',
      input: z.object({}),
      effect: 'exec',
      run: () => (controller.abort(), never()),
    });
    const agents = {
      worker: new Agent({ model: scriptedModel([callTool('deaf')]), description: '', instructions: '', tools: [deaf] }),
    };
    expect((await new SupervisorAgent({ agents }).run('Go.', { signal: controller.signal })).status).toBe('cancelled');
  });

  test.each([{ tokens: 300 }, { usd: 0.025 }])('a budget of %o', async (budget) => {
    const agents = {
      writer: writer(priced(() => 'Draft.')),
      editor: new ReviewAgent({ model: priced(() => reject()) }),
    };
    const { status, usage } = await new SupervisorAgent({ agents, budget }).run('Go.');
    expect([status, usage.inputTokens, usage.byAgent.writer!.costUsd]).toEqual(['over_budget', 300, 0.02]);
  });

  test('a gate that throws', async () => {
    const gate = () => {
      throw new Error('a broken gate');
    };
    const team = new SupervisorAgent({ agents: { writer: writer(priced([])) }, finishWhen: [gate] });
    expect(await team.run('Go.')).toMatchObject({ status: 'failed', unmet: [{ reason: 'a broken gate' }] });
  });
});

test('mistakes in the set-up throw, and say what to do', async () => {
  const agent = writer(scriptedModel([]));
  expect(() => new SupervisorAgent({ agents: { FINISH: agent } })).toThrow(/cannot name an agent/);
  expect(() => new SupervisorAgent({ agents: { agent }, maxRounds: 0 })).toThrow(/whole number/);
  expect(() => new SupervisorAgent({ agents: { a: reviewer([], ['b']), b: reviewer([], ['a']) } })).toThrow(
    /wait for each other/,
  );
  expect(() => new SupervisorAgent({ agents: { agent }, checks: [noBugs(), noBugs()] })).toThrow(/name of its own/);
  await expect(new SupervisorAgent({ agents: { agent } }).run(' ')).rejects.toThrow(/task is empty/);
  const unpriced = writer({ id: 'mystery', generate: never });
  await expect(new SupervisorAgent({ agents: { unpriced }, budget: { usd: 1 } }).run('Go.')).rejects.toThrow(
    /price of mystery/,
  );
});

describe('stream', () => {
  test('ends with the result', async () => {
    const events: TeamEvent[] = [];
    for await (const event of new SupervisorAgent({ agents: { writer: writer(priced(['Draft.'])) } }).stream('Go.'))
      events.push(event);
    expect(events.map(({ type }) => type)).toEqual([
      'run_start',
      'route',
      'turn_start',
      'text',
      'usage',
      'turn_end',
      'route',
      'run_end',
    ]);
  });

  test('cancels the run when the loop is left', async () => {
    const store = memoryStore();
    const model: Model = {
      id: 'slow',
      generate: (_request, { signal }) => new Promise((_, fail) => signal.addEventListener('abort', fail)),
    };
    for await (const { type } of new SupervisorAgent({ agents: { writer: writer(model) }, store }).stream('Go.'))
      if (type === 'turn_start') break;
    expect(store.entries.at(-1)).toMatchObject({ type: 'end', status: 'cancelled' });
  });
});

describe('a team inside a team', () => {
  const inner = (editing: Parameters<typeof priced>[0]) =>
    new SupervisorAgent({
      agents: { writer: writer(priced(() => 'Inner draft.')), editor: new ReviewAgent({ model: priced(editing) }) },
      maxRounds: 4,
    });

  test('passes its work, usage and events outward', async () => {
    const events: TeamEvent[] = [];
    const agents = { desk: inner([approve()]), chief: reviewer([approve()]) };
    const result = await new SupervisorAgent({ agents }).run('Go.', { onEvent: (event) => events.push(event) });
    expect(result).toMatchObject({
      status: 'finished',
      rounds: 2,
      summary: 'Inner draft.',
      usage: { inputTokens: 200 },
    });
    expect(Object.keys(result.usage.byAgent)).toEqual(['desk/writer', 'desk/editor', 'chief']);
    expect(events).toContainEqual({ type: 'text', agent: 'desk/writer', text: 'Inner draft.' });
  });

  test('is held to the outer budget', async () => {
    const team = new SupervisorAgent({ agents: { desk: inner(() => reject()) }, budget: { tokens: 200 } });
    expect(await team.run('Go.')).toMatchObject({ status: 'over_budget', usage: { inputTokens: 200 } });
  });

  test('is cancelled with the outer team', async () => {
    const controller = new AbortController();
    const team = new SupervisorAgent({ agents: { desk: inner(() => (controller.abort(), reject())) } });
    expect(await team.run('Go.', { signal: controller.signal })).toMatchObject({ status: 'cancelled', rounds: 0 });
  });

  test('that was not signed off keeps the outer team from a sign-off', async () => {
    const team = new SupervisorAgent({ agents: { desk: inner(() => reject()) }, maxRounds: 1 });
    expect(await team.run('Go.')).toMatchObject({
      status: 'max_rounds',
      unmet: [{ reason: 'desk ended without its own sign-off' }],
    });
  });

  test("puts what only the user can allow to the outer team's ask", async () => {
    const desk = new SupervisorAgent({
      agents: { writer: writer(priced(() => 'Inner draft.')) },
      finishWhen: (standard) => [...standard, approvedByPerson()],
    });
    const ask = ({ details }) => ({ approved: details === 'Inner draft.' });
    expect(await new SupervisorAgent({ agents: { desk }, ask }).run('Go.')).toMatchObject({ status: 'finished' });
  });

  test('that is started again keeps its baseline and its rejections, also in another process', async () => {
    const [page, store, check] = [new Page(), memoryStore(), noBugs()];
    const coder = author(page, [put('rejected'), 'A.', put('later'), 'B.']);
    const editor = reviewer([reject('THE_FAULT'), reject()]);
    const team = () => {
      const desk = new SupervisorAgent({ agents: { coder, editor }, subject: page, checks: [check], maxRounds: 2 });
      return new SupervisorAgent({ agents: { desk }, subject: page, store, maxRounds: 1 });
    };
    expect((await team().resume((await team().run('Go.')).runId)).status).toBe('max_rounds');
    expect(check.runs).toEqual(['start', 'rejected', 'later']);
    expect(editor.saw(1)).toMatch(/THE_FAULT[^]*-start\n\+later/);
  });
});

describe('resume', () => {
  test('gives a run at its round limit more rounds, and guidance reopens a finished one', async () => {
    const page = new Page();
    const agents = {
      coder: author(page, [put('a'), 'A.', put('b'), 'B.', 'No change needed.']),
      reviewer: reviewer([reject(), approve(), approve()]),
    };
    const team = new SupervisorAgent({ agents, subject: page, store: memoryStore(), maxRounds: 2 });
    const { runId, status } = await team.run('Go.');
    expect(status).toBe('max_rounds');
    expect(await team.resume(runId)).toMatchObject({ status: 'finished', rounds: 4 });
    expect(await team.resume(runId)).toMatchObject({ status: 'finished', rounds: 4 });
    expect(await team.resume(runId, { message: 'ALSO_THIS' })).toMatchObject({ status: 'finished', rounds: 6 });
    expect(agents.reviewer.saw(2)).toContain('ALSO_THIS');
  });

  test('takes up a broken-off turn before anyone reviews its half-done work', async () => {
    const page = new Page();
    const outage = () => Promise.reject(new ModelError('outage'));
    const agents = {
      coder: author(page, [put('half'), outage, put('whole'), 'Done.']),
      reviewer: reviewer([approve()]),
    };
    const team = new SupervisorAgent({ agents, subject: page, store: memoryStore() });
    expect(await team.resume((await team.run('Go.')).runId)).toMatchObject({ status: 'finished', rounds: 2 });
    expect(agents.reviewer.saw(0)).toContain('+whole');
  });

  test('runs a check again, from its baseline, when its settings have changed', async () => {
    const page = new Page();
    const shared = { agents: { coder: author(page, [put('a'), 'A.']) }, subject: page, store: memoryStore() };
    const { runId } = await new SupervisorAgent({ ...shared, checks: [noBugs()] }).run('Go.');
    const stricter = { ...noBugs(), settings: 'stricter' };
    await new SupervisorAgent({ ...shared, checks: [stricter] }).resume(runId);
    expect(stricter.runs).toEqual(['start', 'a']);
  });
});
