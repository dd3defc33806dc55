import OpenAI, { APIConnectionTimeoutError, APIError } from 'openai';
import { Agent, fetch as undiciFetch } from 'undici';
import { messageOf } from '../../errors.js';
import type { Endpoint } from '../registry/endpoint.js';
import { parseJson } from '../wire/json.js';
import { RequestError, parseError } from '../wire/request-error.js';
import type { Fields } from '../wire/wire.js';

const MAX_REDIRECTS = 3;
const CONNECT_TIMEOUT_MS = 10_000;
/** The SDK's time-out ends with the headers, so it is set out of reach, and `readReply` watches the whole reply. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const HEADERS = { 'accept-encoding': 'identity', 'content-type': 'application/json', 'user-agent': 'signoff' };

/** The default dispatcher gives up after five silent minutes, and a model on a CPU may need more. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, connectTimeout: CONNECT_TIMEOUT_MS });

const defaultFetch = ((url, init) => undiciFetch(url, { ...init, dispatcher })) satisfies typeof undiciFetch;

function redirectTarget({ status, headers }: Response, from: string): URL | undefined {
  const location = headers.get('location');
  return location && status >= 300 && status < 400 && URL.canParse(location, from)
    ? new URL(location, from)
    : undefined;
}

/** A request is sent on only within its origin: its body is the user's code, and its headers hold the key. */
async function fetchWithinOrigin(url: string, init: RequestInit): Promise<Response> {
  const fetch = defaultFetch as unknown as typeof globalThis.fetch;
  for (let redirects = 0; ; redirects += 1) {
    const response = await fetch(url, { ...init, redirect: 'manual' });
    const next = redirectTarget(response, url);
    if (!next) return response;
    await response.body?.cancel();
    if (next.origin !== new URL(url).origin || redirects === MAX_REDIRECTS) {
      throw new RequestError('address', `it redirects to ${next.origin}${next.pathname}, and requests are not sent on`);
    }
    url = next.href;
  }
}

/** The `fetch` that the SDK is given for one endpoint. */
function fetchFor(endpoint: Endpoint): typeof fetch {
  return async (url, init) => {
    // The SDK's own headers hold OPENAI_* settings from the environment, whatever the host.
    const headers = { ...HEADERS, ...endpoint.headers };
    const response = await fetchWithinOrigin(url as string, { ...init, headers });
    // The SDK keeps only the `error` field of a failure, which many servers do not have.
    return response.ok ? response : Response.json({ error: await response.text() }, response);
  };
}

export function connectionError(error: unknown): RequestError {
  if (error instanceof APIConnectionTimeoutError) return new RequestError('silence', 'the connection timed out');
  let cause = error;
  while (cause instanceof Error && cause.cause) cause = cause.cause;
  if (cause instanceof RequestError) return cause;
  const { code = '' } = cause as { code?: string };
  const message = messageOf(cause) || code;
  return new RequestError(/CERT|ERR_SSL|SSL routines/.test(`${code} ${message}`) ? 'address' : 'unreachable', message);
}

/** Posts requests to one endpoint. Retries are the caller's. */
export class Connection {
  readonly #url: URL;
  readonly #sdk: OpenAI;

  constructor(endpoint: Endpoint) {
    this.#url = endpoint.url;
    const fetch = fetchFor(endpoint);
    this.#sdk = new OpenAI({ apiKey: 'unused', fetch, maxRetries: 0, timeout: NO_TIMEOUT_MS, logLevel: 'off' });
  }

  /** Resolves once the headers of a successful reply are in. */
  async post(path: string, body: Fields, signal: AbortSignal): Promise<Response> {
    const { origin, pathname, search } = this.#url;
    try {
      return await this.#sdk.post(origin + pathname.replace(/\/$/, '') + path + search, { body, signal }).asResponse();
    } catch (error) {
      if (!(error instanceof APIError) || !error.status) throw connectionError(error);
      const { status, headers, error: text } = error as APIError<number, Headers, string>;
      throw parseError(parseJson(text) ?? text, status, headers);
    }
  }
}
