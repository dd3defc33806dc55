import { createParser } from 'eventsource-parser';
import { parseJson } from '../wire/json.js';
import type { Reader } from '../wire/wire.js';
import { Fault, faultOf } from './fault.js';

const LARGEST_REPLY_MB = 64;

/** Feeds a reader from bytes cut anywhere. Content types lie, so the first character tells a stream from JSON. */
export class BodyParser {
  /** Whether the stream has said `[DONE]`. */
  closed = false;
  /** When something other than a keep-alive last came. */
  progressAt = Date.now();
  readonly #reader: Reader;
  readonly #decoder = new TextDecoder();
  readonly #events = createParser({
    onEvent: ({ event, data }) => this.#event(event, data),
    // llama.cpp once reported errors in a field of that name.
    onError: ({ field, value }) => field === 'error' && this.#event('error', value ?? ''),
  });
  #form: 'stream' | 'whole' | undefined;
  #text = '';
  #size = 0;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  add(bytes: Uint8Array): void {
    this.#size += bytes.length;
    if (this.#size > LARGEST_REPLY_MB * 2 ** 20) throw new Fault('runaway', `the reply passed ${LARGEST_REPLY_MB} MB`);
    let text = this.#decoder.decode(bytes, { stream: true });
    if (!this.#form) {
      text = text.trimStart();
      if (!text) return;
      this.#form = /^[{[<]/.test(text) ? 'whole' : 'stream';
    }
    if (this.#form === 'stream') return this.#events.feed(text);
    this.#text += text;
    this.progressAt = Date.now();
  }

  end(): void {
    if (this.#text.startsWith('<')) throw new Fault('passing', 'the reply is a web page');
    if (this.#form === 'whole') {
      const data = parseJson(this.#text);
      if (data !== undefined) this.#reader.add(data);
    } else {
      // The last event may lack its blank line.
      this.#events.feed('\n\n');
    }
    if (!this.#reader.finished) throw new Fault('passing', 'the reply ended early');
  }

  #event(event: string | undefined, text: string): void {
    if (this.closed || event === 'ping' || !text.trim()) return;
    this.progressAt = Date.now();
    if (text.startsWith('[DONE]')) {
      this.closed = true;
      return this.#reader.done();
    }
    const data = parseJson(text);
    if (event === 'error') throw faultOf(data ?? text);
    if (data !== undefined) this.#reader.add(data);
    // Skipping a broken event could silently drop part of a file that the model is writing.
    else if (!this.#reader.finished) throw new Fault('passing', 'the reply broke off or is garbled');
  }
}
