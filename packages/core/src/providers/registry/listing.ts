import type { RegistryOptions } from './options.js';
import { addressOf, envValue } from './endpoint.js';
import { baseRates, listPricing, priceIn } from './prices.js';
import type { Price, Row } from './row.js';
import { registry } from './rows.js';

interface ListedModel {
  /** `provider:model`. */
  id: string;
  price: Price | null;
}

export interface ProviderListing {
  name: string;
  /** Absent until the user gives it, in `urlVariable`. */
  baseURL?: string;
  urlVariable?: string;
  keyVariable?: string;
  keyRequired: boolean;
  keySet: boolean;
  cheap?: ListedModel;
  strong?: ListedModel;
}

/** The default models of the first provider whose key is set. The user's own rows are tried first. */
export function defaultModels(options: RegistryOptions = {}): { cheap: string; strong: string } | undefined {
  const { env = process.env, providers = {} } = options;
  const rows = registry(providers);
  for (const name of new Set([...Object.keys(providers), ...rows.keys()])) {
    const row = rows.get(name);
    const strong = row?.strong ?? row?.cheap;
    if (!row || !strong) continue;
    const usable = !row.keyVariable || row.keyOptional || envValue(env, row.keyVariable);
    if (usable) return { cheap: `${name}:${row.cheap ?? strong}`, strong: `${name}:${strong}` };
  }
  return undefined;
}

async function listed(name: string, row: Row, url?: URL, model?: string): Promise<ListedModel | undefined> {
  if (!model) return undefined;
  const pricing = await listPricing({ model, row, url });
  return { id: `${name}:${model}`, price: priceIn(row.prices, model) ?? (pricing ? baseRates(pricing) : null) };
}

export async function listProviders({ env = process.env, providers }: RegistryOptions = {}): Promise<
  ProviderListing[]
> {
  return Promise.all(
    [...registry(providers)].map(async ([name, row]) => {
      const url = addressOf(name, row, env);
      return {
        name,
        baseURL: url && url.origin + url.pathname.replace(/\/$/, ''),
        urlVariable: row.urlVariable,
        keyVariable: row.keyVariable,
        keyRequired: Boolean(row.keyVariable) && !row.keyOptional,
        keySet: envValue(env, row.keyVariable) !== undefined,
        cheap: await listed(name, row, url, row.cheap),
        strong: await listed(name, row, url, row.strong),
      };
    }),
  );
}
