import { ModelError } from '../errors.js';
import type { ModelContext, ModelReply, ModelRequest } from '../models/model.js';
import { Dialect } from './dialect.js';
import { concede, firstFeatures } from './features.js';
import type { ModelOptions } from './options.js';
import type { Endpoint } from './registry/endpoint.js';
import { Meter } from './reply/meter.js';
import { settle } from './reply/settle.js';
import { TextGate } from './reply/thinking.js';
import { explain } from './transport/cures.js';
import { exchange } from './transport/exchange.js';
import { Fault } from './transport/fault.js';
import { Retries } from './transport/retries.js';

const DEFAULT_TIMEOUT_SECONDS = 180;

/** Calls one model: retries what may pass, gives up what the server refuses, and explains the rest. */
export class Client {
  readonly #endpoint: Endpoint;
  readonly #options: ModelOptions;
  readonly #meter: Meter;
  #dialect: Dialect;

  constructor(endpoint: Endpoint, options: ModelOptions) {
    this.#endpoint = endpoint;
    this.#options = options;
    this.#meter = new Meter(endpoint, options.price);
    this.#dialect = new Dialect(endpoint, firstFeatures(endpoint));
  }

  hasPrice(): Promise<boolean> {
    return this.#meter.hasPrice();
  }

  async generate(request: ModelRequest, context: ModelContext): Promise<ModelReply> {
    const retries = new Retries(this.#endpoint, context, this.#options.maxRetries);
    let dialect = this.#dialect;
    for (;;) {
      await retries.waitForHost();
      try {
        const reply = await this.#attempt(dialect, request, context);
        // A concession is remembered only once it has helped.
        if (dialect.concessions > this.#dialect.concessions) this.#dialect = dialect;
        return reply;
      } catch (fault) {
        context.signal.throwIfAborted();
        if (!(fault instanceof Fault)) throw fault;
        const features = concede(dialect.features, fault, request);
        if (features) {
          dialect = new Dialect(this.#endpoint, features, dialect.concessions + 1);
          retries.announce(fault, 0);
        } else if (!(await retries.after(fault))) {
          const kind = fault.kind === 'overflow' ? 'context_overflow' : 'failed';
          throw new ModelError(explain(fault, this.#endpoint, retries.attempts), kind);
        }
      }
    }
  }

  async #attempt(dialect: Dialect, request: ModelRequest, { signal, emit }: ModelContext): Promise<ModelReply> {
    const gate = new TextGate((text) => emit({ type: 'text', text }));
    const reader = dialect.wire.reader((text) => gate.add(text));
    const silenceMs = (this.#options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
    await exchange(this.#endpoint, { path: dialect.wire.path, body: dialect.body(request), silenceMs, signal }, reader);
    const draft = reader.draft();
    const reply = settle(draft, request, dialect.author);
    gate.finish(reply.text);
    return { ...reply, usage: await this.#meter.usage(request, draft, emit) };
  }
}
