import OpenAI, { APIConnectionTimeoutError, type APIError } from 'openai';
import { messageOf } from '../../errors.js';
import type { Endpoint } from '../registry/endpoint.js';
import { Fault, faultOf } from './fault.js';

export interface Post {
  path: string;
  body: Buffer;
  silenceMs: number;
  signal: AbortSignal;
}

const MOST_REDIRECTS = 3;
const FETCH_LIMIT_MS = 300_000;

interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/** Node's fetch gives up after five silent minutes, which a model on a CPU may need for a long prompt. */
const patient: Dispatcher = {
  dispatch(options, handler) {
    const shared = Reflect.get(globalThis, Symbol.for('undici.globalDispatcher.1')) as Dispatcher;
    return shared.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

type Built = Awaited<ReturnType<OpenAI['buildRequest']>>;

class Sdk extends OpenAI {
  // The SDK would add OPENAI_* settings from the environment, whatever the host, so requests go as they are given.
  override buildRequest({ path, fetchOptions }: Parameters<OpenAI['buildRequest']>[0]): Promise<Built> {
    return Promise.resolve({ url: path, req: fetchOptions as unknown as Built['req'], timeout: 0 });
  }

  // Its time-out ends with the headers. The caller's signal covers the whole reply.
  override fetchWithTimeout(url: string, init: RequestInit): Promise<Response> {
    return fetch(url, init);
  }

  // The SDK's own errors drop bodies that are not shaped like OpenAI's.
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return Object.assign(super.makeStatusError(status, body, text, headers), {
      cause: Object.assign(faultOf(body ?? text, status, headers), { location: headers.get('location') }),
    });
  }
}

/** One client serves every host, so it holds no key. */
const sdk = new Sdk({ apiKey: 'unused', maxRetries: 0, logLevel: 'off' });

export function connectionFault(error: unknown): Fault {
  if (error instanceof APIConnectionTimeoutError) return new Fault('silence', 'the connection timed out');
  let cause = error;
  while (cause instanceof Error && cause.cause) cause = cause.cause;
  const { code = '' } = cause as { code?: string };
  const message = messageOf(cause) || code;
  return new Fault(/CERT|ERR_SSL|bad port/.test(`${code} ${message}`) ? 'address' : 'unreachable', message);
}

/** Resolves once the headers of a successful reply are in. */
export async function post(endpoint: Endpoint, { path, body, silenceMs, signal }: Post): Promise<Response> {
  const { origin, pathname, search } = endpoint.url;
  const headers = { 'content-type': 'application/json', 'user-agent': 'signoff', ...endpoint.headers };
  const dispatcher = silenceMs >= FETCH_LIMIT_MS ? patient : undefined;
  // `redirect: 'error'` is cheaper, but on Node 20 such a request ignores its signal after a garbage collection.
  const init = { method: 'POST', headers, body, signal, dispatcher, redirect: 'manual' };
  let url = origin + pathname.replace(/\/$/, '') + path + search;
  for (let redirects = 0; ; redirects++) {
    try {
      return await sdk.post(url, { fetchOptions: init as object }).asResponse();
    } catch (error) {
      const { cause } = error as { cause?: Fault & { location?: string } };
      if (!(cause instanceof Fault)) throw connectionFault(error);
      if (!cause.location || cause.status! >= 400 || !URL.canParse(cause.location, url)) throw cause;
      const next = new URL(cause.location, url);
      if (next.origin !== origin || redirects === MOST_REDIRECTS) {
        throw new Fault('address', `it redirects to ${next.origin}${next.pathname}, and requests are not sent on`);
      }
      url = next.href;
    }
  }
}
