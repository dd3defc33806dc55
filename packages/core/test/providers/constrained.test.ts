import { expect, test } from 'vitest';
import { READ, after, calls, client, failure, fragment, says, serve, user } from './server.js';

const text = { type: 'string' };
const WRITE = {
  name: 'write',
  description: 'Writes a file.',
  parameters: { type: 'object', properties: { path: text, content: text }, required: ['path', 'content'] },
};
const ASKED_AGAIN = {
  needsCall: true,
  messages: [user('Fix it'), { role: 'assistant', content: 'Fixed!', toolCalls: [] }, user('Nothing has changed.')],
};

async function selfHosted(provider, steps, row = {}) {
  const server = await serve(...steps);
  const providers = { [provider]: { baseURL: server.url, ...row } };
  return { ...server, ...client({ id: `${provider}:small`, providers }) };
}

test('on llama.cpp code travels in a code block, and the call is sent back as it was written', async () => {
  const written = 'Reasoning: It adds.\n\nTool: write\npath: a.py\ncontent:\n```\nprint("a\\n")\n\nx: int = 1\n```';
  const steps = [says(written), says('Reasoning: Done.\n\nTool: none')];
  const { ask, requests, emitted } = await selfHosted('llamacpp', steps, { tools: 'constrained' });
  const first = await ask({ tools: [READ, WRITE] });
  expect(JSON.parse(first.toolCalls[0].arguments)).toEqual({ path: 'a.py', content: 'print("a\\n")\n\nx: int = 1\n' });

  const last = await ask({ tools: [READ, WRITE], messages: [user('Hello'), ...after(first)] });
  expect(last).toMatchObject({ text: 'Done.', toolCalls: [] });
  expect(requests[1].body.messages[2]).toEqual({ role: 'assistant', content: written });
  expect(requests[1].body.tools).toBeUndefined();
  expect(emitted('text').map((event) => event.text)).toEqual(['It adds.', 'Done.']);
});

test('the grammar allows only the forced tool, and no plain reply where a call is needed', async () => {
  const reply = says('Reasoning: So.\n\nTool: read\npath: 12\nlimit: 3');
  const { ask, requests } = await selfHosted('llamacpp', [reply], { tools: 'constrained' });
  const tools = [READ, WRITE];
  expect((await ask({ tools })).toolCalls[0].arguments).toBe('{"path":"12","limit":3}');
  await ask({ tools, needsCall: true });
  await ask({ tools, forceTool: 'read' });
  const offered = requests.map(({ body }) => body.grammar.match(/"(read|write|none)"/g).join(' '));
  expect(offered).toEqual(['"read" "write" "none"', '"read" "write"', '"read"']);
});

test('a call that has come twice running cannot be made a third time', async () => {
  const reply = says('Reasoning: Look.\n\nTool: read\npath: a.py');
  const { ask, requests } = await selfHosted('llamacpp', [reply], { tools: 'constrained' });
  const messages = [user('Hello')];
  for (let step = 0; step < 3; step += 1) messages.push(...after(await ask({ tools: [READ, WRITE], messages })));
  expect(requests.map(({ body }) => body.grammar.includes('"read"'))).toEqual([true, true, false]);
});

test('a constrained reviewer can only give its verdict', async () => {
  const { ask, requests } = await selfHosted('llamacpp', [says('Reasoning: Fine.\n\nTool: read\npath: a.py')], {
    tools: 'constrained',
  });
  await ask({ tools: [READ, WRITE], needsCall: true, verdictTool: 'read' });
  expect(requests[0].body.grammar.match(/"(read|write|none)"/g)).toEqual(['"read"']);
});

test('the grammar holds a score between 0 and 1', async () => {
  const parameters = { type: 'object', properties: { score: { type: 'number', minimum: 0, maximum: 1 } } };
  const { ask, requests } = await selfHosted('llamacpp', [says('Reasoning: Fine.\n\nTool: none')], {
    tools: 'constrained',
  });
  await ask({ tools: [{ ...READ, parameters }] });
  expect(requests[0].body.grammar).toMatch(/score:" " " fraction[^]*^fraction ::=/m);
});

test.for(['ollama', 'vllm'])('%s constrains a model from the time that it fails to make a call', async (provider) => {
  const call = says('{"thought": "Look.", "name": "read", "arguments": {"path": "a"}}');
  const { ask, requests } = await selfHosted(provider, [says('Fixed!'), call, says('{"answer": "Done."}')]);
  await ask();
  expect(await ask(ASKED_AGAIN)).toMatchObject({ text: 'Look.', toolCalls: [{ arguments: '{"path":"a"}' }] });
  expect((await ask()).text).toBe('Done.');
  expect(requests.map(({ body }) => body.response_format?.json_schema.schema.anyOf.length)).toEqual([undefined, 1, 2]);
});

test("a model that has used the server's own calls keeps them", async () => {
  const { ask, requests } = await selfHosted('ollama', [calls(fragment(0, 'a', 'read', '{}')), says('No.')]);
  await ask();
  await ask(ASKED_AGAIN);
  expect(requests[1].body.tools).toHaveLength(1);
});

test('a server that refuses the constraint is asked without it', async () => {
  const steps = [
    failure(400, 'Failed to parse grammar'),
    says('<tool_call>{"name":"read","arguments":{}}</tool_call>'),
  ];
  const { ask, requests } = await selfHosted('llamacpp', steps, { tools: 'constrained' });
  expect((await ask()).toolCalls).toMatchObject([{ name: 'read' }]);
  expect(requests.map(({ body }) => 'grammar' in body)).toEqual([true, false]);
});
