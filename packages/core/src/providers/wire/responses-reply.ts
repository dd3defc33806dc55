import * as z from 'zod';
import { Fault, faultIn } from '../transport/fault.js';
import { argumentText, maybe, text } from './json.js';
import { readUsage } from './usage.js';
import type { Draft, DraftCall, Fields, Reader } from './wire.js';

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

export class ResponsesReader implements Reader {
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
    const fault = faultIn(data) ?? faultIn(event?.response);
    if (fault) throw fault;
    if (!event) throw new Fault('passing', 'the reply is not in the form of the Responses API');
    const { type, delta, item, response } = event;
    if (type === 'response.output_text.delta' && delta) this.#onText(delta);
    else if (type === 'response.output_item.done' && item) this.#items.push(item);
    else if (response && /^response\.(completed|incomplete|failed)$/.test(type ?? '')) {
      this.#end({ ...response, status: response.status ?? type?.split('.')[1] });
    } else if (event.output) this.#end(event);
  }

  /** This wire ends with an event of its own. */
  done(): void {}

  draft(): Draft {
    const calls: DraftCall[] = [];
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
      throw new Fault('passing', `the reply ended as "${status}"`);
    }
    // Streamed items win: only they are sure to carry the encrypted reasoning.
    this.#items.push(...(output ?? []).slice(this.#items.length));
    this.#cutOff = status === 'incomplete';
    this.#usage = usage;
    this.finished = true;
  }
}
