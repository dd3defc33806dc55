import type { Endpoint } from '../registry/endpoint.js';
import type { Reader } from '../wire/wire.js';
import { BodyParser } from './body.js';
import { Fault } from './fault.js';
import { connectionFault, post, type Post } from './post.js';

interface Exchange extends Post {
  silenceMs: number;
}

/** Keep-alives break a silence, as in DeepSeek's queue, but only for this many time-outs in a row. */
const KEEP_ALIVE_FACTOR = 5;
/** How long a server gets to send the usage after the last word, and to close the stream after `[DONE]`. */
const USAGE_WAIT_MS = 3000;
const CLOSE_WAIT_MS = 100;

/** Sends one request and reads its reply into `reader`. Throws a Fault unless the reply is whole. */
export async function exchange(endpoint: Endpoint, request: Exchange, reader: Reader): Promise<void> {
  const { path, body, signal, silenceMs } = request;
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const parser = new BodyParser(reader);
  signal.throwIfAborted();
  let timer = setTimeout(abort, silenceMs);
  signal.addEventListener('abort', abort);
  try {
    const response = await post(endpoint, { path, body, signal: controller.signal });
    const stream = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
    timer.refresh();
    while (stream) {
      const chunk = await stream.read().catch((error: unknown) => {
        if (!reader.finished) throw new Fault('passing', `the reply broke off: ${connectionFault(error).message}`);
      });
      if (!chunk || chunk.done) break;
      const stage = Number(reader.finished) + Number(parser.closed);
      parser.add(chunk.value);
      if (Number(reader.finished) + Number(parser.closed) > stage) {
        clearTimeout(timer);
        timer = setTimeout(abort, Math.min(silenceMs, parser.closed ? CLOSE_WAIT_MS : USAGE_WAIT_MS));
      } else if (stage === 0 && Date.now() - parser.progressAt < silenceMs * (KEEP_ALIVE_FACTOR - 1)) timer.refresh();
    }
    signal.throwIfAborted();
    parser.end();
  } catch (error) {
    const timedOut = controller.signal.aborted && !(error instanceof Fault && error.status);
    abort();
    throw timedOut ? new Fault('silence', `no answer for ${silenceMs / 1000} s`) : error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}
