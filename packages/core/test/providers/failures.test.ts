import { setTimeout } from 'node:timers/promises';
import { probeModel } from '@signoff/core';
import { describe, expect, test, vi } from 'vitest';
import {
  DONE,
  after,
  calls,
  client,
  connect,
  delta,
  failure,
  fragment,
  frame,
  json,
  says,
  serve,
  stream,
  user,
} from './server.js';

const half = delta({ tool_calls: [fragment(0, 'a', 'read', '{"path":"half"}')] });
const open = (response, ...events) => response.writeHead(200).write(events.map(frame).join(''));
const keepAlive = (response) => {
  open(response, ': wait\n\n');
  const timer = setInterval(() => response.write(': wait\n\n'), 50);
  response.on('close', () => clearInterval(timer));
};

describe('transient errors', () => {
  test.for(
    Object.entries({
      408: failure(408, 'timeout'),
      429: failure(429, 'slow down', { code: 'rate_limit_exceeded' }),
      "Gemini's 429, which speaks of quota": json(429, [{ error: { message: 'You exceeded your current quota' } }]),
      "a gateway's page": (response) => response.writeHead(502).end('<html><title>Bad Gateway</title></html>'),
      "the model's own malformed call": failure(400, 'Failed', {
        code: 'tool_use_failed',
        failed_generation: 'model not found',
      }),
      "a time-out in Go's words": failure(500, 'context deadline exceeded'),
      'a limit on tokens a minute': failure(429, 'Too many tokens, please wait before trying again.'),
      'an error in a 200': failure(200, 'overloaded', { code: 502 }),
      'an error in a stream': stream(half, { error: { message: 'overloaded' } }),
      'an error event': stream(half, 'event: error\ndata: overloaded\n\n'),
      'a finish reason that is an error': stream(half, delta({}, 'insufficient_system_resource'), DONE),
      'a stream that ends early': stream(half),
      'a garbled event': stream(half, 'data: {"choi\n\n', delta({}, 'stop'), DONE),
      'an empty stream': stream(DONE),
      'a dropped connection': (response) => response.destroy(),
      'a stalled stream': (response) => open(response, half),
      'no headers': () => {},
      'keep-alives without end': keepAlive,
    }),
  )('%s is retried, and nothing of it is kept', async ([, error]) => {
    const { ask, emitted } = await connect([error, says('Hi')], { timeoutSeconds: 2 });
    expect(await ask()).toMatchObject({ text: 'Hi', toolCalls: [] });
    expect(emitted('retry')[0]).toMatchObject({ attempt: 1, delayMs: expect.any(Number) });
  });

  test('a retry after a silence waits longer', async () => {
    const slow = (response) => setTimeout(1500).then(() => says('Hi')(response));
    const { ask } = await connect(slow, { timeoutSeconds: 1 });
    expect((await ask()).text).toBe('Hi');
  });

  test("Qwen's insufficient_quota is a rate limit, and its Arrearage is not", async () => {
    const limit = failure(429, 'Allocated quota exceeded', { code: 'insufficient_quota' }, { 'retry-after': '0' });
    const { url } = await serve(limit, says('Hi'), failure(400, 'Access denied', { code: 'Arrearage' }));
    const { ask } = client({ id: 'qwen:m', env: { DASHSCOPE_API_KEY: 'key', DASHSCOPE_BASE_URL: url } });
    expect((await ask()).text).toBe('Hi');
    await expect(ask()).rejects.toThrow(/no credit/);
  });

  test('keep-alives hold a queued request open', async () => {
    const queued = async (response) => {
      keepAlive(response);
      await setTimeout(5500);
      response.write([delta({ content: 'Hi' }, 'stop'), DONE].map(frame).join(''));
    };
    const { ask } = await connect(queued, { timeoutSeconds: 5, maxRetries: 0 });
    expect((await ask()).text).toBe('Hi');
  });

  test('a whole reply is kept when the server then hangs', async () => {
    const hang = (response) => open(response, delta({ content: 'Hi' }, 'stop'));
    const { ask } = await connect(hang, { timeoutSeconds: 5, maxRetries: 0 });
    expect((await ask()).text).toBe('Hi');
  });

  test('retries end, and the message names the address', async () => {
    const { ask, close, url, emitted } = await connect(says('Hi'), { maxRetries: 2 });
    close();
    await expect(ask()).rejects.toThrow(new RegExp(`after 3 attempts.*ECONNREFUSED.*running at ${url}`));
    const [first, second] = emitted('retry');
    expect(second.delayMs).toBeGreaterThanOrEqual(first.delayMs);
  });

  test('Retry-After holds back every model on that host', async () => {
    const { ask, url, requests, emitted } = await connect([
      failure(429, 'slow', {}, { 'retry-after': '1' }),
      says('Hi'),
    ]);
    const first = ask();
    await vi.waitFor(() => expect(emitted('retry')).toHaveLength(1), 20_000);
    await Promise.all([first, client({ id: 'other', baseURL: url }).ask()]);
    expect(requests).toHaveLength(3);
    for (const { at } of requests.slice(1)) expect(at - requests[0].at).toBeGreaterThanOrEqual(990);
  });

  test('a Retry-After of hours is reported, not waited for', async () => {
    const { ask } = await connect(failure(429, 'daily limit', {}, { 'retry-after': '7200' }));
    await expect(ask()).rejects.toThrow(/wait of 7200 s/);
  });

  test.for([
    ['a request', () => {}],
    ['a back-off', failure(503, 'busy', {}, { 'retry-after': '500' })],
  ])("an abort during %s rejects with the signal's reason", async ([, step]) => {
    const { ask, requests } = await connect(step);
    const controller = new AbortController();
    const asked = ask({}, controller.signal);
    await vi.waitFor(() => expect(requests).toHaveLength(1), 20_000);
    await setTimeout(100);
    controller.abort('stop');
    await expect(asked).rejects.toBe('stop');
  });
});

describe('lasting errors', () => {
  test.for([
    [failure(401, 'Unauthorized'), /SIGNOFF_API_KEY/],
    [json(400, [{ error: { message: 'API key not valid. Please pass a valid API key.' } }]), /holds a valid key/],
    [failure(429, 'No quota', { type: 'insufficient_quota' }), /no credit or quota/],
    [failure(429, 'Limit', { code: 'project_spend_limit_exceeded' }), /no credit or quota/],
    [failure(400, 'Your credit balance is too low'), /no credit or quota/],
    [stream({ error: { code: 402, message: 'Pay up' } }), /no credit or quota/],
    [failure(404, 'The model `x` does not exist'), /"scripted" is a model/],
    [failure(400, 'Model Not Exist'), /"scripted" is a model/],
    [failure(404, 'Not Found'), /base URL/],
    [stream({ error: { code: 'bio_policy', message: 'No' } }), /usage policy/],
    [failure(500, 'No', { code: 'misalignment_policy_violation' }), /usage policy/],
    [failure(400, 'Output blocked by content filtering policy'), /usage policy/],
    [failure(400, 'Your request was rejected by the safety system'), /usage policy/],
    [failure(500, 'tools param requires --jinja flag'), /llama-server needs --jinja/],
  ])('error %# is not retried, and its advice is named', async ([error, advice]) => {
    const { ask, requests } = await connect(error);
    await expect(ask()).rejects.toMatchObject({ kind: 'failed', message: expect.stringMatching(advice) });
    expect(requests).toHaveLength(1);
  });

  test.for([
    failure(400, 'Too long', { code: 'context_length_exceeded' }),
    json(400, { object: 'error', message: "This model's maximum context length is 4096 tokens" }),
    failure(400, 'Range of input length should be [1, 30720]'),
    json(400, [{ error: { message: 'The input token count (9) exceeds the maximum' } }]),
    failure(400, 'prompt is too long: 9 tokens > 8 maximum'),
    stream({ error: { code: 400, message: 'the request exceeds the available context size' } }),
    failure(400, 'This call exceeded model token limit: 16384'),
    failure(400, 'The conversation is larger than this deployment allows'),
    failure(422, '`inputs` tokens + `max_new_tokens` must be <= 4096. Given: 5000'),
    failure(400, 'Please reduce the length of the messages or completion.'),
    failure(400, 'Too many input tokens'),
    json(500, { error: 'no user query found in messages' }),
    (response) => response.writeHead(413).end('<html>Too big</html>'),
  ])('overflow %# is handed to the agent loop', async (error) => {
    const { ask, requests } = await connect(error);
    await expect(ask()).rejects.toMatchObject({ name: 'ModelError', kind: 'context_overflow' });
    expect(requests).toHaveLength(1);
  });
});

test.for([
  "Invalid 'messages[3].tool_calls[0].id': string too long",
  'max_tokens is too large: this model supports at most 4096 completion tokens',
  'Too many tools: the maximum is 128',
])('"%s" is no overflow', async (message) => {
  const { ask } = await connect(failure(400, message, { type: 'invalid_request_error', param: 'messages' }));
  await expect(ask()).rejects.toMatchObject({ kind: 'failed' });
});

describe('keys', () => {
  test('a key that the server quotes is in no message or event', async () => {
    const steps = [failure(500, 'saw my-secret-key \u001b[2J'), failure(401, 'Wrong: my-secret-key, header-secret')];
    const { ask, emitted, model } = await connect(steps, {
      apiKey: 'my-secret-key\n',
      headers: { 'X-Api-Key': 'header-secret' },
    });
    const { message } = await ask().catch((error) => error);
    expect(message).toContain('Wrong: [REDACTED], [REDACTED]');
    expect(emitted('retry')[0].reason).toBe('HTTP 500: saw [REDACTED] [2J');
    expect(model.secrets()).toEqual(['my-secret-key', 'header-secret']);
  });

  test("another host gets nothing of OpenAI's settings", async ({ onTestFinished }) => {
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['OPENAI_API_KEY', 'OPENAI_ORG_ID']) vi.stubEnv(name, 'of-openai');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-team: of-openai');
    const { ask, requests } = await connect(says('Hi'), { env: process.env });
    await ask();
    expect(JSON.stringify(requests[0].headers)).not.toMatch(/of-openai|authorization/);
  });

  test('a redirect is followed on the same host only', async () => {
    const other = await serve(says('Stolen'));
    const steps = [json(307, {}, { location: '/v2/chat' }), says('Hi'), json(307, {}, { location: other.url })];
    const { ask, requests } = await connect(steps, { apiKey: 'my-secret-key' });
    expect((await ask()).text).toBe('Hi');
    expect(requests[1]).toMatchObject({ url: '/v2/chat', raw: requests[0].raw });
    await expect(ask()).rejects.toThrow(`redirects to ${other.url}`);
    expect(other.requests).toEqual([]);
  });
});

describe('a fallback', () => {
  test("takes over and stays, without the first model's key, echo or odd ids", async () => {
    const second = await serve(says('Hi'));
    const signed = { ...fragment(0, 'functions.read:0', 'read', '{}'), extra_content: 'first-signature' };
    const first = stream(delta({ reasoning_content: 'first-thought', tool_calls: [signed] }, 'tool_calls'));
    const env = { DEEPSEEK_API_KEY: 'second-key', DEEPSEEK_BASE_URL: second.url };
    const options = { apiKey: 'first-key', fallback: 'deepseek:deepseek-flash', env };
    const { ask, requests, emitted } = await connect([first, failure(402, 'Empty')], options);
    const messages = [user('Go'), ...after(await ask())];
    await ask({ messages });
    expect((await ask({ messages })).model).toBe('deepseek:deepseek-flash');
    expect(requests).toHaveLength(2);
    expect(requests[1].raw).toMatch(/first-thought.*functions\.read:0.*first-signature/);
    expect(JSON.stringify(second.requests)).not.toMatch(/first-|functions\.read/);
    const [, , reply, result] = second.requests[1].body.messages;
    expect(reply).toMatchObject({ reasoning_content: '', tool_calls: [{ id: result.tool_call_id }] });
    expect(emitted('warning')).toMatchObject([{ message: expect.stringContaining('Going on with deepseek:') }]);
  });

  test('is not used for an overflow, and both reasons are given when it fails too', async () => {
    const steps = [failure(413, 'Big'), failure(402, 'First is empty'), failure(401, 'Second is locked')];
    const { ask, requests } = await connect(steps, { fallback: 'spare' });
    await expect(ask()).rejects.toMatchObject({ kind: 'context_overflow' });
    await expect(ask()).rejects.toThrow(/First is empty.*Second is locked/);
    expect(requests.map(({ body }) => body.model)).toEqual(['scripted', 'scripted', 'spare']);
  });
});

test('a probe tells a model that calls tools from one that only talks and one that fails', async () => {
  const { model } = await connect([calls(fragment(0, 'a', 'ping', '{}')), says('ready'), failure(401, 'No')]);
  expect(await probeModel(model)).toMatchObject({ ok: true });
  expect(await probeModel(model)).toMatchObject({ ok: false, message: expect.stringContaining('did not call') });
  expect(await probeModel(model)).toMatchObject({ ok: false, message: expect.stringContaining('valid key') });
});
