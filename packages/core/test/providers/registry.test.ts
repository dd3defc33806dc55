import { SetupError, createModel, defaultModels, keysFromDotEnv, listProviders, resolveModel } from '@signoff/core';
import { expect, test } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { client, says, serve } from './server.js';

const baseURL = 'http://127.0.0.1:8000/v1';

test.for([
  [{ id: 'gpt-6-luna' }, /names no provider.*--base-url/],
  [{ id: 'opnai:gpt' }, /unknown provider.*openai, anthropic/],
  [{ id: 'openai:' }, /names no model/],
  [{ id: '' }, /needs an id/],
  [{ id: 'openai:gpt', env: { OPENAI_API_KEY: ' ' } }, /Set OPENAI_API_KEY/],
  [{ id: 'azure:gpt', apiKey: 'key' }, /Set AZURE_OPENAI_ENDPOINT/],
  [{ id: 'ollama:m', fallback: 'deepseek:m' }, /Set DEEPSEEK_API_KEY/],
  [{ id: 'm', baseURL: 'localhost:8000' }, /not an http or https address/],
  [{ id: 'm', baseURL: 'http://me:secret@127.0.0.1' }, /^(?!.*secret).*password/],
  [{ id: 'm', baseURL, apiKey: 'secret\nkey' }, /^(?!.*secret).*line break/],
  [{ id: 'm', baseURL, timeoutSeconds: NaN }, /time-out/],
  [{ id: 'm', baseURL, price: { input: -1 } }, /dollars per million/],
  [{ id: 'mine:m', providers: { mine: { baseUrl: baseURL } } }, /providers\.mine.*baseUrl/],
  [{ id: 'mine:m', providers: { mine: { keyVariable: 'gsk_secret' } } }, /^(?!.*secret).*not its value/],
])('%j is refused at once, with the advice', ([options, advice]) => {
  const create = () => createModel(Object.assign({ env: {} }, options));
  expect(create).toThrow(SetupError);
  expect(create).toThrow(advice);
});

test('a model object is used as it is, and anything else is refused', () => {
  const model = resolveModel('ollama:qwen3:8b');
  expect(resolveModel(model)).toBe(model);
  expect(() => resolveModel({ id: 'ollama:qwen3' })).toThrow(/createModel/);
});

test("a user's row brings its address, key, headers and fields", async () => {
  const { url, requests } = await serve(says('Hi'));
  const mine = {
    baseURL: `${url}/?api-version=1`,
    keyVariable: 'MY_KEY',
    headers: { 'X-Team': 'a' },
    body: { seed: 1 },
  };
  await client({ id: 'mine:org/m:free', providers: { mine }, env: { MY_KEY: 'k', OPENAI_API_KEY: 'other' } }).ask();
  expect(requests[0]).toMatchObject({
    url: '/v1/chat/completions?api-version=1',
    headers: { authorization: 'Bearer k', 'x-team': 'a' },
    body: { model: 'org/m:free', seed: 1 },
  });
});

test('the defaults come from the first provider whose key is set', () => {
  const providers = { mine: { baseURL, keyVariable: 'MY_KEY', strong: 'm' } };
  expect(defaultModels({ env: { OPENAI_API_KEY: '' }, providers })).toBeUndefined();
  expect(defaultModels({ env: { OPENAI_API_KEY: 'k', MY_KEY: 'k' }, providers }).cheap).toBe('mine:m');
  expect(defaultModels({ env: { OPENROUTER_API_KEY: 'k', DEEPSEEK_API_KEY: 'k' } })).toEqual({
    cheap: 'deepseek:deepseek-flash',
    strong: 'deepseek:deepseek-v4-pro',
  });
});

test('the listing says which keys are set, and shows none', async () => {
  const rows = await listProviders({ env: { GEMINI_API_KEY: 'my-secret-key', OLLAMA_HOST: '127.0.0.1' } });
  expect(rows.filter(({ keySet }) => keySet).map(({ name }) => name)).toEqual(['gemini']);
  expect(rows.find(({ name }) => name === 'ollama').baseURL).toBe('http://127.0.0.1:11434/v1');
  expect(JSON.stringify(rows)).not.toContain('my-secret-key');
});

const DOT_ENV = [
  'OPENAI_API_KEY=one # mine',
  'a stray line',
  '  export DEEPSEEK_API_KEY = "two#2"  ',
  '# GEMINI_API_KEY=old',
  "MY_KEY='three'",
  'ANTHROPIC_API_KEY=',
  'OPENAI_BASE_URL=http://127.0.0.1:1',
  'NODE_OPTIONS=--inspect',
];

test.for([
  ['UTF-8', Buffer.from(DOT_ENV.join('\n'))],
  ['CRLF and a byte order mark', Buffer.from(`\ufeff${DOT_ENV.join('\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${DOT_ENV.join('\r\n')}`, 'utf16le')],
])('a .env in %s gives provider keys and nothing else', ([, content]) => {
  const keys = keysFromDotEnv(folder({ '.env': content }).root, { mine: { keyVariable: 'MY_KEY' } });
  expect(keys).toEqual({ OPENAI_API_KEY: 'one', DEEPSEEK_API_KEY: 'two#2', MY_KEY: 'three' });
  expect(process.env.OPENAI_API_KEY).toBeUndefined();
});

test('no .env, or a virtual environment of that name, gives no keys', () => {
  expect(keysFromDotEnv(folder().root)).toEqual({});
  expect(keysFromDotEnv(folder({ '.env/pyvenv.cfg': '' }).root)).toEqual({});
});
