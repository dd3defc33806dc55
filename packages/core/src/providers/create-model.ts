import { SetupError } from '../errors.js';
import type { Model } from '../models/model.js';
import { isRecord } from '../tools/strict-schema.js';
import type { Client } from './client/client.js';
import { withFallback } from './fallback.js';
import { localModel } from './local/local-model.js';
import type { ModelLike, ModelOptions } from './registry/options.js';
import { endpointOf } from './registry/endpoint.js';
import { effortSchema, priceSchema } from './registry/row.js';
import { registry } from './registry/rows.js';

const MAX_TIMEOUT_SECONDS = 86_400;

export function validateModelOptions({
  id,
  timeoutSeconds = 1,
  maxRetries = 0,
  maxOutputTokens = 1,
  contextWindow = 1,
  effort,
  fetch,
  price,
}: ModelOptions): void {
  if (typeof id !== 'string' || !id.trim()) throw new SetupError('A model needs an id, such as openai:gpt-6-luna.');
  if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS)) {
    throw new SetupError(`The time-out of ${id} must be above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds.`);
  }
  if (!Number.isInteger(maxRetries) || maxRetries < 0) {
    throw new SetupError(`maxRetries of ${id} must be a whole number, 0 or more.`);
  }
  if (!Number.isInteger(maxOutputTokens) || maxOutputTokens < 1) {
    throw new SetupError(`maxOutputTokens of ${id} must be a whole number, 1 or more.`);
  }
  if (!Number.isInteger(contextWindow) || contextWindow < 1) {
    throw new SetupError(`contextWindow of ${id} must be a whole number of tokens.`);
  }
  if (effort !== undefined && !effortSchema.safeParse(effort).success) {
    throw new SetupError(`The effort of ${id} must be one of ${effortSchema.options.join(', ')}.`);
  }
  if (fetch !== undefined && typeof fetch !== 'function') throw new SetupError(`fetch of ${id} must be a function.`);
  if (price && !priceSchema.safeParse(price).success) {
    throw new SetupError(`The price of ${id} must be { input, output, cached? }, in dollars per million tokens.`);
  }
}

/** Loads the HTTP client ahead of the first call, for a process that has time to spare. That call reports a failure. */
export function preloadClient(): void {
  Promise.all([import('./client/client.js'), import('openai'), import('undici')]).catch(() => {});
}

function remoteModel(options: ModelOptions): Model {
  const endpoint = endpointOf(options);
  let loaded: Promise<Client> | undefined;
  const client = (): Promise<Client> => {
    loaded ??= import('./client/client.js').then(({ Client }) => new Client(endpoint, options));
    return loaded;
  };
  return {
    id: options.id,
    generate: async (request, context) => (await client()).generate(request, context),
    hasPrice: async () => (await client()).hasPrice(),
    secrets: () => endpoint.secrets,
  };
}

/** A fallback id shares the first model's server and key only when it names no provider of its own. */
function fallbackOf(id: string, options: ModelOptions): Model {
  const { providers, env, timeoutSeconds, maxRetries, maxOutputTokens, effort, fetch, baseURL, apiKey, headers } =
    options;
  const hasProvider = [...registry(providers).keys(), 'local'].some((name) => id.startsWith(`${name}:`));
  const sameProvider = baseURL === undefined ? id.split(':')[0] === options.id.split(':')[0] : !hasProvider;
  const server = sameProvider ? { baseURL, apiKey, headers } : {};
  return createModel({ id, providers, env, timeoutSeconds, maxRetries, maxOutputTokens, effort, fetch, ...server });
}

/** Checks the set-up at once, but loads and starts nothing until the first call. */
export function createModel(options: ModelOptions): Model {
  validateModelOptions(options);
  const { id, baseURL, fallback } = options;
  const model = baseURL === undefined && id.startsWith('local:') ? localModel(options) : remoteModel(options);
  if (fallback === undefined) return model;
  return withFallback(model, typeof fallback === 'string' ? fallbackOf(fallback, options) : resolveModel(fallback));
}

export function resolveModel(model: ModelLike): Model {
  if (typeof model === 'string') return createModel({ id: model });
  if (typeof model?.generate === 'function') return model;
  if (isRecord(model) && 'doStream' in model) throw new SetupError('This is an AI SDK model. Pass fromAiSdk(model).');
  throw new SetupError('A model is an id such as "openai:gpt-6-luna", a createModel({ ... }), or your own Model.');
}
