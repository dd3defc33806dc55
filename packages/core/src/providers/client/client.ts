import type { ModelContext, ModelReply, ModelRequest } from '../../models/model.js';
import { type CallFormat, allowedReplies, withToolsInPrompt } from '../prompted-tools/call-format.js';
import { callFormatFor, failedToCall } from '../prompted-tools/choose-format.js';
import type { Endpoint } from '../registry/endpoint.js';
import type { ModelOptions } from '../registry/options.js';
import { listedWindow } from '../registry/prices.js';
import { chat } from '../wire/chat.js';
import { messages } from '../wire/messages.js';
import { RequestError, modelError, withQuotaAsRateLimit } from '../wire/request-error.js';
import { responses } from '../wire/responses.js';
import { withoutStaleThinking } from '../wire/signed-thinking.js';
import type { Features, Fields, Target, Wire } from '../wire/wire.js';
import { cleanReply } from './clean-reply.js';
import { explain } from './error-advice.js';
import { downgrade, downgradeWarnings, initialFeatures } from './features.js';
import { Connection } from './http.js';
import { readReply } from './read-reply.js';
import { Retries } from './retries.js';
import { TextFilter } from './thinking.js';
import { UsageMeter } from './usage-meter.js';

const WIRES: Record<Features['wire'], Wire> = { chat, responses, messages };

function requestBody(request: ModelRequest, target: Target, format: CallFormat | undefined): Fields {
  const wire = WIRES[target.wire];
  if (!format) return wire.body(request, target);
  const body = wire.body(withToolsInPrompt(request, format), target);
  const mayConstrain = wire === chat && (target.tools === 'constrained' || target.forceTool !== 'none');
  if (!mayConstrain) return body;
  // A small reviewer that may look around makes aimless searches until its steps run out.
  const forceTool = request.forceTool ?? (target.tools === 'constrained' ? request.verdictTool : undefined);
  return { ...format.constrain(allowedReplies({ ...request, forceTool })), ...body };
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
  #window: Promise<number | undefined> | undefined;

  constructor(endpoint: Endpoint, options: ModelOptions) {
    this.#endpoint = endpoint;
    this.#options = options;
    this.#connection = new Connection(endpoint, options);
    this.#meter = new UsageMeter(endpoint, options.price);
    this.#accepted = { features: initialFeatures(endpoint, options), downgrades: 0 };
  }

  hasPrice(): Promise<boolean> {
    return this.#meter.hasPrice();
  }

  async generate(request: ModelRequest, context: ModelContext): Promise<ModelReply> {
    const retries = new Retries(this.#endpoint, context, this.#options);
    let { features, downgrades } = this.#accepted;
    if (this.#needsConstraint(features, request)) {
      features = { ...features, tools: 'constrained' };
      downgrades += 1;
    }
    for (;;) {
      await retries.waitForHost();
      try {
        const reply = await this.#attempt(features, request, context, retries.silenceMs);
        // A downgrade is remembered only once it has helped.
        if (downgrades > this.#accepted.downgrades) this.#accept(features, downgrades, context);
        return reply;
      } catch (thrown) {
        context.signal.throwIfAborted();
        if (!(thrown instanceof RequestError)) throw thrown;
        const error = this.#endpoint.row.quotaIsRateLimit ? withQuotaAsRateLimit(thrown) : thrown;
        const fewer = downgrade(features, error, request);
        if (fewer) {
          features = fewer;
          downgrades += 1;
          retries.announce(error, 0);
        } else if (!(await retries.waitAfter(error))) {
          throw modelError(explain(error, this.#endpoint, retries.attempts), error, request);
        }
      }
    }
  }

  #accept(features: Features, downgrades: number, { emit }: ModelContext): void {
    for (const warning of downgradeWarnings(this.#accepted.features, features)) {
      emit({ type: 'warning', message: `${this.#endpoint.id} ${warning}` });
    }
    this.#accepted = { features, downgrades };
  }

  /** A model that has never used the server's tool calls, and fails to when it must, has its replies constrained. */
  #needsConstraint({ tools }: Features, request: ModelRequest): boolean {
    const { row } = this.#endpoint;
    if (!row.constraint || row.tools || tools !== 'native') return false;
    return !this.#hasCalledNatively && failedToCall(request);
  }

  async #attempt(
    features: Features,
    request: ModelRequest,
    { signal, emit }: ModelContext,
    silenceMs: number,
  ): Promise<ModelReply> {
    const { url, model, row } = this.#endpoint;
    const wire = WIRES[features.wire];
    const origin = `${features.wire} ${url.host}${url.pathname} ${model}`;
    const format = request.tools.length > 0 ? callFormatFor(features, row) : undefined;
    const signed = wire === messages || /claude/i.test(model) ? withoutStaleThinking(request) : undefined;
    const body = requestBody(signed?.request ?? request, { ...features, model, row, origin }, format);

    const filter = new TextFilter((text) => emit({ type: 'text', text }));
    const reader = wire.reader((text) => {
      // A constrained reply is markup until it has been read whole.
      if (!format?.read) filter.add(text);
    });
    const post = await this.#connection.poster(wire);
    await readReply((abort) => post(body, abort), reader, { signal, silenceMs });

    const raw = reader.reply();
    if (raw.calls.length > 0) this.#hasCalledNatively = true;
    const reply = cleanReply({ ...raw, ...format?.read?.(raw.text, request.tools) }, request, {
      origin,
      ...(signed && { contextHash: signed.contextHash }),
    });
    filter.finish(reply.text);
    const contextWindow =
      this.#options.contextWindow ?? row.contextWindow ?? (await (this.#window ??= listedWindow(this.#endpoint)));
    return { ...reply, usage: await this.#meter.usage(request, raw, emit), ...(contextWindow && { contextWindow }) };
  }
}
