import { Agent } from '@signoff/agents';
import { SetupError, defineMember, defineTool } from '@signoff/core';
import { callTool, scriptedModel } from '@signoff/core/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { SupervisorAgent } from '../src/index.js';
import { Page, approve, author, memoryStore, noBugs, put, reject, reviewer, speaker } from './support.js';

const submit = (value: object) => callTool('submit_result', value);

describe('a conversation', () => {
  const image = { type: 'image', image: Buffer.from('pixels'), mediaType: 'image/png' } as const;
  const messages = [
    { role: 'user', content: 'Hello.' },
    { role: 'assistant', content: 'EARLIER_REPLY' },
    { role: 'user', content: [{ type: 'text', text: 'What is this?' }, image] },
  ] as const;
  const images = [{ mediaType: 'image/png', data: btoa('pixels') }];

  test('reaches one agent with its roles and images, and nothing added', async () => {
    const agent = speaker(['A dot.']);
    expect(await agent.run(messages)).toMatchObject({ status: 'finished', summary: 'A dot.' });
    expect(agent.requests[0]!.messages).toMatchObject([
      { role: 'user', content: 'Hello.' },
      { role: 'assistant', content: 'EARLIER_REPLY' },
      { role: 'user', content: 'What is this?', images },
    ]);
  });

  test('reaches an inner team, and a reviewer as a quotation', async () => {
    const [writer, editor] = [speaker(['A dot.']), reviewer([approve()])];
    await new SupervisorAgent({ agents: { desk: new SupervisorAgent({ agents: { writer } }), editor } }).run(messages);
    expect(writer.requests[0]!.messages.slice(1, 3)).toMatchObject([{ role: 'assistant' }, { images }]);
    expect(editor.saw(0)).toContain('assistant:\n> EARLIER_REPLY');
    expect(editor.requests[0]!.messages).toContainEqual(expect.objectContaining({ images }));
  });

  test('can go on from a stored run, streamed', async () => {
    const team = new SupervisorAgent({ agents: { writer: speaker(['One.', 'Two.']) }, store: memoryStore() });
    const { runId } = await team.run('Count.');
    const texts = [];
    for await (const event of team.resumeStream(runId, { message: 'Go on.' }))
      if (event.type === 'text') texts.push(event.text);
    expect(texts).toEqual(['Two.']);
  });

  test("keeps its roles when one agent's stored run goes on", async () => {
    const [agent, store] = [speaker(['A dot.', 'Black.']), memoryStore()];
    const { runId } = await agent.run(messages, { store });
    const events = [];
    for await (const event of agent.resumeStream(runId, { store, message: 'Its colour?' })) events.push(event);
    expect(events.at(-1)).toMatchObject({ result: { status: 'finished', summary: 'Black.' } });
    expect(agent.requests[1]!.messages.slice(2)).toEqual([
      { role: 'user', content: 'What is this?', images },
      { role: 'assistant', content: 'A dot.', toolCalls: [] },
      { role: 'user', content: 'Its colour?' },
    ]);
  });

  test.each([
    [[], /must end with the user's/],
    [[{ role: 'system', content: 'Be brief.' }], /system prompt goes in/],
    [[{ role: 'user', content: [{ type: 'image', image: 'https://example.test/a.png' }] }], /bytes, base64/],
    [[{ role: 'user', content: [{ type: 'image', image: 'AAAA' }] }], /needs a mediaType/],
    [[{ role: 'user', content: 7 }], /content of message 1/],
    [{ task: 'Go.' }, /not text or a list/],
  ])('%j is refused', async (input, message) => {
    await expect(speaker([]).run(input as never)).rejects.toThrow(message);
  });
});

describe('output', () => {
  const output = z.object({ title: z.string(), pages: z.number().default(1) });

  test('is the value that the reviewer approved last', async () => {
    const writer = speaker([
      'Just words.',
      submit({ title: 7 }),
      submit({ title: 'FIRST' }),
      submit({ title: 'SECOND' }),
    ]);
    const editor = reviewer([reject(), approve()]);
    const result = await new SupervisorAgent({ agents: { writer, editor }, output }).run('Go.');
    expect([result.status, result.output]).toEqual(['finished', { title: 'SECOND', pages: 1 }]);
    expect(editor.saw(1)).toContain('"title": "SECOND"');
  });

  test('needs a new review when it changes, though the subject does not', async () => {
    const page = new Page();
    const agents = {
      coder: author(page, [put('a'), submit({ title: 'FIRST' }), submit({ title: 'SECOND' })]),
      editor: reviewer([approve(), approve()]),
    };
    const router = ({ state, suggested }) => (state.rounds === 2 ? { next: 'coder', reason: '' } : suggested);
    const result = await new SupervisorAgent({ agents, subject: page, output, router }).run('Go.');
    expect([result.status, result.rounds, agents.editor.saw(1)]).toEqual([
      'finished',
      4,
      expect.stringContaining('SECOND'),
    ]);
  });

  test.each([
    ['an agent', () => speaker(() => 'Just words.')],
    ['plain code', () => defineMember({ description: '', run: () => ({ title: 7 }) })],
  ])('that %s never gives means no sign-off', async (_name, writer) => {
    const result = await new SupervisorAgent({ agents: { writer: writer() }, output }).run('Go.');
    expect([result.status, result.output]).toEqual(['stalled', undefined]);
  });

  test.each([
    ["strict calling's null for a field that is left out", { pages: null }, 1],
    ['a number as JSON text', { pages: '3' }, 3],
  ])('may hold %s', async (_name, given, pages) => {
    const result = await speaker([submit({ title: 'TIDES', ...given })]).run('Go.', { output });
    expect([result.status, result.output]).toEqual(['finished', { title: 'TIDES', pages }]);
  });

  test('comes from one agent too', async () => {
    expect((await speaker([submit({ title: 'ALONE' })]).run('Go.', { output })).output).toEqual({
      title: 'ALONE',
      pages: 1,
    });
  });
});

test('the context reaches tools and members, and no model or journal', async () => {
  const whoami = defineTool({
    name: 'whoami',
    description: 'Says who asks.',
    input: z.object({}),
    effect: 'read',
    run: (_input, { context }: { context: { id: number } }) => ({ user: context.id, row: 7n }),
  });
  const agents = {
    clerk: speaker([callTool('whoami'), 'Hello.', callTool('whoami'), 'Again.'], { tools: [whoami as never] }),
    logger: defineMember<{ id: number }>({
      description: '',
      after: ['clerk'],
      run: ({ context }) => `Logged ${context.id}.`,
    }),
  };
  const store = memoryStore();
  const team = new SupervisorAgent({ agents, store });
  const { runId, summary } = await team.run('Go.', { context: { id: 1, token: 'NOT_FOR_MODELS' } as never });
  const resumed = await team.resume(runId, { message: 'More.', context: { id: 2 } });
  expect([summary, resumed.summary]).toEqual(['Logged 1.', 'Logged 2.']);
  expect(agents.clerk.saw(1)).toContain('{"user":1,"row":"7"}');
  expect(JSON.stringify([store.entries, agents.clerk.requests])).not.toContain('NOT_FOR_MODELS');
});

test('a failed result keeps the error that was thrown, outside its JSON', async () => {
  const error = new RangeError('too far');
  const inner = new SupervisorAgent({
    agents: { code: defineMember({ description: '', run: () => Promise.reject(error) }) },
  });
  const result = await new SupervisorAgent({ agents: { inner } }).run('Go.');
  expect(result.error).toBe(error);
  expect(JSON.parse(JSON.stringify(result))).not.toHaveProperty('error');
});

test("in a stored run, a member's own writes are the run's and not the user's", async () => {
  const [page, store] = [new Page(), memoryStore()];
  const code = defineMember({ description: '', run: () => ((page.text = 'a'), 'Done.') });
  await new SupervisorAgent({ agents: { code }, subject: page, store }).run('Go.');
  expect(store.entries.filter(({ type }) => type === 'revision')).toMatchObject([{ revision: 'a', cause: 'turn' }]);
});

describe('a mistake in the set-up names its remedy', () => {
  const agent = (more: object) => new Agent({ model: scriptedModel([]), description: '', instructions: '', ...more });
  const team = (more: object) =>
    new SupervisorAgent({ agents: { a: agent({}), b: agent({}), r: reviewer([]) }, ...more });
  test.each([
    ['an AI SDK tool', () => agent({ tools: [{ inputSchema: z.object({}), execute() {} }] }), /defineTool/],
    ['tools as an object', () => agent({ tools: { search: {} } }), /tools is a list/],
    ['an AI SDK model', () => agent({ model: { doStream() {} } }), /fromAiSdk/],
    ['a member with no role', () => team({ agents: { a: { takeTurn() {} } } }), /needs a role/],
    ['a reviewer as the lead', () => team({ lead: 'r' }), /must be an author/],
    ['an output with no lead', () => team({ output: z.object({}) }), /Name that author as the lead/],
    ['an output that is no object', () => team({ lead: 'a', output: z.string() }).run('Go.'), /z\.object/],
    ['a hand-off to nobody', () => team({ agents: { a: agent({ handoffs: ['x'] }) } }), /no agent "x"/],
    ['an unknown run', () => team({ store: memoryStore() }).resume('nope'), /no run nope/],
    ['no run id', () => team({ store: memoryStore() }).resume(undefined as never), /not a run id/],
    ['a name as the router', () => team({ router: 'a' }), /router must be a function/],
    ['a folder as the store', () => team({ store: './runs' }), /fileStore/],
    ['agents as hand-offs', () => team({ agents: { a: agent({ handoffs: [agent({})] }) } }), /list names/],
    ['plain code as a reviewer', () => defineMember({ role: 'reviewer', run: () => '' } as never), /checks/],
    ['a gate as finishWhen', () => team({ finishWhen: () => [{ reason: 'no' }] }), /list of gates/],
    [
      'a workspace that was not awaited',
      () => team({ checks: [{ ...noBugs(), subject: Promise.resolve() }] }),
      /await/,
    ],
  ])('%s', async (_name, attempt, message) => {
    const error = await Promise.resolve()
      .then(attempt)
      .catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(SetupError);
    expect(String(error)).toMatch(message);
  });

  const tool = (name: string) =>
    defineTool({ name, description: '', input: z.object({}), effect: 'write', needsApproval: true, run: () => '' });
  const giving = (role: string, outcome: unknown) => ({ role, description: '', takeTurn: async () => outcome });
  test.each([
    ['a gate that returns a boolean', { finishWhen: [() => true] }, /list of \{ reason \}/],
    ['a view that returns text', { view: { a: () => 'Hi.' } }, /view\.a must return a list/],
    ['a turn that returns text', { agents: { a: giving('author', 'Hi.') } }, /takeTurn of a must return/],
    [
      'a verdict that is a word',
      { agents: { a: speaker(['Hi.']), r: giving('reviewer', { ending: 'done', summary: '', verdict: 'APPROVE' }) } },
      /verdict of r must be/,
    ],
    [
      'an answer that is a boolean',
      { agents: { a: speaker([callTool('send')], { tools: [tool('send')] }) }, ask: () => true },
      /ask must return/,
    ],
    [
      "a tool named as one of the team's",
      { agents: { a: agent({ tools: [tool('hand_off')], handoffs: ['b'] }), b: agent({}) } },
      /Rename/,
    ],
  ])('%s fails the run', async (_name, options, message) => {
    const { error } = await team(options).run('Go.');
    expect(error).toBeInstanceOf(SetupError);
    expect(String(error)).toMatch(message);
  });

  test('but a member needs no list of models', async () => {
    const member = { role: 'author', description: '', takeTurn: async () => ({ ending: 'done', summary: 'Hi.' }) };
    expect((await team({ agents: { member } }).run('Go.')).status).toBe('finished');
  });
});
