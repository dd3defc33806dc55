import { isLoopback } from '../../system/fetch.js';
import type { Endpoint } from './endpoint.js';
import type { Price } from './row.js';

export interface Tokens {
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  reasoningTokens: number;
  cacheWriteTokens?: number;
}

/** The cost of one reply in dollars. */
export type Pricing = (tokens: Tokens) => number;

type Priced = Pick<Endpoint, 'model' | 'row'> & { url?: URL };

/** OpenAI's and Anthropic's premium for writing to the cache. Only providers that charge for writes count them. */
const CACHE_WRITE = 1.25;

export function pricingOf({ input, output, cached = input }: Price): Pricing {
  return ({ inputTokens, outputTokens, cachedTokens, cacheWriteTokens = 0 }) => {
    const fresh = inputTokens - cachedTokens + cacheWriteTokens * (CACHE_WRITE - 1);
    return (fresh * input + cachedTokens * cached + outputTokens * output) / 1e6;
  };
}

export function priceIn(prices: Record<string, Price> = {}, model: string): Price | undefined {
  return Object.hasOwn(prices, model) ? prices[model] : undefined;
}

async function catalogEntry({ model, row, url }: Priced): Promise<{ providerId: string; window?: number } | undefined> {
  // A model's name alone says nothing of what an unknown host charges for it.
  if (!row.catalog && url?.protocol !== 'https:') return undefined;
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const providerId = row.catalog ?? findProvider({ providerApiUrl: url?.href })?.id;
  const listed = providerId && calcPrice({ input_tokens: 1 }, model, { providerId });
  return listed ? { providerId, window: listed.model.context_window } : undefined;
}

/** The published context window, in tokens. */
export async function listedWindow(priced: Priced): Promise<number | undefined> {
  return (await catalogEntry(priced))?.window;
}

async function catalogPricing(priced: Priced): Promise<Pricing | undefined> {
  const { model } = priced;
  const providerId = (await catalogEntry(priced))?.providerId;
  if (!providerId) return undefined;
  const { calcPrice } = await import('@pydantic/genai-prices');
  return (tokens) => {
    const usage = {
      input_tokens: tokens.inputTokens,
      output_tokens: tokens.outputTokens,
      cache_read_tokens: tokens.cachedTokens,
      cache_write_tokens: tokens.cacheWriteTokens,
    };
    return calcPrice(usage, model, { providerId })!.total_price;
  };
}

/** The published price, or undefined when there is none. */
export async function listPricing(priced: Priced): Promise<Pricing | undefined> {
  const { model, row, url } = priced;
  // Ollama passes models tagged "cloud" on to a paid service.
  if (row.selfHosted) return url && isLoopback(url) && !/[:-]cloud$/.test(model) ? () => 0 : undefined;
  const shipped = priceIn(row.listPrices, model);
  return (await catalogPricing(priced)) ?? (shipped && pricingOf(shipped));
}

/** A pricing's base tier, per million tokens. */
export function baseRates(pricing: Pricing): Required<Price> {
  const none = { inputTokens: 0, outputTokens: 0, cachedTokens: 0, reasoningTokens: 0 };
  const rate = (tokens: Partial<Tokens>): number => Number((pricing({ ...none, ...tokens }) * 1000).toFixed(6));
  return {
    input: rate({ inputTokens: 1000 }),
    output: rate({ outputTokens: 1000 }),
    cached: rate({ inputTokens: 1000, cachedTokens: 1000 }),
  };
}
