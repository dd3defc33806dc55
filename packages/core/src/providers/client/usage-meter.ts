import type { Message, ModelContext, ModelRequest } from '../../models/model.js';
import type { Usage } from '../../models/usage.js';
import type { Endpoint } from '../registry/endpoint.js';
import { listPricing, priceIn, pricingOf, type Pricing } from '../registry/prices.js';
import { estimateTokens, inputLength } from '../wire/estimates.js';
import type { RawReply } from '../wire/wire.js';

/** No tokenizer packs real text and code this tightly. */
const MAX_CHARACTERS_PER_TOKEN = 8;
/** Below this, counts are too rough to judge by, and the input fits the smallest window. */
const MIN_JUDGED_LENGTH = 12_000;
const CLEAR_GROWTH = 2000;

/** Counts and prices one model's replies, and notices when the counts are too low to be true. */
export class UsageMeter {
  readonly #endpoint: Endpoint;
  readonly #override: Pricing | undefined;
  /** The latest request of each conversation, by its first message. */
  readonly #latest = new WeakMap<Message, { length: number; tokens: number }>();
  #listed: Promise<Pricing | undefined> | undefined;
  #warned = false;

  constructor(endpoint: Endpoint, price = priceIn(endpoint.row.prices, endpoint.model)) {
    this.#endpoint = endpoint;
    this.#override = price && pricingOf(price);
  }

  async hasPrice(): Promise<boolean> {
    return Boolean(this.#override ?? this.#endpoint.row.reportsCost ?? (await this.#list()));
  }

  async usage(request: ModelRequest, reply: RawReply, emit: ModelContext['emit']): Promise<Usage> {
    if (reply.tokens && !this.#warned && this.#dropsInput(request, reply.tokens.inputTokens)) {
      this.#warned = true;
      const message =
        `${this.#endpoint.id} counted only ${reply.tokens.inputTokens} tokens in ${inputLength(request)} characters, ` +
        'so its server seems to be dropping input. Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH=32768).';
      emit({ type: 'warning', message });
    }
    const tokens = reply.tokens ?? estimateTokens(request, reply);
    const { inputTokens, outputTokens, cachedTokens, reasoningTokens } = tokens;
    const costUsd = this.#override?.(tokens) ?? reply.costUsd ?? (await this.#list())?.(tokens) ?? null;
    return { inputTokens, outputTokens, cachedTokens, reasoningTokens, costUsd };
  }

  #list(): Promise<Pricing | undefined> {
    return (this.#listed ??= listPricing(this.#endpoint));
  }

  #dropsInput(request: ModelRequest, tokens: number): boolean {
    const [first] = request.messages;
    const length = inputLength(request);
    const before = first && this.#latest.get(first);
    if (first) this.#latest.set(first, { length, tokens });
    if (length < MIN_JUDGED_LENGTH) return false;
    const stuck = before !== undefined && length - before.length > CLEAR_GROWTH && tokens <= before.tokens;
    return stuck || length > tokens * MAX_CHARACTERS_PER_TOKEN;
  }
}
