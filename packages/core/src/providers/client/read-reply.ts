import { createParser } from 'eventsource-parser';
import { parseJson } from '../wire/json.js';
import type { ReplyReader } from '../wire/wire.js';
import { RequestError, parseError } from '../wire/request-error.js';
import { connectionError } from './http.js';

const MAX_REPLY_MB = 64;
/** Keep-alives break a silence, as in DeepSeek's queue, but only for this many time-outs in a row. */
const MAX_KEEP_ALIVE_TIMEOUTS = 5;
/** How long a server gets to send the usage after the last word, and to close the stream after `[DONE]`. */
const USAGE_WAIT_MS = 3000;
const CLOSE_WAIT_MS = 100;

/** Sends one request and reads its reply into `reader`. Throws a RequestError unless the reply is whole. */
export async function readReply(
  send: (signal: AbortSignal) => Promise<Response>,
  reader: ReplyReader,
  { signal, silenceMs }: { signal: AbortSignal; silenceMs: number },
): Promise<void> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer = setTimeout(abort, silenceMs);
  const abortAfter = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(abort, Math.min(ms, silenceMs));
  };
  signal.addEventListener('abort', abort);
  try {
    const response = await send(controller.signal);
    timer.refresh();
    const parser = new BodyParser(reader);
    for await (const chunk of chunksOf(response, reader)) {
      const [wasFinished, wasClosed] = [reader.finished, parser.closed];
      parser.add(chunk);
      const keptAliveTooLong = Date.now() - parser.progressAt >= silenceMs * (MAX_KEEP_ALIVE_TIMEOUTS - 1);
      if (parser.closed && !wasClosed) abortAfter(CLOSE_WAIT_MS);
      else if (reader.finished && !wasFinished) abortAfter(USAGE_WAIT_MS);
      else if (!reader.finished && !parser.closed && !keptAliveTooLong) timer.refresh();
    }
    signal.throwIfAborted();
    parser.end();
  } catch (error) {
    const timedOut = controller.signal.aborted && !(error instanceof RequestError && error.status);
    abort();
    throw timedOut ? new RequestError('silence', `no answer for ${silenceMs / 1000} s`) : error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}

/** A connection that breaks after the model's last word loses nothing that matters. */
async function* chunksOf({ body }: Response, reader: ReplyReader): AsyncGenerator<Uint8Array> {
  try {
    if (body) yield* body;
  } catch (error) {
    if (!reader.finished) throw new RequestError('transient', `the reply broke off: ${connectionError(error).message}`);
  }
}

/** Feeds a reader from bytes cut anywhere. Content types lie, so the first character tells a stream from JSON. */
export class BodyParser {
  /** Whether the stream has said `[DONE]`. */
  closed = false;
  /** When something other than a keep-alive last came. */
  progressAt = Date.now();
  readonly #reader: ReplyReader;
  readonly #decoder = new TextDecoder();
  readonly #events = createParser({
    onEvent: ({ event, data }) => this.#event(event, data),
    // llama.cpp once reported errors in a field of that name.
    onError: ({ field, value }) => field === 'error' && this.#event('error', value ?? ''),
  });
  #form: 'stream' | 'whole' | undefined;
  #text = '';
  #size = 0;

  constructor(reader: ReplyReader) {
    this.#reader = reader;
  }

  add(bytes: Uint8Array): void {
    this.#size += bytes.length;
    if (this.#size > MAX_REPLY_MB * 2 ** 20) throw new RequestError('too_long', `the reply passed ${MAX_REPLY_MB} MB`);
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
    if (this.#text.startsWith('<')) throw new RequestError('transient', 'the reply is a web page');
    if (this.#form === 'whole') {
      const data = parseJson(this.#text);
      if (data !== undefined) this.#reader.add(data);
    } else {
      // The last event may lack its blank line.
      this.#events.feed('\n\n');
    }
    if (!this.#reader.finished) throw new RequestError('transient', 'the reply ended early');
  }

  #event(event: string | undefined, text: string): void {
    if (this.closed || event === 'ping' || !text.trim()) return;
    this.progressAt = Date.now();
    if (text.startsWith('[DONE]')) {
      this.closed = true;
      return this.#reader.done?.();
    }
    const data = parseJson(text);
    if (event === 'error') throw parseError(data ?? text);
    if (data !== undefined) this.#reader.add(data);
    // Skipping a broken event could silently drop part of a file that the model is writing.
    else if (!this.#reader.finished) throw new RequestError('transient', 'the reply broke off or is garbled');
  }
}
