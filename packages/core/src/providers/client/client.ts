import { ModelError } from '../../errors.js';
import type { ModelContext, ModelReply, ModelRequest } from '../../models/model.js';
import { type CallFormat, allowedReplies, withToolsInPrompt } from '../prompted-tools/call-format.js';
import { callFormatFor, failedToCall } from '../prompted-tools/choose-format.js';
import type { Endpoint } from '../registry/endpoint.js';
import type { ModelOptions } from '../registry/options.js';
import { chat } from '../wire/chat.js';
import { RequestError } from '../wire/request-error.js';
import { responses } from '../wire/responses.js';
import type { Features, Fields, Target, Wire } from '../wire/wire.js';
import { cleanReply } from './clean-reply.js';
import { explain } from './error-advice.js';
import { downgrade, initialFeatures } from './features.js';
import { Connection } from './http.js';
import { readReply } from './read-reply.js';
import { Retries } from './retries.js';
import { TextFilter } from './thinking.js';
import { UsageMeter } from './usage-meter.js';

const DEFAULT_TIMEOUT_SECONDS = 180;
const WIRES: Record<Features['wire'], Wire> = { chat, responses };

function requestBody(request: ModelRequest, target: Target, format: CallFormat | undefined): Fields {
  const wire = WIRES[target.wire];
  if (!format) return wire.body(request, target);
  const body = wire.body(withToolsInPrompt(request, format), target);
  const mayConstrain = wire === chat && (target.tools === 'constrained' || target.forceTool !== 'none');
  return mayConstrain ? { ...format.constrain(allowedReplies(request)), ...body } : body;
}

/** Calls one model: retries transient errors, drops the features that the server refuses, and explains the rest. */
export class Client {
  readonly #endpoint: Endpoint;
  readonly #options: ModelOptions;
  readonly #connection: Connection;
  readonly #meter: UsageMeter;
  /** What the server is known to accept, and how many downgrades it took to find that. */
  #accepted: { features: Features; downgrades: number };
  #hasCalledNatively = false;

  constructor(endpoint: Endpoint, options: ModelOptions) {
    this.#endpoint = endpoint;
    this.#options = options;
    this.#connection = new Connection(endpoint);
    this.#meter = new UsageMeter(endpoint, options.price);
    this.#accepted = { features: initialFeatures(endpoint), downgrades: 0 };
  }

  hasPrice(): Promise<boolean> {
    return this.#meter.hasPrice();
  }

  async generate(request: ModelRequest, context: ModelContext): Promise<ModelReply> {
    const retries = new Retries(this.#endpoint, context, this.#options.maxRetries);
    let { features, downgrades } = this.#accepted;
    if (this.#needsConstraint(features, request)) {
      features = { ...features, tools: 'constrained' };
      downgrades += 1;
    }
    for (;;) {
      await retries.waitForHost();
      try {
        const reply = await this.#attempt(features, request, context);
        // A downgrade is remembered only once it has helped.
        if (downgrades > this.#accepted.downgrades) this.#accepted = { features, downgrades };
        return reply;
      } catch (error) {
        context.signal.throwIfAborted();
        if (!(error instanceof RequestError)) throw error;
        const fewer = downgrade(features, error, request);
        if (fewer) {
          features = fewer;
          downgrades += 1;
          retries.announce(error, 0);
        } else if (!(await retries.waitAfter(error))) {
          const kind = error.kind === 'overflow' ? 'context_overflow' : 'failed';
          throw new ModelError(explain(error, this.#endpoint, retries.attempts), kind);
        }
      }
    }
  }

  /** A model that has never used the server's tool calls, and fails to when it must, has its replies constrained. */
  #needsConstraint({ tools }: Features, request: ModelRequest): boolean {
    const { row } = this.#endpoint;
    if (!row.constraint || row.tools || tools !== 'native') return false;
    return !this.#hasCalledNatively && failedToCall(request);
  }

  async #attempt(features: Features, request: ModelRequest, { signal, emit }: ModelContext): Promise<ModelReply> {
    const { url, model, row } = this.#endpoint;
    const wire = WIRES[features.wire];
    const origin = `${features.wire} ${url.host}${url.pathname} ${model}`;
    const format = request.tools.length > 0 ? callFormatFor(features, row) : undefined;
    const body = requestBody(request, { ...features, model, row, origin }, format);

    const filter = new TextFilter((text) => emit({ type: 'text', text }));
    const reader = wire.reader((text) => {
      // A constrained reply is markup until it has been read whole.
      if (!format?.read) filter.add(text);
    });
    const silenceMs = (this.#options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
    await readReply((abort) => this.#connection.post(wire.path, body, abort), reader, { signal, silenceMs });

    const raw = reader.reply();
    if (raw.calls.length > 0) this.#hasCalledNatively = true;
    const reply = cleanReply({ ...raw, ...format?.read?.(raw.text, request.tools) }, request, origin);
    filter.finish(reply.text);
    return { ...reply, usage: await this.#meter.usage(request, raw, emit) };
  }
}
