// OpenAI's Responses API.
import * as z from 'zod';
import type { ModelRequest, ToolSpec } from '../../models/model.js';
import {
  cacheKey,
  dataUrl,
  portableMessages,
  toolOffer,
  type PortableMessage,
  type PortableReply,
} from './conversation.js';
import { argumentText, maybe, text } from './json.js';
import { openaiSdk } from './openai-sdk.js';
import { RequestError, errorIn } from './request-error.js';
import { readUsage } from './usage.js';
import type { Fields, RawCall, RawReply, ReplyReader, Target, Wire } from './wire.js';

export const responses: Wire = {
  path: '/responses',
  sdk: openaiSdk,
  body: requestBody,
  reader: (onText) => new ResponsesReader(onText),
};

function requestBody(request: ModelRequest, target: Target): Fields {
  const { model, row, stream, strict } = target;
  const { tools, named, required } = toolOffer(request, target);
  const input = portableMessages(request.messages, target).flatMap((message) => inputItems(message, target));

  // Nothing is stored with the provider, so reasoning has to travel with the conversation.
  const body: Fields = { ...row.body, model, stream, store: false };
  if (target.reasoning !== 'never') body.include = ['reasoning.encrypted_content'];
  if (request.instructions) body.instructions = request.instructions.toWellFormed();
  if (target.temperature && request.temperature !== undefined) body.temperature = request.temperature;
  if (target.maxOutputTokens) body.max_output_tokens = target.maxOutputTokens;
  if (target.cache === 'key') body.prompt_cache_key = cacheKey(request);
  if (target.effort) body.reasoning = { ...(row.body?.reasoning as Fields | undefined), effort: target.effort };
  if (tools) body.tools = tools.map((tool) => functionTool(tool, strict));
  if (tools && strict && row.strictIsSerial) body.parallel_tool_calls = false;
  if (named) body.tool_choice = { type: 'function', name: named };
  if (required) body.tool_choice = 'required';
  return { ...body, input };
}

/** Unlike Chat Completions, this wire is strict unless told otherwise. */
function functionTool({ name, description, parameters, strictParameters }: ToolSpec, strict: boolean): Fields {
  const schema = strict && strictParameters ? { parameters: strictParameters, strict } : { parameters, strict: false };
  return { type: 'function', name, description, ...schema };
}

function inputItems(message: PortableMessage, target: Target): Fields[] {
  if (message.role === 'assistant') return assistantItems(message, target);
  const images = (message.images ?? []).map((image) => ({
    type: 'input_image',
    image_url: dataUrl(image),
    detail: 'auto',
  }));
  const content = images.length > 0 ? [{ type: 'input_text', text: message.content }, ...images] : message.content;
  if (message.role === 'user') return [{ role: 'user', content }];
  return [{ type: 'function_call_output', call_id: message.callId, output: content }];
}

function assistantItems({ content, toolCalls, echo }: PortableReply, target: Target): Fields[] {
  const reasoningIn = (fields?: Fields): Fields[] =>
    target.reasoning !== 'never' && Array.isArray(fields?.reasoning) ? (fields.reasoning as Fields[]) : [];
  const items = [...reasoningIn(echo?.message)];
  if (content) items.push({ role: 'assistant', content, phase: echo?.message?.phase });
  for (const { id, ...call } of toolCalls) {
    items.push(...reasoningIn(echo?.calls?.[id]), { type: 'function_call', call_id: id, ...call });
  }
  return items;
}

const itemSchema = z.object({
  type: text,
  id: text,
  status: text,
  phase: text,
  content: maybe(z.array(z.object({ text, refusal: text }))),
  call_id: text,
  name: text,
  arguments: z.unknown().optional(),
  summary: maybe(z.array(z.unknown())),
  encrypted_content: text,
});

const responseSchema = z.object({ status: text, output: z.array(itemSchema).nullish(), usage: z.unknown().optional() });

const eventSchema = responseSchema.extend({
  type: text,
  delta: text,
  item: itemSchema.nullish(),
  response: responseSchema.extend({ error: z.unknown().optional() }).nullish(),
});

type Item = z.infer<typeof itemSchema>;

class ResponsesReader implements ReplyReader {
  finished = false;
  readonly #onText: (text: string) => void;
  readonly #items: Item[] = [];
  #cutOff = false;
  #usage: unknown;

  constructor(onText: (text: string) => void) {
    this.#onText = onText;
  }

  add(data: unknown): void {
    const { data: event } = eventSchema.safeParse(data);
    const error = errorIn(data) ?? errorIn(event?.response);
    if (error) throw error;
    if (!event) throw new RequestError('transient', 'the reply is not in the form of the Responses API');
    const { type, delta, item, response } = event;
    if (type === 'response.output_text.delta' && delta) this.#onText(delta);
    else if (type === 'response.output_item.done' && item) this.#items.push(item);
    else if (response && /^response\.(completed|incomplete|failed)$/.test(type ?? '')) {
      this.#end({ ...response, status: response.status ?? type?.split('.')[1] });
    } else if (event.output) this.#end(event);
  }

  reply(): RawReply {
    const calls: RawCall[] = [];
    const texts: string[] = [];
    const leading: Fields[] = [];
    let reasoning = leading;
    let phase: string | undefined;
    let refused = false;
    for (const item of this.#items) {
      const { type, id, summary, encrypted_content } = item;
      // Without its encrypted content, an item would point at something that the provider did not store.
      if (type === 'reasoning' && encrypted_content) {
        reasoning.push({ type, id, summary: summary ?? [], encrypted_content });
      } else if (type === 'message') {
        texts.push((item.content ?? []).map((part) => part.text ?? part.refusal).join(''));
        refused ||= item.content?.some((part) => part.refusal) ?? false;
        phase = item.phase ?? phase;
      } else if (type === 'function_call') {
        const echo = reasoning !== leading && reasoning.length > 0 ? { reasoning } : undefined;
        calls.push({ id: item.call_id ?? '', name: item.name ?? '', arguments: argumentText(item.arguments), echo });
        reasoning = [];
      }
    }
    const cutOff = this.#cutOff || this.#items.some(({ status }) => status === 'incomplete');
    return {
      text: texts.join('\n\n'),
      calls,
      finish: cutOff ? 'cut_off' : refused ? 'refused' : 'complete',
      echo: leading.length > 0 || phase ? { reasoning: leading, ...(phase && { phase }) } : undefined,
      ...readUsage(this.#usage),
    };
  }

  #end({ status, output, usage }: z.infer<typeof responseSchema>): void {
    if (status && status !== 'completed' && status !== 'incomplete') {
      throw new RequestError('transient', `the reply ended as "${status}"`);
    }
    // Streamed items win: only they are sure to carry the encrypted reasoning.
    this.#items.push(...(output ?? []).slice(this.#items.length));
    this.#cutOff = status === 'incomplete';
    this.#usage = usage;
    this.finished = true;
  }
}
