import { expect, test } from 'vitest';
import { Retries } from '../../src/providers/client/retries.js';
import { endpointOf } from '../../src/providers/registry/endpoint.js';
import { after, client, connect, failure, says, serve, user } from './server.js';
import { SERVICES, responses } from './services.js';

/** The body of one request to a provider. */
async function sent(id, options, request?) {
  const provider = id.split(':')[0];
  const server = await serve(SERVICES[provider].reply({ text: 'Hi' }));
  await client({ id, apiKey: 'key', providers: { [provider]: { baseURL: server.url } }, ...options }).ask(request);
  return server.requests[0].body;
}

test.for([
  ['openai:gpt-6.2-sol', { reasoning: { effort: 'high' }, max_output_tokens: 99 }],
  [
    'anthropic:claude-sonnet-5-6',
    { thinking: { type: 'adaptive' }, output_config: { effort: 'high' }, max_tokens: 99 },
  ],
  ['openrouter:anthropic/claude-sonnet-5.5', { reasoning: { effort: 'high' }, cache_control: { type: 'ephemeral' } }],
  ['gemini:gemini-3.8-flash', { reasoning_effort: 'high', max_tokens: 99 }],
])('%s gets the effort and the limit on output in its own form', async ([id, fields]) => {
  expect(await sent(id, { effort: 'high', maxOutputTokens: 99 })).toMatchObject(fields);
});

test('an effort that a model refuses is dropped, with one warning', async () => {
  const refusal = failure(400, '`reasoning_effort` must be one of `none` or `default`');
  const { ask, requests, emitted } = await connect([refusal, says('Hi')], { effort: 'max' });
  await ask();
  await ask();
  expect(requests.map(({ body }) => body.reasoning_effort)).toEqual(['max', undefined, undefined]);
  expect(emitted('warning')).toMatchObject([{ message: expect.stringContaining('refuses the effort "max"') }]);
});

test('the cache key stays the same through a conversation, and differs between tasks', async () => {
  const key = async (...messages) => (await sent('azure:gpt-6.2-sol', {}, { messages })).prompt_cache_key;
  expect(await key(user('One'), ...after({ text: 'So', toolCalls: [] }), user('More'))).toBe(await key(user('One')));
  expect(await key(user('Two'))).not.toBe(await key(user('One')));
});

const image = (data) => [{ mediaType: 'image/png', data }];
const withImages = {
  messages: [
    { ...user('Look'), images: image('VEFTSw==') },
    { role: 'assistant', content: '', toolCalls: [{ id: 'a', name: 'read', arguments: '{}' }] },
    { role: 'tool', callId: 'a', content: 'a picture', images: image('VE9PTA==') },
  ],
};

test.for([
  [
    'openai:m',
    /"input_image","image_url":"data:image\/png;base64,VEFTSw==".*function_call_output.*input_image.*VE9PTA==/,
  ],
  ['anthropic:m', /"base64","media_type":"image\/png","data":"VEFTSw==".*tool_result.*"image".*VE9PTA==/],
  ['gemini:m', /"image_url":\{"url":"data:image\/png;base64,VEFTSw==".*"role":"tool".*"role":"user".*VE9PTA==/],
])('%s gets the images of a task and of a result', async ([id, form]) => {
  expect(JSON.stringify(await sent(id, {}, withImages))).toMatch(form);
});

test('a model that refuses images gets a note in their place', async () => {
  const { ask, requests, emitted } = await connect([failure(400, 'unknown variant `image_url`'), says('Hi')]);
  await ask(withImages);
  expect(requests[1].body.messages[1].content).toMatch(/^Look\n\[An image was left out/);
  expect(emitted('warning')).toHaveLength(1);
});

test("the user's own fetch sends the requests", async () => {
  const urls = [];
  const { ask, url } = await connect(says('Hi'), { fetch: (to, init) => (urls.push(to), fetch(to, init)) });
  expect((await ask()).text).toBe('Hi');
  expect(urls).toEqual([`${url}/chat/completions`]);
});

test('an address that ends in /responses is used as it is', async () => {
  const { url, requests } = await serve(responses({ text: 'Hi' }), failure(404, 'Not Found'));
  const { ask } = client({ baseURL: `${url}/responses?api-version=1` });
  expect((await ask()).text).toBe('Hi');
  await expect(ask()).rejects.toThrow(/base URL/);
  expect(requests.map((request) => request.url)).toEqual(Array(2).fill('/v1/responses?api-version=1'));
});

test.for([
  [{ id: 'openai:m', apiKey: 'key' }, 180],
  [{ id: 'ollama:m' }, 900],
  [{ id: 'm', baseURL: 'http://gpu-box:8000/v1' }, 900],
  [{ id: 'ollama:m', timeoutSeconds: 5 }, 5],
])('%j may be silent for %d s', ([options, seconds]) => {
  expect(new Retries(endpointOf({ ...options, env: {} }), {}, options).silenceMs).toBe(seconds * 1000);
});
