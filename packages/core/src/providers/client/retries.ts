import { setTimeout } from 'node:timers/promises';
import type { ModelContext } from '../../models/model.js';
import { isLoopback } from '../../system/fetch.js';
import type { Endpoint } from '../registry/endpoint.js';
import type { ModelOptions } from '../registry/options.js';
import { reasonOf } from './error-advice.js';
import type { RequestError, RequestErrorKind } from '../wire/request-error.js';

const DEFAULT_RETRIES = 5;
const FIRST_DELAY_MS = 500;
const BACK_OFF = { firstMs: FIRST_DELAY_MS, maxMs: 8000 };
/** These waits add up to over a minute, in which a limit on tokens a minute clears. */
const RATE_LIMIT_BACK_OFF = { firstMs: 1000, maxMs: 30_000 };
const SILENCE_SECONDS = 180;
/** A server of one's own may be slow to read a prompt, and Ollama sends a call only once it is whole. */
const SELF_HOSTED_SILENCE_SECONDS = 900;
const MAX_SILENCE_MS = 86_400_000;
const MAX_RETRY_AFTER_MS = 10 * 60_000;

/** How much of the allowance one retry uses. A rate limit may last a minute; a silence costs a whole time-out. */
const WEIGHTS: Partial<Record<RequestErrorKind, number>> = {
  transient: 1,
  bad_sample: 1,
  unreachable: 1,
  no_connection: 5 / 2,
  rate_limit: 5 / 8,
  silence: 5 / 2,
};

/** When each host that gave a 429 may be called again, by any model in this process. */
const closedUntil = new Map<string, number>();

export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** The retries of one model call. */
export class Retries {
  attempts = 1;
  /** How long this attempt may be silent. It doubles after each silence, as the model may only be slow. */
  silenceMs: number;
  readonly #endpoint: Endpoint;
  readonly #context: ModelContext;
  #allowance: number;
  #announced = 0;

  constructor(
    endpoint: Endpoint,
    context: ModelContext,
    { maxRetries = DEFAULT_RETRIES, timeoutSeconds }: ModelOptions,
  ) {
    this.#endpoint = endpoint;
    this.#context = context;
    this.#allowance = maxRetries;
    const isSelfHosted = endpoint.row.selfHosted ?? (endpoint.url.protocol === 'http:' || isLoopback(endpoint.url));
    this.silenceMs = (timeoutSeconds ?? (isSelfHosted ? SELF_HOSTED_SILENCE_SECONDS : SILENCE_SECONDS)) * 1000;
  }

  async waitForHost(): Promise<void> {
    const { host } = this.#endpoint.url;
    const { signal, emit } = this.#context;
    signal.throwIfAborted();
    for (;;) {
      const wait = (closedUntil.get(host) ?? 0) - Date.now();
      if (wait <= 0) return;
      emit({ type: 'progress', message: `Waiting ${Math.ceil(wait / 1000)} s for the rate limit of ${host}` });
      await pause(wait + Math.random() * FIRST_DELAY_MS, signal);
    }
  }

  announce(error: RequestError, delayMs: number): void {
    const reason = reasonOf(error, this.#endpoint);
    this.#context.emit({ type: 'retry', attempt: ++this.#announced, delayMs, reason, status: error.status });
  }

  /** Waits until the next attempt is due. False when there is to be none. */
  async waitAfter(error: RequestError): Promise<boolean> {
    const { kind, retryAfterMs } = error;
    const weight = WEIGHTS[kind];
    if (!weight || this.#allowance <= 0 || (retryAfterMs ?? 0) > MAX_RETRY_AFTER_MS) return false;
    this.#allowance -= weight;
    if (kind === 'silence') this.silenceMs = Math.min(this.silenceMs * 2, MAX_SILENCE_MS);
    const { firstMs, maxMs } = kind === 'rate_limit' ? RATE_LIMIT_BACK_OFF : BACK_OFF;
    const backOff = Math.min(firstMs * 2 ** (this.attempts - 1), maxMs);
    this.attempts += 1;
    const minDelayMs = retryAfterMs ?? backOff / 2;
    const maxJitterMs = (retryAfterMs === undefined ? backOff : FIRST_DELAY_MS) / 2;
    const delayMs = Math.ceil(minDelayMs + Math.random() * maxJitterMs);
    if (kind === 'rate_limit') {
      const { host } = this.#endpoint.url;
      closedUntil.set(host, Math.max(closedUntil.get(host) ?? 0, Date.now() + minDelayMs));
    }
    this.announce(error, delayMs);
    await pause(delayMs, this.#context.signal);
    return true;
  }
}
