import type { ModelReply, ModelRequest, ToolCall, ToolSpec } from '../../models/model.js';
import type { Tokens } from '../registry/prices.js';
import type { Row } from '../registry/row.js';

export type Fields = Record<string, unknown>;

/** The parts of a request that some servers refuse. */
export interface Features extends Required<Pick<Row, 'wire' | 'strict' | 'forceTool' | 'temperature' | 'reasoning'>> {
  stream: boolean;
  streamUsage: boolean;
  /** The server turned out to have no Responses API. */
  chatOnly?: true;
  /** Some models call tools over Chat Completions only with reasoning off. */
  effort?: 'none';
}

export interface Target extends Features {
  model: string;
  row: Row;
}

/** What a provider wants back with one of its replies. */
export interface Echo {
  author: string;
  /** Chat Completions: fields of the message. Responses: `reasoning` items and the message's `phase`. */
  message?: Fields;
  /** Fields of each call, by its id. */
  calls?: Record<string, Fields>;
}

/** An assistant message, repaired so that any provider takes it. */
export interface Spoken {
  content: string;
  calls: ToolCall[];
  /** Present only if the model that is being called wrote the message. */
  echo?: Echo;
}

export interface DraftCall extends ToolCall {
  echo?: Fields;
}

/** A reply as it came off the wire. Ids may be missing, and the text may hold thoughts or calls. */
export interface Draft {
  text: string;
  calls: DraftCall[];
  finish: ModelReply['finish'];
  echo?: Fields;
  tokens?: Tokens;
  costUsd?: number;
}

/** Assembles one reply. Its methods throw a Fault for an error inside the reply. */
export interface Reader {
  /** Takes one event of a stream, or a whole reply. */
  add(data: unknown): void;
  /** Takes the stream's `[DONE]`. */
  done(): void;
  /** Whether the model has ended its reply, so that at most the usage is still to come. */
  readonly finished: boolean;
  draft(): Draft;
}

export interface Wire {
  path: string;
  /** The field of the body that holds the conversation. */
  list: string;
  /** The fields of the body other than the tools and the conversation. */
  fields(request: ModelRequest, target: Target): Fields;
  /** What comes before the first message. */
  opening(instructions: string): Fields[];
  assistant(message: Spoken, target: Target): Fields[];
  result(callId: string, content: string): Fields;
  tool(spec: ToolSpec, strict: boolean): Fields;
  namedChoice(name: string): Fields;
  reader(onText: (text: string) => void): Reader;
}
