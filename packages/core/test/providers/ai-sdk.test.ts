// The real provider packages, for AI SDK 5, 6 and 7, against a loopback server.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible as forVersion7 } from '@ai-sdk/openai-compatible';
import { fromAiSdk } from '@signoff/core';
import { createOpenAICompatible as forVersion5 } from 'ai-sdk-5-openai-compatible';
import { createOpenAICompatible as forVersion6 } from 'ai-sdk-6-openai-compatible';
import { describe, expect, test } from 'vitest';
import {
  DONE,
  READ,
  after,
  calls,
  delta,
  failure,
  fragment,
  frame,
  says,
  serve,
  stream,
  usage,
  user,
} from './server.js';

function asking(model, options = {}) {
  const wrapped = fromAiSdk(model, options);
  const events = [];
  const ask = (request = {}, signal = new AbortController().signal, emit = (event) => events.push(event)) =>
    wrapped.generate(
      { instructions: 'Be brief.', messages: [user('Hello')], tools: [READ], ...request },
      { signal, emit },
    );
  return { ask, events };
}

describe.each([
  [5, forVersion5],
  [6, forVersion6],
  [7, forVersion7],
])('a model for AI SDK %i', (_version, create) => {
  async function connect(steps, options = {}) {
    const server = await serve(...steps);
    return { ...server, ...asking(create({ name: 'acme', baseURL: server.url })('large'), options) };
  }

  test('streams its text, and its tokens are counted and priced', async () => {
    const counts = usage({ prompt_tokens_details: { cached_tokens: 400 } });
    const reply = stream(delta({ content: 'Hel' }), delta({ content: 'lo.' }), delta({}, 'stop'), counts, DONE);
    const { ask, events, requests } = await connect([reply], {
      price: { input: 1, output: 10, cached: 0 },
      maxOutputTokens: 77,
    });
    expect(await ask()).toMatchObject({
      text: 'Hello.',
      finish: 'complete',
      usage: { inputTokens: 1000, outputTokens: 100, cachedTokens: 400, costUsd: 0.0016 },
    });
    expect(events.map(({ text }) => text)).toEqual(['Hel', 'lo.']);
    expect(requests[0].body).toMatchObject({ stream: true, max_tokens: 77 });
  });

  test('calls tools, and gets back their results and images', async () => {
    const { ask, requests } = await connect([
      calls(fragment(0, 'a', 'read', '{"path":"x"}'), fragment(1, 'b', 'read', '{}')),
      says('Done.'),
    ]);
    const first = { ...user('Look.'), images: [{ mediaType: 'image/png', data: 'AAAA' }] };
    const reply = await ask({ messages: [first], forceTool: 'read' });
    await ask({ messages: [first, ...after(reply)], forceTool: 'read', severalCalls: true });
    expect(requests[1].body.tool_choice).toBe('required');
    expect(requests[0].body.tool_choice).toEqual({ type: 'function', function: { name: 'read' } });
    expect(requests[1].body.messages).toMatchObject([
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ text: 'Look.' }, { image_url: { url: 'data:image/png;base64,AAAA' } }] },
      {
        role: 'assistant',
        tool_calls: [{ id: 'a', function: { name: 'read', arguments: '{"path":"x"}' } }, { id: 'b' }],
      },
      { role: 'tool', tool_call_id: 'a', content: 'result' },
      { role: 'tool', tool_call_id: 'b' },
    ]);
  });

  test('has its tokens estimated if the server counts none, so that a budget binds', async () => {
    const { ask } = await connect([stream(delta({ content: 'Eight ch' }, 'stop'), DONE)]);
    expect((await ask()).usage.outputTokens).toBe(2);
  });

  test('says when a reply was cut off', async () => {
    const { ask } = await connect([stream(delta({ content: 'Hel' }), delta({}, 'length'), DONE)]);
    expect((await ask()).finish).toBe('cut_off');
  });

  test('retries a busy server, but not a wrong key or a full context', async () => {
    const busy = failure(503, 'busy', {}, { 'retry-after-ms': '1' });
    const full = failure(400, "This model's maximum context length is 8192 tokens.");
    const { ask, events, requests } = await connect([busy, says('Hi.'), failure(401, 'Wrong key.'), full]);
    expect([(await ask()).text, events[0]]).toMatchObject(['Hi.', { type: 'retry', status: 503 }]);
    await expect(ask()).rejects.toMatchObject({ message: 'acme:large failed: Wrong key.', cause: { statusCode: 401 } });
    await expect(ask()).rejects.toMatchObject({ kind: 'context_overflow' });
    expect(requests).toHaveLength(4);
  });

  test('asks again after a bad sample, cleans a name, and doubts the length of a long request', async () => {
    const malformed = failure(
      400,
      'Failed to call a function.',
      { code: 'tool_use_failed' },
      { 'retry-after-ms': '1' },
    );
    const odd = calls(fragment(0, 'a', 'read<|channel|>commentary', '{}'));
    const { ask } = await connect([malformed, odd, failure(400, 'Bad request')]);
    expect((await ask()).toolCalls).toMatchObject([{ name: 'read' }]);
    await expect(ask({ messages: [user('Words. '.repeat(2000))] })).rejects.toMatchObject({ mayBeOverflow: true });
  });

  test('stops in mid-stream when it is cancelled', async () => {
    const { ask } = await connect([(response) => response.writeHead(200).write(frame(delta({ content: 'Hel' })))]);
    const controller = new AbortController();
    await expect(ask({}, controller.signal, () => controller.abort())).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test("Claude's signed reasoning goes back with its call, and a call that cannot be forced is only offered", async () => {
  const block = (index, content_block, ...deltas) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const thinksAndCalls = stream(
    { type: 'message_start', message: { id: 'm', model: 'claude', usage: { input_tokens: 10 } } },
    ...block(
      0,
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking: 'Hmm.' },
      { type: 'signature_delta', signature: 'SIGNED' },
    ),
    ...block(
      1,
      { type: 'tool_use', id: 't', name: 'read', input: {} },
      { type: 'input_json_delta', partial_json: '{"path":"x"}' },
    ),
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  );
  const { url, requests } = await serve(
    failure(400, 'Thinking may not be enabled when tool_choice forces tool use.'),
    thinksAndCalls,
  );
  const { ask } = asking(createAnthropic({ baseURL: url, apiKey: 'none' })('claude-sonnet-4-5'));
  const reply = await ask({ forceTool: 'read' });
  // A paused turn keeps its messages as JSON.
  await ask({ messages: JSON.parse(JSON.stringify([user('Hello'), ...after(reply)])) });
  expect(requests.map(({ body }) => body.tool_choice.type)).toEqual(['tool', 'auto', 'auto']);
  expect(requests[2].body.messages[1].content).toMatchObject([
    { type: 'thinking', thinking: 'Hmm.', signature: 'SIGNED' },
    { type: 'tool_use', id: 't', input: { path: 'x' } },
  ]);
  await ask({ messages: [user('What came before was cleared.'), ...after(reply)] });
  expect(requests[3].body.messages[1].content).toMatchObject([{ type: 'tool_use' }]);
});

test('what is no model is refused', () => {
  expect(() => fromAiSdk('openai/gpt' as never)).toThrow(/takes a language model/);
});
