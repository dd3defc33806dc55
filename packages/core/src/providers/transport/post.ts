import OpenAI, { APIConnectionTimeoutError, type APIError } from 'openai';
import { messageOf } from '../../errors.js';
import type { Endpoint } from '../registry/endpoint.js';
import { Fault, faultOf } from './fault.js';
import { type Outgoing, send } from './send.js';

export interface Post {
  path: string;
  body: Buffer;
  signal: AbortSignal;
}

const MOST_REDIRECTS = 3;
const HEADERS = {
  accept: '*/*',
  'accept-encoding': 'identity',
  'content-type': 'application/json',
  'user-agent': 'signoff',
};

type Built = Awaited<ReturnType<OpenAI['buildRequest']>>;

class Sdk extends OpenAI {
  // The SDK would add OPENAI_* settings from the environment, whatever the host, so requests go as they are given.
  override buildRequest({ path, fetchOptions }: Parameters<OpenAI['buildRequest']>[0]): Promise<Built> {
    return Promise.resolve({ url: path, req: fetchOptions as unknown as Built['req'], timeout: 0 });
  }

  // Its time-out ends with the headers. The caller's signal covers the whole reply.
  override fetchWithTimeout(url: string, init: RequestInit): Promise<Response> {
    return send(url, init as unknown as Outgoing);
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
  return new Fault(/CERT|ERR_SSL|SSL routines/.test(`${code} ${message}`) ? 'address' : 'unreachable', message);
}

/** Resolves once the headers of a successful reply are in. */
export async function post(endpoint: Endpoint, { path, body, signal }: Post): Promise<Response> {
  const { origin, pathname, search } = endpoint.url;
  const headers = { ...HEADERS, ...endpoint.headers };
  const init: Outgoing = { headers, body, signal };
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
