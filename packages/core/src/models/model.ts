import type { Usage } from './usage.js';

export type JsonSchema = Record<string, unknown>;

export interface ToolCall {
  /** Unique within one conversation. */
  id: string;
  name: string;
  /** As the model wrote them, so perhaps not valid JSON. */
  arguments: string;
}

export interface Image {
  /** Such as `image/png`. */
  mediaType: string;
  /** In base64. */
  data: string;
}

export interface AssistantMessage {
  role: 'assistant';
  content: string;
  toolCalls: ToolCall[];
  /** The reply's `echo`. */
  echo?: unknown;
}

/** Messages are never changed once sent, so a model may cache what it derives from one by identity. */
export type Message =
  | { role: 'user'; content: string; images?: readonly Image[] }
  | AssistantMessage
  | { role: 'tool'; callId: string; content: string; images?: readonly Image[] };

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonSchema;
  /** The same schema in the form that strict function calling accepts. Absent when it has no such form. */
  strictParameters?: JsonSchema;
}

export interface ModelRequest {
  instructions: string;
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  /** The tool that the reply should call. A wish: some providers cannot force a call. */
  forceTool?: string;
  /** The reply may call `forceTool` several times. */
  severalCalls?: boolean;
  /** The reply has to call some tool. Only a server that constrains replies acts on it. */
  needsCall?: boolean;
  /** @internal In a review, the tool that ends it. A model that has to be constrained is offered no other. */
  verdictTool?: string;
  /** Left out for models that reject it. */
  temperature?: number;
}

export interface ModelReply {
  text: string;
  toolCalls: ToolCall[];
  /** `cut_off`: the output limit or a content filter ended the reply, so none of its calls is carried out. */
  finish: 'complete' | 'cut_off' | 'refused';
  usage: Usage;
  /** In tokens, where it is known. A turn's history is sized by it. */
  contextWindow?: number;
  /** What the provider wants back with this reply in later requests, such as reasoning and signatures. */
  echo?: unknown;
  /** The id of the model that answered, when it is another than the one asked, such as a fallback. */
  model?: string;
}

/** What any part may tell the user: a temporary state such as a download, or something to act on. */
export type Notice = { type: 'progress'; message: string } | { type: 'warning'; message: string };

export type ModelEvent =
  | Notice
  | { type: 'text'; text: string }
  /** Text emitted since the last whole reply belonged to the attempt that failed. */
  | { type: 'retry'; attempt: number; delayMs: number; reason: string; status?: number };

export interface ModelContext {
  signal: AbortSignal;
  emit: (event: ModelEvent) => void;
}

export interface Model {
  readonly id: string;
  /** One whole reply. Text is emitted as it arrives, and transient errors are retried inside. */
  generate(request: ModelRequest, context: ModelContext): Promise<ModelReply>;
  /** Whether replies will carry a cost. A budget in dollars refuses a model that cannot say yes. */
  hasPrice?(): Promise<boolean>;
  /** The keys that this model sends, so that they can be kept out of prompts, events and records. */
  secrets?(): readonly string[];
}
