import { describe, expect, test } from 'vitest';
import {
  DONE,
  READ,
  after,
  calls,
  client,
  connect,
  delta,
  failure,
  fragment,
  json,
  says,
  serve,
  stream,
  user,
} from './server.js';
import { responses } from './services.js';

const refusing = (refuses, refusal) => (response, request) => (refuses(request.body) ? refusal : says('Hi'))(response);
const onOpenai = async (...steps) => {
  const server = await serve(...steps);
  return {
    ...server,
    ...client({ id: 'openai:gpt-6.2-sol', env: { OPENAI_API_KEY: 'key', OPENAI_BASE_URL: server.url } }),
  };
};

describe('refused features', () => {
  const uses = {
    strict: (body) => Boolean(body.tools[0].function.strict),
    tool_choice: (body) => 'tool_choice' in body,
    temperature: (body) => 'temperature' in body,
    stream_options: (body) => 'stream_options' in body,
  };
  const wish = { forceTool: 'read', temperature: 0 };

  test.for(Object.keys(uses))('a refusal of %s is remembered, and the rest is kept', async (feature) => {
    const status = feature === 'tool_choice' ? 404 : 400;
    const { ask, requests } = await connect(refusing(uses[feature], failure(status, `'${feature}' is not supported`)));
    await ask(wish);
    await ask(wish);
    expect(requests).toHaveLength(3);
    expect(Object.keys(uses).filter((name) => !uses[name](requests[2].body))).toEqual([feature]);
  });

  test('a refusal that names nothing gets one plain request', async () => {
    const { ask, requests } = await connect(refusing(uses.strict, json(422, { detail: 'Bad request' })));
    expect((await ask(wish)).text).toBe('Hi');
    expect(requests[1].body.tools[0].function.parameters).toEqual(READ.parameters);
  });

  test('a downgrade that did not help is forgotten', async () => {
    const { ask, requests } = await connect([failure(400, 'No'), failure(400, 'No'), says('Hi')]);
    await expect(ask(wish)).rejects.toThrow('HTTP 400: No');
    await ask(wish);
    expect(requests[2].raw).toBe(requests[0].raw);
  });

  test.for([
    ["property 'reasoning_content' is unsupported", { reasoning_content: 'Hmm' }, undefined],
    ['The reasoning_content in the thinking mode must be passed back', {}, ''],
  ])('"%s" changes what is echoed', async ([refusal, thought, echoed]) => {
    const first = stream(delta({ ...thought, tool_calls: [fragment(0, 'a', 'read', '{}')] }, 'tool_calls'));
    const { ask, requests } = await connect([first, failure(400, refusal), says('Hi')]);
    await ask({ messages: [user('Go'), ...after(await ask())] });
    expect(requests[2].body.messages[2].reasoning_content).toBe(echoed);
  });

  test('a model that needs Responses for tools gets it, or else reasoning off', async () => {
    const refusal = failure(400, "Function tools need /v1/responses, or reasoning_effort set to 'none'");
    const both = await connect([refusal, responses({ text: 'Hi' })]);
    expect((await both.ask()).text).toBe('Hi');
    expect(both.requests[1].url).toBe('/v1/responses');
    const chatOnly = await connect([refusal, failure(404, 'Not Found'), refusal, says('Hi')]);
    await chatOnly.ask();
    expect(chatOnly.requests[3]).toMatchObject({ url: '/v1/chat/completions', body: { reasoning_effort: 'none' } });
  });
});

describe('replies', () => {
  test('plain JSON answers a streaming request on both wires', async () => {
    const tool_calls = [fragment(undefined, '', 'read', { path: 'a' }), fragment(undefined, '', 'read', '')];
    const chat = await connect(json(200, { choices: [{ message: { content: 'Hi', tool_calls } }] }));
    const expected = { text: 'Hi', toolCalls: [{ arguments: '{"path":"a"}' }, { arguments: '{}' }] };
    expect(await chat.ask()).toMatchObject(expected);
    const output = [{ type: 'message', content: [{ type: 'output_text', text: 'Hi' }] }];
    const openai = await onOpenai(json(200, { status: 'completed', error: null, output }));
    await openai.ask();
    expect(openai.emitted('text')).toEqual([{ type: 'text', text: 'Hi' }]);
  });

  test('interleaved calls are kept apart', async () => {
    const { ask } = await connect(
      calls(
        fragment(0, 'a', 'read', '{"path":'),
        fragment(1, 'b', 'read', '{"path":'),
        fragment(0, '', '', '"A"}'),
        fragment(1, '', '', '"B"}'),
      ),
    );
    expect((await ask()).toolCalls.map((call) => call.arguments)).toEqual(['{"path":"A"}', '{"path":"B"}']);
  });

  test('ids are unique in a conversation, though the server repeats one', async () => {
    const { ask } = await connect(calls(fragment(0, 'same', 'read', '{}'), fragment(1, 'same', 'read', '{}')));
    const first = await ask();
    const second = await ask({ messages: [user('Go'), ...after(first)] });
    expect(new Set([...first.toolCalls, ...second.toolCalls].map(({ id }) => id)).size).toBe(4);
  });

  test.for([
    [stream(delta({ content: 'So' }, 'length'), DONE), 'cut_off'],
    [stream(delta({ content: 'So' }, 'content_filter'), DONE), 'cut_off'],
    [stream(delta({ refusal: 'So' }, 'stop'), DONE), 'refused'],
    [stream(delta({ content: 'So' }), DONE), 'complete'],
    [says('<think>Plan</think>\n\nSo'), 'complete'],
    [says('Plan\n</think>\nSo'), 'complete'],
  ])('ending %# is told apart', async ([step, finish]) => {
    expect(await (await connect(step)).ask()).toMatchObject({ text: 'So', finish });
  });

  test('Responses: a failure is retried, and a cut-off and a refusal are marked', async () => {
    const failed = stream({ type: 'response.failed', response: { error: { code: 'server_error', message: 'Oops' } } });
    const output = [{ type: 'message', content: [{ type: 'refusal', refusal: 'No.' }] }];
    const cutOff = responses({ calls: [['read', '{"pa']], status: 'incomplete' });
    const { ask } = await onOpenai(failed, cutOff, stream({ type: 'response.completed', response: { output } }));
    expect(await ask()).toMatchObject({ finish: 'cut_off', usage: { reasoningTokens: 60 } });
    expect(await ask()).toMatchObject({ finish: 'refused', text: 'No.' });
  });
});

describe('calls written as text', () => {
  const written = '{"name": "read", "arguments": {"path": "12", "limit": 3}}';

  test.for([
    written,
    `\`\`\`json\n${written}\n\`\`\``,
    `[TOOL_CALLS][${written}]`,
    `I will look.\n<tool_call>\n${written}\n</tool_call>`,
    `<think>Plan</think><tool_call>${written}`,
    '{"name": "read", "parameters": {"path": "12", "limit": 3}}',
    '<function=read>{"path":"12","limit":3}</function>',
    '<tool_call>\n<function=read>\n<parameter=path>\n12\n</parameter>\n<parameter=limit>\n3\n</parameter>\n</function>\n</tool_call>',
  ])('%j is a call', async (content) => {
    const { text, toolCalls } = await (await connect(says(content))).ask();
    expect(toolCalls.map((call) => [call.name, JSON.parse(call.arguments)])).toEqual([
      ['read', { path: '12', limit: 3 }],
    ]);
    expect(text).toMatch(/^(I will look\.)?$/);
  });

  test.for([
    `I added this to the fixture: ${written}`,
    `The request is now:\n\`\`\`json\n${written}\n\`\`\``,
    `The parser now accepts \`<tool_call>${written}</tool_call>\`.`,
    `For example:\n\`\`\`\n<tool_call>${written}</tool_call>\n\`\`\``,
    '{"name": "read", "version": "1.0.0"}',
    '<tool_call>{"name": "delete_all", "arguments": {}}</tool_call>',
    'I removed the stray </think> tag.',
  ])('%j stays text', async (content) => {
    const { ask, emitted } = await connect(says(content));
    expect(await ask()).toMatchObject({ text: content, toolCalls: [] });
    expect(emitted('text')).toEqual([{ type: 'text', text: content }]);
  });

  test('a call that is only thought of is not made', async () => {
    const { ask } = await connect(says(`<think><tool_call>${written}</tool_call></think>No need.`));
    expect(await ask()).toMatchObject({ text: 'No need.', toolCalls: [] });
  });

  test('a model with no tool support reads tools, calls and results as text', async () => {
    const { url, requests } = await serve(says(written));
    const { ask } = client({ id: 'mine:tiny', providers: { mine: { baseURL: url, tools: 'text' } } });
    await ask({ messages: [user('Go'), ...after(await ask())], forceTool: 'read' });
    const { messages, tools, response_format } = requests[1].body;
    expect(tools).toBeUndefined();
    expect(response_format.json_schema.schema.properties.name).toEqual({ const: 'read' });
    expect(messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user']);
    expect(JSON.stringify(messages)).toMatch(/Reads a file.*Go.*<tool_call>.*12.*<tool_response>\\nresult/);
  });
});

describe('replay', () => {
  test('what providers refuse is repaired, and earlier bytes never change', async () => {
    const { ask, requests } = await connect(says('Hi'));
    const messages = [user('One'), user('Two \ud83d'), ...after({ text: ' ', toolCalls: [] }), user('Three')];
    await ask({ messages, tools: [], forceTool: 'read' });
    await ask({
      tools: [],
      messages: [...messages, ...after({ text: '', toolCalls: [{ id: 'a', name: 'a.b c', arguments: '[1' }] })],
    });
    expect(requests[1].body.messages.slice(1)).toMatchObject([
      user('One\n\nTwo \ufffd'),
      { role: 'assistant', content: '(no reply)' },
      user('Three'),
      { tool_calls: [{ function: { name: 'a_b_c', arguments: '{"malformed_arguments":"[1"}' } }] },
      { tool_call_id: 'a' },
    ]);
    expect(requests[0].raw).not.toMatch(/"tools"|"tool_choice"/);
    expect(requests[1].raw.startsWith(requests[0].raw.slice(0, -2))).toBe(true);
  });
});
