import type { ModelReply, ModelRequest, ToolCall } from '../../models/model.js';
import type { Tokens } from '../registry/prices.js';
import type { Caching, Effort, Row } from '../registry/row.js';

export type Fields = Record<string, unknown>;

/** The parts of a request that some servers refuse. */
export interface Features extends Required<
  Pick<Row, 'wire' | 'tools' | 'strict' | 'forceTool' | 'temperature' | 'reasoning'>
> {
  stream: boolean;
  streamUsage: boolean;
  streamArguments: boolean;
  images: boolean;
  cache: Caching;
  effort?: Effort;
  maxOutputTokens?: number;
  /** What Chat Completions calls that limit. */
  maxTokensField: 'max_tokens' | 'max_completion_tokens';
  mistralTemplate: boolean;
  /** The address names the wire, so a 404 is no reason to try another. */
  fixedWire: boolean;
  /** The server turned out to have only Chat Completions. */
  chatOnly?: true;
  /** Some models call tools over Chat Completions only with reasoning off. */
  reasoningOff?: true;
}

/** The model that a request is written for. */
export interface Target extends Features {
  model: string;
  row: Row;
  /** Names this model on this server and wire. It gets back only the echoes that carry this name. */
  origin: string;
}

/** What a provider wants back with one of its replies. */
export interface Echo {
  origin: string;
  /** For Claude: what the reply was an answer to. See `withoutStaleThinking`. */
  contextHash?: string;
  /** Chat Completions: fields of the message. Responses: its `reasoning` and `phase`. Messages: its `blocks`. */
  message?: Fields;
  /** Fields of each call, by its id. */
  calls?: Record<string, Fields>;
}

export interface RawCall extends ToolCall {
  echo?: Fields;
}

/** A reply as it came off the wire. Ids may be missing, and the text may hold thoughts or calls. */
export interface RawReply {
  text: string;
  calls: RawCall[];
  finish: ModelReply['finish'];
  echo?: Fields;
  tokens?: Tokens;
  costUsd?: number;
}

/** Assembles one reply. Its methods throw a RequestError for an error inside the reply. */
export interface ReplyReader {
  /** Takes one event of a stream, or a whole reply. */
  add(data: unknown): void;
  /** Takes the stream's `[DONE]`. */
  done?(): void;
  /** Whether the model has ended its reply, so that at most the usage is still to come. */
  readonly finished: boolean;
  reply(): RawReply;
}

/** What the official SDKs have in common. */
export interface Sdk {
  post(url: string, options: { body: Fields; signal: AbortSignal }): { asResponse(): Promise<Response> };
}

export interface SdkOptions {
  apiKey: string;
  fetch: typeof fetch;
  maxRetries: number;
  timeout: number;
  logLevel: 'off';
}

/** One HTTP API for calling a model. */
export interface Wire {
  path: string;
  /** Loads the SDK that sends the requests. */
  sdk: (options: SdkOptions) => Promise<Sdk>;
  /** The JSON to send. */
  body(request: ModelRequest, target: Target): Fields;
  reader(onText: (text: string) => void): ReplyReader;
}
