// Anthropic's Messages API, which Bedrock serves too.
import * as z from 'zod';
import type { Image, ModelRequest, ToolCall, ToolSpec } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';
import type { Tokens } from '../registry/prices.js';
import { portableMessages, toolOffer, type PortableMessage, type PortableReply } from './conversation.js';
import { argumentText, count, maybe, text } from './json.js';
import { RequestError, errorIn } from './request-error.js';
import type { Fields, RawReply, ReplyReader, Sdk, SdkOptions, Target, Wire } from './wire.js';

export const messages: Wire = {
  path: '/messages',
  sdk: anthropicSdk,
  body: requestBody,
  reader: (onText) => new MessagesReader(onText),
};

/** This wire requires a limit, and thinking counts in it. */
export const DEFAULT_MAX_OUTPUT_TOKENS = 32_000;
const CACHED = { cache_control: { type: 'ephemeral' } };

async function anthropicSdk(options: SdkOptions): Promise<Sdk> {
  const { Anthropic } = await import('@anthropic-ai/sdk');
  // The agent loop makes the spans.
  return new Anthropic({ ...options, openTelemetry: false, streamIdleTimeout: null });
}

function requestBody(request: ModelRequest, target: Target): Fields {
  const { model, row, stream, cache, effort, maxOutputTokens } = target;
  const { tools, named, required } = toolOffer(request, target);
  const turns = turnsOf(portableMessages(request.messages, target), target);

  const body: Fields = { max_tokens: DEFAULT_MAX_OUTPUT_TOKENS, ...row.body, model, stream };
  if (maxOutputTokens) body.max_tokens = maxOutputTokens;
  // A mark of their own lets the tools and the instructions be read from the cache in the next turn too.
  const system = textBlock(request.instructions.toWellFormed());
  if (request.instructions) body.system = [cache === 'none' ? system : { ...system, ...CACHED }];
  if (cache === 'request') Object.assign(body, CACHED);
  if (cache === 'last_block') Object.assign(turns.at(-1)?.content.at(-1) ?? {}, CACHED);
  if (effort === 'none') {
    body.thinking = { type: 'disabled' };
  } else if (effort) {
    body.thinking = { type: 'adaptive' };
    body.output_config = { effort: effort === 'minimal' ? 'low' : effort };
  }
  if (target.temperature && request.temperature !== undefined) body.temperature = request.temperature;
  if (tools) body.tools = tools.map((tool) => toolDefinition(tool, target));
  if (named) body.tool_choice = { type: 'tool', name: named };
  if (required) body.tool_choice = { type: 'any' };
  return { ...body, messages: turns };
}

function toolDefinition({ name, description, parameters, strictParameters }: ToolSpec, target: Target): Fields {
  const strict = target.strict && strictParameters !== undefined;
  return {
    name,
    description,
    input_schema: strict ? strictParameters : parameters,
    ...(strict && { strict }),
    // Otherwise a long file is held back until it is whole, which looks like a silence.
    ...(target.stream && target.streamArguments && { eager_input_streaming: true }),
  };
}

interface Turn {
  role: 'user' | 'assistant';
  content: Fields[];
}

/** The results of a reply's calls, and whatever the user says after them, are one turn. */
function turnsOf(conversation: PortableMessage[], target: Target): Turn[] {
  const turns: Turn[] = [];
  for (const message of conversation) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(message, target);
    const previous = turns.at(-1);
    if (previous?.role === role) previous.content.push(...content);
    else turns.push({ role, content });
  }
  return turns;
}

function blocksOf(message: PortableMessage, target: Target): Fields[] {
  if (message.role === 'assistant') return assistantBlocks(message, target);
  const blocks = [textBlock(message.content), ...(message.images ?? []).map(imageBlock)];
  if (message.role === 'user') return blocks;
  const content = blocks.length > 1 ? blocks : message.content;
  return [{ type: 'tool_result', tool_use_id: message.callId, content }];
}

/** Thinking has to come back in its place among the text and the calls, so the echo lists all blocks in order. */
function assistantBlocks({ content, toolCalls, echo }: PortableReply, { reasoning }: Target): Fields[] {
  const kept = reasoning === 'never' ? undefined : (echo?.message?.blocks as Fields[] | undefined);
  const calls = toolCalls.map(toolUseBlock);
  const blocks = (kept ?? []).flatMap((block) => (block.type === 'tool_use' ? calls.splice(0, 1) : [block]));
  if (content && !blocks.some(({ type }) => type === 'text')) blocks.push(textBlock(content));
  return [...blocks, ...calls];
}

function textBlock(content: string): Fields {
  return { type: 'text', text: content };
}

function imageBlock({ mediaType, data }: Image): Fields {
  return { type: 'image', source: { type: 'base64', media_type: mediaType, data } };
}

function toolUseBlock(call: ToolCall): Fields {
  return { type: 'tool_use', id: call.id, name: call.name, input: JSON.parse(call.arguments) };
}

const blockSchema = z.object({
  type: text,
  text,
  thinking: text,
  signature: text,
  data: text,
  id: text,
  name: text,
  input: z.unknown().optional(),
  partial_json: text,
});

const usageSchema = maybe(
  z.object({
    input_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    output_tokens: count,
    output_tokens_details: maybe(z.object({ thinking_tokens: count })),
  }),
);

/** An event of a stream, or a whole message. */
const eventSchema = z.object({
  type: text,
  index: count,
  message: maybe(z.object({ usage: usageSchema })),
  content_block: blockSchema.nullish(),
  delta: blockSchema.extend({ stop_reason: text }).nullish(),
  content: z.array(blockSchema).nullish(),
  stop_reason: text,
  usage: usageSchema,
});

type Block = z.infer<typeof blockSchema>;
type Counts = NonNullable<z.infer<typeof usageSchema>>;

const FINISHES: Record<string, RawReply['finish']> = {
  max_tokens: 'cut_off',
  pause_turn: 'cut_off',
  model_context_window_exceeded: 'cut_off',
  refusal: 'refused',
};

class MessagesReader implements ReplyReader {
  finished = false;
  readonly #onText: (text: string) => void;
  readonly #blocks = new Map<number, Block>();
  readonly #counts: Counts = {};
  #finish: RawReply['finish'] = 'complete';

  constructor(onText: (text: string) => void) {
    this.#onText = onText;
  }

  add(data: unknown): void {
    const error = errorIn(data);
    if (error) throw error;
    if (isRecord(data) && 'choices' in data) throw new RequestError('not_found', 'it answers in Chat Completions');
    const { data: event } = eventSchema.safeParse(data);
    if (!event) throw new RequestError('transient', 'the reply is not in the form of the Messages API');
    const index = event.index ?? 0;
    if (event.content_block) this.#start(index, event.content_block);
    if (event.type === 'content_block_delta' && event.delta) this.#extend(index, event.delta);
    event.content?.forEach((block, position) => this.#start(position, block));
    // Counts are running totals, and a later event may leave some out.
    const counts = Object.entries(event.usage ?? event.message?.usage ?? {});
    Object.assign(this.#counts, Object.fromEntries(counts.filter(([, value]) => value != null)));

    const reason = event.delta?.stop_reason ?? event.stop_reason;
    if (reason === 'schema_enforcement_failed')
      throw new RequestError('bad_sample', `the reply ended with "${reason}"`);
    if (!reason) return;
    this.#finish = FINISHES[reason] ?? 'complete';
    this.finished = true;
  }

  reply(): RawReply {
    const blocks = [...this.#blocks.values()];
    const texts = blocks.filter(({ type }) => type === 'text').map((block) => block.text ?? '');
    const calls = blocks
      .filter(({ type }) => type === 'tool_use')
      .map(({ id, name, partial_json, input }) => ({
        id: id ?? '',
        name: name ?? '',
        arguments: partial_json || argumentText(input),
      }));
    const hasThinking = blocks.some(({ signature, data }) => signature || data);
    const echo = hasThinking ? { blocks: blocks.flatMap(echoedBlock) } : undefined;
    return { text: texts.join('\n\n'), calls, finish: this.#finish, echo, tokens: tokensOf(this.#counts) };
  }

  #start(index: number, block: Block): void {
    this.#blocks.set(index, block);
    if (block.text) this.#onText(block.text);
  }

  #extend(index: number, delta: Block): void {
    const block = this.#blocks.get(index);
    if (!block) throw new RequestError('transient', 'the reply continues a block that it never began');
    for (const field of ['text', 'thinking', 'signature', 'partial_json'] as const) {
      if (delta[field]) block[field] = (block[field] ?? '') + delta[field];
    }
    if (delta.text) this.#onText(delta.text);
  }
}

function echoedBlock(block: Block): Fields[] {
  const { type, thinking, signature, data } = block;
  if (type === 'thinking' && signature) return [{ type, thinking: thinking ?? '', signature }];
  if (type === 'redacted_thinking') return [{ type, data }];
  if (type === 'text' && block.text?.trim()) return [textBlock(block.text.toWellFormed())];
  return type === 'tool_use' ? [{ type }] : [];
}

/** Here fresh input, cache reads and cache writes are separate parts of the input. */
function tokensOf(counts: Counts): Tokens | undefined {
  const cachedTokens = counts.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = counts.cache_creation_input_tokens ?? 0;
  const inputTokens = (counts.input_tokens ?? 0) + cachedTokens + cacheWriteTokens;
  if (inputTokens === 0) return undefined;
  const reasoningTokens = counts.output_tokens_details?.thinking_tokens ?? 0;
  return { inputTokens, outputTokens: counts.output_tokens ?? 0, cachedTokens, cacheWriteTokens, reasoningTokens };
}
