import * as z from 'zod';
import { Fault, faultIn } from '../transport/fault.js';
import { addFragment, fragmentSchema, type OpenCall } from './chat-calls.js';
import { maybe, parseJson, text } from './json.js';
import { readUsage } from './usage.js';
import type { Draft, Fields, Reader } from './wire.js';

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
  const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
  if (!last || last.type !== piece.type || last.index !== piece.index || piece.type === 'reasoning.encrypted') {
    details.push({ ...piece });
    return;
  }
  const joined = [last[field], piece[field]].filter((part) => typeof part === 'string').join('');
  Object.assign(last, Object.fromEntries(Object.entries(piece).filter(([, value]) => value)), { [field]: joined });
}

export class ChatReader implements Reader {
  finished = false;
  readonly #onText: (text: string) => void;
  readonly #calls: OpenCall[] = [];
  readonly #echo: { reasoning_content?: string; reasoning?: string; reasoning_details?: Fields[] } & Fields = {};
  #text = '';
  #finish: Draft['finish'] = 'complete';
  #usage: unknown;

  constructor(onText: (text: string) => void) {
    this.#onText = onText;
  }

  add(data: unknown): void {
    const { data: chunk } = chunkSchema.safeParse(data);
    const choice = chunk?.choices?.[0];
    const fault = faultIn(data) ?? faultIn(choice);
    if (fault) throw fault;
    if (!chunk) throw new Fault('passing', 'the reply is not in the form of Chat Completions');
    this.#usage = chunk.usage ?? this.#usage;
    if (!choice) return;
    const { delta, message, finish_reason: reason } = choice;
    // A few servers end a stream with the whole message again.
    const whole = delta || this.#text || this.#calls.length > 0 ? undefined : message;
    const part = delta ?? whole;
    if (part) this.#addPart(part, part === whole);
    if (reason && BROKEN.test(reason)) throw new Fault('passing', `the reply ended with "${reason}"`);
    if (reason && CUT_OFF.test(reason)) this.#finish = 'cut_off';
    if (reason === 'refusal') this.#finish = 'refused';
    if (reason || whole) this.finished = true;
  }

  /** Some servers never give a finish reason. Their word is taken only for a reply that looks whole. */
  done(): void {
    const calls = this.#calls;
    this.finished ||= calls.length > 0 ? calls.every((call) => parseJson(call.arguments)) : this.#text !== '';
  }

  draft(): Draft {
    const echo = Object.keys(this.#echo).length > 0 ? this.#echo : undefined;
    const calls = this.#calls.filter((call) => call.name || call.arguments);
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
