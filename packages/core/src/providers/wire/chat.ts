// OpenAI's Chat Completions, as the many servers that copy it speak it.
import * as z from 'zod';
import type { Image, ModelRequest, ToolSpec } from '../../models/model.js';
import { addFragment, joinArguments, fragmentSchema, type OpenCall } from './chat-calls.js';
import {
  cacheKey,
  dataUrl,
  portableMessages,
  toolOffer,
  type PortableMessage,
  type PortableReply,
} from './conversation.js';
import { maybe, parseJson, text } from './json.js';
import { openaiSdk } from './openai-sdk.js';
import { RequestError, errorIn } from './request-error.js';
import { readUsage } from './usage.js';
import type { Fields, RawReply, ReplyReader, Target, Wire } from './wire.js';

export const chat: Wire = {
  path: '/chat/completions',
  sdk: openaiSdk,
  body: requestBody,
  reader: (onText) => new ChatReader(onText),
};

function requestBody(request: ModelRequest, target: Target): Fields {
  const { model, row, stream, strict, effort } = target;
  const { tools, named, required } = toolOffer(request, target);
  const messages = chatMessages(portableMessages(request.messages, target), target);
  if (request.instructions) messages.unshift({ role: 'system', content: request.instructions.toWellFormed() });

  const body: Fields = { ...row.body, model, stream };
  if (stream && target.streamUsage) body.stream_options = { include_usage: true };
  if (target.temperature && request.temperature !== undefined) body.temperature = request.temperature;
  if (target.maxOutputTokens) body[target.maxTokensField] = target.maxOutputTokens;
  if (target.cache === 'key') body.prompt_cache_key = cacheKey(request);
  if (target.cache === 'request') body.cache_control = { type: 'ephemeral' };
  if (effort) Object.assign(body, row.effortFields?.(effort) ?? { reasoning_effort: effort });
  if (target.reasoningOff) body.reasoning_effort = 'none';
  if (tools) body.tools = tools.map((tool) => chatTool(tool, strict));
  if (tools && strict && row.strictIsSerial) body.parallel_tool_calls = false;
  if (named) body.tool_choice = { type: 'function', function: { name: named } };
  if (required) body.tool_choice = 'required';
  return { ...body, messages };
}

function chatTool({ name, description, parameters, strictParameters }: ToolSpec, strict: boolean): Fields {
  const schema = strict && strictParameters ? { parameters: strictParameters, strict } : { parameters };
  return { type: 'function', function: { name, description, ...schema } };
}

function chatMessages(conversation: PortableMessage[], target: Target): Fields[] {
  const messages: Fields[] = [];
  const addUserMessage = (content: string, images: readonly Image[]): void => {
    if (target.mistralTemplate && messages.at(-1)?.role === 'tool')
      messages.push({ role: 'assistant', content: 'OK.' });
    const parts = images.map((image) => ({ type: 'image_url', image_url: { url: dataUrl(image) } }));
    messages.push({ role: 'user', content: parts.length > 0 ? [{ type: 'text', text: content }, ...parts] : content });
  };
  // A result cannot hold an image here, so its images go in a user's message after the last result.
  const resultImages: Image[] = [];
  for (const [index, message] of conversation.entries()) {
    if (message.role === 'assistant') {
      messages.push(assistantMessage(message, target));
    } else if (message.role === 'user') {
      addUserMessage(message.content, [...resultImages.splice(0), ...(message.images ?? [])]);
    } else {
      messages.push({ role: 'tool', tool_call_id: message.callId, content: message.content });
      resultImages.push(...(message.images ?? []));
      const endsStep = (conversation[index + 1]?.role ?? 'assistant') === 'assistant';
      if (endsStep && resultImages.length > 0) addUserMessage('The images of those results:', resultImages.splice(0));
    }
  }
  return messages;
}

function assistantMessage({ content, toolCalls, echo }: PortableReply, { reasoning, row }: Target): Fields {
  const sendsReasoning = reasoning !== 'never';
  const calls = toolCalls.map(({ id, ...call }, index) => {
    const signature = echo?.calls?.[id] ?? (index === 0 ? row.unsignedCall : undefined);
    return { id, type: 'function', function: call, ...(sendsReasoning && signature) };
  });
  return {
    role: 'assistant',
    content: content || null,
    ...(reasoning === 'always' && { reasoning_content: '' }),
    ...(sendsReasoning && echo?.message),
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}

const messageSchema = z.object({
  content: maybe(z.union([z.string(), z.array(z.object({ type: text, text }))])),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  reasoning_details: maybe(z.array(z.record(z.string(), z.unknown()))),
  extra_content: z.unknown().optional(),
  tool_calls: z.array(fragmentSchema).nullish(),
});

const choiceSchema = z.object({
  delta: messageSchema.nullish(),
  message: messageSchema.nullish(),
  finish_reason: text,
  error: z.unknown().optional(),
});

const chunkSchema = z.object({ choices: z.array(choiceSchema).nullish(), usage: z.unknown().optional() });

const CUT_OFF = /length|max_tokens|content_filter|safety|recitation/i;
const BROKEN = /^(error|abort|network_error|insufficient_system_resource)$|malformed_function_call/i;

/** OpenRouter streams each block of reasoning in pieces, and wants the blocks back whole. */
function addDetail(details: Fields[], piece: Fields): void {
  const last = details.at(-1);
  if (!last || last.type !== piece.type || last.index !== piece.index || piece.type === 'reasoning.encrypted') {
    details.push({ ...piece });
    return;
  }
  const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
  const joined = [last[field], piece[field]].filter((part) => typeof part === 'string').join('');
  for (const [name, value] of Object.entries(piece)) if (value) last[name] = value;
  last[field] = joined;
}

class ChatReader implements ReplyReader {
  finished = false;
  readonly #onText: (text: string) => void;
  readonly #calls: OpenCall[] = [];
  readonly #echo: { reasoning_content?: string; reasoning?: string; reasoning_details?: Fields[] } & Fields = {};
  #text = '';
  #finish: RawReply['finish'] = 'complete';
  #usage: unknown;

  constructor(onText: (text: string) => void) {
    this.#onText = onText;
  }

  add(data: unknown): void {
    const { data: chunk } = chunkSchema.safeParse(data);
    const choice = chunk?.choices?.[0];
    const error = errorIn(data) ?? errorIn(choice);
    if (error) throw error;
    if (!chunk) throw new RequestError('transient', 'the reply is not in the form of Chat Completions');
    this.#usage = chunk.usage ?? this.#usage;
    if (!choice) return;
    const { delta, message, finish_reason: reason } = choice;
    // A few servers end a stream with the whole message again.
    const isWhole = !delta && message && !this.#text && this.#calls.length === 0;
    if (delta) this.#addPart(delta, false);
    if (isWhole) this.#addPart(message, true);
    if (reason && BROKEN.test(reason)) throw new RequestError('transient', `the reply ended with "${reason}"`);
    if (reason && CUT_OFF.test(reason)) this.#finish = 'cut_off';
    if (reason === 'refusal') this.#finish = 'refused';
    if (reason || isWhole) this.finished = true;
  }

  /** Some servers never give a finish reason. Their word is taken only for a reply that looks whole. */
  done(): void {
    const looksWhole =
      this.#calls.length > 0 ? this.#calls.every((call) => parseJson(joinArguments(call.pieces))) : this.#text;
    if (looksWhole) this.finished = true;
  }

  reply(): RawReply {
    const echo = Object.keys(this.#echo).length > 0 ? this.#echo : undefined;
    const calls = this.#calls
      .map(({ id, name, pieces, echo: own }) => ({ id, name, arguments: joinArguments(pieces), echo: own }))
      .filter((call) => call.name || call.arguments);
    return { text: this.#text, calls, finish: this.#finish, echo, ...readUsage(this.#usage) };
  }

  #addPart(part: z.infer<typeof messageSchema>, isWhole: boolean): void {
    const { content, refusal } = part;
    const said = Array.isArray(content)
      ? content.map((block) => (block.type === 'text' && block.text) || '')
      : [content];
    const piece = said.join('') + (refusal ?? '');
    if (refusal) this.#finish = 'refused';
    this.#text += piece;
    if (piece) this.#onText(piece);
    for (const field of ['reasoning_content', 'reasoning'] as const) {
      if (part[field] != null) this.#echo[field] = (this.#echo[field] ?? '') + part[field];
    }
    for (const detail of part.reasoning_details ?? []) addDetail((this.#echo.reasoning_details ??= []), detail);
    if (part.extra_content != null) this.#echo.extra_content = part.extra_content;
    for (const fragment of part.tool_calls ?? []) addFragment(this.#calls, fragment, isWhole);
  }
}
