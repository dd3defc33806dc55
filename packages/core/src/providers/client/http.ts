import { messageOf } from '../../errors.js';
import { errorCode } from '../../system/disk.js';
import { CONNECT_TIMEOUT_SECONDS, fetchFor } from '../../system/fetch.js';
import { isRecord } from '../../tools/strict-schema.js';
import { type Endpoint, requestUrl } from '../registry/endpoint.js';
import type { ModelOptions } from '../registry/options.js';
import { parseJson } from '../wire/json.js';
import { RequestError, parseError } from '../wire/request-error.js';
import type { Fields, Sdk, Wire } from '../wire/wire.js';

const MAX_REDIRECTS = 3;
/** An SDK's time-out ends with the headers, so it is set out of reach, and `readReply` watches the whole reply. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const HEADERS = { 'accept-encoding': 'identity', 'content-type': 'application/json', 'user-agent': 'signoff' };

/** Posts requests to one endpoint, through the official SDK of each wire. Retries are the caller's. */
export class Connection {
  readonly #endpoint: Endpoint;
  readonly #options: ModelOptions;
  readonly #sdks = new Map<Wire['sdk'], Promise<Sdk>>();

  constructor(endpoint: Endpoint, options: ModelOptions) {
    this.#endpoint = endpoint;
    this.#options = options;
  }

  /** Loads the wire's SDK, which is no part of a model's silence. The function resolves with a reply's headers. */
  async poster(wire: Wire): Promise<(body: Fields, signal: AbortSignal) => Promise<Response>> {
    const loading = this.#sdks.get(wire.sdk) ?? this.#load(wire);
    this.#sdks.set(wire.sdk, loading);
    const sdk = await loading;
    const url = requestUrl(this.#endpoint, wire.path);
    return async (body, signal) => {
      try {
        return await sdk.post(url, { body, signal }).asResponse();
      } catch (error) {
        throw statusError(error) ?? connectionError(error);
      }
    };
  }

  async #load(wire: Wire): Promise<Sdk> {
    const { url, headers } = this.#endpoint;
    const send = this.#options.fetch ?? (await fetchFor(url, { ...process.env, ...this.#options.env }));
    const fetch = guardedFetch(send, headers);
    return wire.sdk({ apiKey: 'unused', fetch, maxRetries: 0, timeout: NO_TIMEOUT_MS, logLevel: 'off' });
  }
}

/** The `fetch` that an SDK is given. */
function guardedFetch(send: typeof fetch, ownHeaders: Record<string, string>): typeof fetch {
  return async (url, init) => {
    // An SDK's headers hold keys and settings from the environment, whatever the host. Only the API's version is kept.
    const version = new Headers(init?.headers).get('anthropic-version');
    const headers = { ...HEADERS, ...(version && { 'anthropic-version': version }), ...ownHeaders };
    const response = await fetchWithinOrigin(send, url as string, { ...init, headers }).catch((error: unknown) => {
      throw connectionError(error);
    });
    // The openai SDK keeps only the `error` field of a failure, which many servers do not have.
    return response.ok ? response : Response.json({ error: await response.text() }, response);
  };
}

/** A request is sent on only within its origin: its body is the user's code, and its headers hold the key. */
async function fetchWithinOrigin(send: typeof fetch, url: string, init: RequestInit): Promise<Response> {
  for (let redirects = 0; ; redirects += 1) {
    const response = await send(url, { ...init, redirect: 'manual' });
    const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
    if (!location || !URL.canParse(location, url)) return response;
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== new URL(url).origin || redirects === MAX_REDIRECTS) {
      throw new RequestError('address', `it redirects to ${next.origin}${next.pathname}, and requests are not sent on`);
    }
    url = next.href;
  }
}

/** Reads an SDK's APIError. Anthropic's holds the whole body of the failure, and OpenAI's its `error` field. */
function statusError(thrown: unknown): RequestError | undefined {
  const { status, headers, error } = thrown as { status?: number; headers?: Headers; error?: unknown };
  if (!status) return undefined;
  const text = String(isRecord(error) ? error.error : error);
  return parseError(parseJson(text) ?? text, status, headers);
}

export function connectionError(error: unknown): RequestError {
  let cause = error;
  while (cause instanceof Error && cause.cause) cause = cause.cause;
  if (cause instanceof RequestError) return cause;
  const code = String(errorCode(cause) ?? '');
  const message = messageOf(cause) || code;
  if (code === 'UND_ERR_CONNECT_TIMEOUT') {
    return new RequestError('no_connection', `no connection within ${CONNECT_TIMEOUT_SECONDS} s`);
  }
  // undici tells these apart only in words.
  const proxyStatus = /^Proxy .*\((\d+)\)/.exec(message)?.[1];
  if (proxyStatus) {
    return new RequestError(Number(proxyStatus) < 500 ? 'proxy' : 'unreachable', `the proxy answered ${proxyStatus}`);
  }
  if (message === 'bad port') return new RequestError('address', 'fetch does not connect to that port');
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) return new RequestError('certificate', message);
  return new RequestError(/ERR_SSL|SSL routines/.test(`${code} ${message}`) ? 'address' : 'unreachable', message);
}
