import { listProviders } from '@signoff/core';
import { expect, test } from 'vitest';
import { DONE, after, client, connect, delta, says, serve, stream, user } from './server.js';

const cached = { prompt_tokens_details: { cached_tokens: 600 }, completion_tokens_details: { reasoning_tokens: 40 } };

async function priced(id, counts = {}, options = {}) {
  const { url } = await serve(says('Hi', counts));
  const providers = { [id.split(':')[0]]: { baseURL: url, wire: 'chat', ...options.row } };
  const { ask, model } = client({ id, apiKey: 'key', providers, price: options.price });
  return { ...(await ask()).usage, hasPrice: await model.hasPrice() };
}

test.for([
  ['the catalog', 'openai:gpt-6-luna', cached, {}, 400 * 0.1 + 600 * 0.01 + 100 * 0.5],
  ['the shipped table', 'openai:gpt-6.2-sol', cached, {}, 400 * 2 + 600 * 0.1 + 100 * 10],
  ['cache writes', 'openai:gpt-6.2-sol', { prompt_tokens_details: { cache_write_tokens: 1000 } }, {}, 2500 + 1000],
  ['the reply', 'openrouter:some/model', { cost: 0.5 }, {}, 500_000],
  [
    'the reply, which may repeat it',
    'openrouter:some/model',
    { cost: 0.5, cost_details: { upstream_inference_cost: 0.5 } },
    {},
    500_000,
  ],
  [
    "the reply's fee and upstream cost",
    'openrouter:some/model',
    { cost: 0.1, is_byok: true, cost_details: { upstream_inference_cost: 2 } },
    {},
    2_100_000,
  ],
  ['the override', 'openrouter:some/model', { cost: 0.5, ...cached }, { price: { input: 1, output: 2 } }, 1200],
  ["the user's row", 'mine:m', {}, { row: { prices: { m: { input: 3, output: 0 } } } }, 3000],
  ['a server on this machine', 'ollama:qwen3:8b', {}, {}, 0],
])('a cost comes from %s', async ([, id, counts, options, microdollars]) => {
  const { costUsd, hasPrice } = await priced(id, counts, options);
  expect(costUsd).toBeCloseTo(microdollars / 1e6, 10);
  expect(hasPrice).toBe(true);
});

test.for(['openai:unheard-of', 'mine:gpt-6-luna', 'qwen:constructor', 'ollama:big:cloud'])(
  'the price of %s is unknown, not zero',
  async (id) => expect(await priced(id)).toMatchObject({ costUsd: null, hasPrice: false }),
);

test('every default model has a price', async () => {
  const models = (await listProviders({ env: {} })).flatMap(({ cheap, strong }) => (cheap ? [cheap, strong] : []));
  expect(models).toHaveLength(22);
  expect(models.filter(({ price }) => !(price?.input > 0 && price.output > 0))).toEqual([]);
});

test('cached and reasoning tokens are counted in every spelling', async () => {
  expect(await priced('mine:m', cached)).toMatchObject({ inputTokens: 1000, cachedTokens: 600, reasoningTokens: 40 });
  expect(await priced('mine:m', { prompt_cache_hit_tokens: 7 })).toMatchObject({ cachedTokens: 7 });
  expect(await priced('mine:m', { total_tokens: 1150 })).toMatchObject({ outputTokens: 150, reasoningTokens: 50 });
});

test('tokens are estimated when the server counts none', async () => {
  const { ask } = await connect(stream(delta({ content: 'word'.repeat(50) }, 'stop'), DONE));
  const { usage } = await ask({ instructions: '', tools: [], messages: [user('word'.repeat(500))] });
  expect(usage.outputTokens).toBe(50);
  expect(usage.inputTokens).toBeCloseTo(500, -1);
});

test.for([
  [4096, 1],
  [Infinity, 0],
])('a server with a window of %d tokens earns %d warnings of dropped input', async ([window, warnings]) => {
  const counting = (response, { raw }) => says('Hi', { prompt_tokens: Math.min(window, raw.length >> 2) })(response);
  const { ask, emitted } = await connect(counting);
  const messages = [];
  for (let step = 0; step < 6; step++) {
    messages.push(user('word '.repeat(1000)));
    messages.push(...after(await ask({ messages: [...messages] })));
  }
  expect(emitted('warning').filter(({ message }) => message.includes('OLLAMA_CONTEXT_LENGTH'))).toHaveLength(warnings);
});
