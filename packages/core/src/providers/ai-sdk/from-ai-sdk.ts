import { setTimeout } from 'node:timers/promises';
import { SetupError } from '../../errors.js';
import type { Model, ModelContext, ModelRequest } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';
import { validateModelOptions } from '../create-model.js';
import type { ModelOptions } from '../registry/options.js';
import { pricingOf } from '../registry/prices.js';
import { estimateTokens } from '../wire/estimates.js';
import { type RequestError, modelError, parseError } from '../wire/request-error.js';
import { withoutStaleThinking } from '../wire/signed-thinking.js';
import { offeredName } from '../wire/text-calls.js';
import { callOptions } from './prompt.js';
import { type StreamPart, type StreamedReply, readStream } from './read-stream.js';

/** A language model of the AI SDK, version 5 or later, such as `anthropic('claude-opus-5')`. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<{ stream: unknown }>;
}

export interface AiSdkOptions extends Pick<ModelOptions, 'maxOutputTokens' | 'maxRetries' | 'price'> {
  /** Passed on with every call, as in the AI SDK's `streamText`. */
  providerOptions?: Record<string, Record<string, unknown>>;
}

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 60_000;

/** The fields of the SDK's APICallError. An error inside a stream may be any value. */
interface SdkError {
  message?: string;
  name?: string;
  statusCode?: number;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
  isRetryable?: boolean;
}

function requestErrorOf(thrown: unknown): RequestError {
  if (!(thrown instanceof Error)) return parseError(thrown);
  const { message, responseBody, statusCode, responseHeaders }: SdkError = thrown;
  return parseError({ message, responseBody }, statusCode, new Headers(responseHeaders));
}

function isWorthRetry(thrown: unknown, { kind }: RequestError): boolean {
  const { name, isRetryable }: SdkError = isRecord(thrown) ? thrown : {};
  // The SDK's other errors, such as a missing key, would only come again.
  const mayPass = isRetryable ?? !name?.startsWith('AI_');
  return kind === 'bad_sample' || (mayPass && (kind === 'transient' || kind === 'rate_limit'));
}

function checkModel(model: AiSdkModel): void {
  if (typeof model?.doStream !== 'function') {
    throw new SetupError(
      "fromAiSdk takes a language model, such as openai('gpt-6.2-sol'). For a gateway's id, pass gateway('the/id').",
    );
  }
  if (model.specificationVersion === 'v1') {
    throw new SetupError(`${model.provider} is a provider for AI SDK 4. Upgrade it to one for version 5 or later.`);
  }
}

/** Any AI SDK language model as a Model. The SDK itself is not needed. */
export function fromAiSdk(model: AiSdkModel, options: AiSdkOptions = {}): Model {
  checkModel(model);
  const { maxOutputTokens, maxRetries = 5, price, providerOptions } = options;
  const id = `${model.provider.split('.')[0]}:${model.modelId}`;
  validateModelOptions({ id, maxOutputTokens, maxRetries, price });

  async function callOnce(request: ModelRequest, { signal, emit }: ModelContext): Promise<StreamedReply> {
    const call = callOptions(request, { id, specificationVersion: model.specificationVersion });
    const { stream } = await model.doStream({
      ...call,
      maxOutputTokens,
      providerOptions,
      abortSignal: signal,
    } as never);
    return readStream(stream as AsyncIterable<StreamPart>, id, emit);
  }

  async function call(request: ModelRequest, context: ModelContext, attempt = 1): Promise<StreamedReply> {
    const { signal, emit } = context;
    try {
      return await callOnce(request, context);
    } catch (cause) {
      signal.throwIfAborted();
      const error = requestErrorOf(cause);
      const { kind, message, status } = error;
      // Some models cannot be made to call a tool, as while they reason.
      if (kind === 'refused' && request.forceTool) return call({ ...request, forceTool: undefined }, context, attempt);
      const delayMs = error.retryAfterMs ?? Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), MAX_DELAY_MS);
      if (attempt > maxRetries || delayMs > MAX_DELAY_MS || !isWorthRetry(cause, error)) {
        throw Object.assign(modelError(`${id} failed: ${message}`, error, request), { cause });
      }
      emit({ type: 'retry', attempt, delayMs, reason: message, status });
      await setTimeout(delayMs, undefined, { signal });
      return call(request, context, attempt + 1);
    }
  }

  return {
    id,
    hasPrice: () => Promise.resolve(price !== undefined),
    async generate(request, context) {
      const signed = /claude/i.test(id) ? withoutStaleThinking(request) : undefined;
      const { tokens: counted, toolCalls, echo, ...reply } = await call(signed?.request ?? request, context);
      const tokens =
        counted.inputTokens > 0 ? counted : estimateTokens(request, { text: reply.text, calls: toolCalls });
      const { cacheWriteTokens: _priced, ...counts } = tokens;
      return {
        ...reply,
        toolCalls: toolCalls.map((made) => ({ ...made, name: offeredName(made.name, request.tools) ?? made.name })),
        echo: { ...echo, contextHash: signed?.contextHash },
        usage: { ...counts, costUsd: price ? pricingOf(price)(tokens) : null },
      };
    },
  };
}
