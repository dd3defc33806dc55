import { Agent } from '@signoff/agents';
import { createModel, defineTool } from '@signoff/core';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { messagesFaults, messagesReply } from './claude.js';
import { after, client, failure, json, says, serve, stream, user } from './server.js';

const ID = 'anthropic:claude-sonnet-5-6';
const hello = messagesReply({ text: 'Hi' });

async function claude(steps, path = '', options = {}) {
  const server = await serve(...[steps].flat());
  const env = { ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: server.origin + path };
  return { ...server, env, ...client({ id: ID, env, ...options }) };
}

test('cache reads and writes are counted as input, each at its own price', async () => {
  const counts = { input_tokens: 10, cache_read_input_tokens: 900, cache_creation_input_tokens: 90 };
  const { usage } = await (await claude(messagesReply({ text: 'Hi', counts }))).ask();
  expect(usage).toMatchObject({ inputTokens: 1000, cachedTokens: 900, outputTokens: 100 });
  expect(usage.costUsd * 1e6).toBeCloseTo(10 * 2 + 900 * 0.2 + 90 * 2.5 + 100 * 10);
});

test('thinking goes back until old steps are cleared, and new thinking does after that', async () => {
  const faults = [];
  let step = 0;
  const { env, requests } = await claude((response, request) => {
    faults.push(...messagesFaults(request.body));
    step += 1;
    if (step === 6) return failure(400, 'prompt is too long: 9 tokens > 8 maximum')(response);
    return messagesReply(step < 9 ? { calls: [['read', `{"page":${step}}`]] } : { text: 'Done.' })(response, request);
  });
  const input = z.object({ page: z.number() });
  const read = defineTool({
    name: 'read',
    description: 'Reads.',
    input,
    effect: 'read',
    run: () => 'words '.repeat(500),
  });
  const model = createModel({ id: ID, env });

  const result = await new Agent({ model, description: 'Reads.', instructions: 'Read.', tools: [read] }).run('Go');

  expect(result.status).toBe('finished');
  expect(faults).toEqual([]);
  expect(requests.map(({ raw }) => raw.split('"signature"').length - 1)).toEqual([0, 1, 2, 3, 4, 5, 0, 1, 2]);
});

test.for([
  ['max_tokens', 'cut_off'],
  ['model_context_window_exceeded', 'cut_off'],
  ['refusal', 'refused'],
])('the stop reason %s means %s', async ([stop, finish]) => {
  expect(await (await claude(messagesReply({ text: 'So', stop }))).ask()).toMatchObject({ text: 'So', finish });
});

test('an overload, inside a stream or as a 529, is retried', async () => {
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const { ask, emitted } = await claude([stream(overloaded), json(529, overloaded), hello]);
  expect((await ask()).text).toBe('Hi');
  expect(emitted('retry').map(({ reason }) => reason)).toEqual(['Overloaded', 'HTTP 529: Overloaded']);
});

test.for([
  ['', '/v1/messages'],
  ['/v1/', '/v1/messages'],
  ['/anthropic', '/anthropic/v1/messages'],
  ['/claude/messages', '/claude/messages'],
])('the address "%s" is called at %s', async ([path, url]) => {
  const { ask, requests } = await claude(hello, path);
  await ask();
  expect(requests[0].url).toBe(url);
});

test.for([
  ['a 404', failure(404, 'Not Found')],
  ['a 400', failure(400, 'Unknown request URL: POST /v1/messages')],
  ['an answer in its own form', says('Hi')],
])('a gateway that meets the Messages API with %s is used over Chat Completions', async ([, refusal]) => {
  const { ask, requests, emitted } = await claude([refusal, says('Hi')]);
  await ask({ messages: [user('Go'), ...after(await ask()), user('More')] });
  expect(requests.map(({ url }) => url)).toEqual(['/v1/messages', '/v1/chat/completions', '/v1/chat/completions']);
  expect(requests[2].headers.authorization).toBe('Bearer key');
  expect(requests[2].raw).not.toContain('cache_control');
  expect(emitted('warning')).toMatchObject([{ message: expect.stringContaining('may not be cached') }]);
});

test('a model with a lower limit on output is asked for less', async () => {
  const tooMany = failure(400, 'max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens');
  const { ask, requests } = await claude((response, request) =>
    (request.body.max_tokens > 8192 ? tooMany : hello)(response, request),
  );
  await ask();
  expect(requests.at(-1).body.max_tokens).toBe(8000);
});
