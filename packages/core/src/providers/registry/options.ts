import type { Model } from '../../models/model.js';
import type { Effort, Price, Providers } from './row.js';

export type ModelLike = string | Model;

export interface RegistryOptions {
  /** Extra rows by name. One with a built-in name overrides only the fields that it has. */
  providers?: Providers;
  /** Where keys and addresses are read. Default: `process.env`. */
  env?: Record<string, string | undefined>;
}

export interface ModelOptions extends RegistryOptions {
  /** `provider:model` or `local:PATH_OR_HF_REPO`. With `baseURL`, the server's own name for the model. */
  id: string;
  /** Any Chat Completions server. It gets `apiKey` or no key, never one from the environment. */
  baseURL?: string;
  apiKey?: string;
  headers?: Record<string, string>;
  /** Sends the requests, in place of Signoff's own, which honours `HTTPS_PROXY` and `NO_PROXY`. */
  fetch?: typeof fetch;
  /** The most tokens in one reply, reasoning included. Default: the provider's, or 32,000 for Claude. */
  maxOutputTokens?: number;
  /** In tokens. Default: the published one, if any. A turn's history is sized by it. */
  contextWindow?: number;
  /** How much the model should reason. Default: the provider's. */
  effort?: Effort;
  /** The longest silence from the model. Default: 180, or 900 for a self-hosted one. */
  timeoutSeconds?: number;
  /** How often a transient error is retried. Default: 5. */
  maxRetries?: number;
  /** Takes over when this model fails. */
  fallback?: ModelLike;
  /** Overrides every other source of prices. */
  price?: Price;
}
