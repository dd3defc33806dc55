import type { Dispatcher } from 'undici';
import { SetupError } from '../errors.js';

type Env = Record<string, string | undefined>;

export const CONNECT_TIMEOUT_SECONDS = 10;
/** In NO_PROXY, as in Chromium's bypass list, this takes away the exception for loopback addresses. */
const PROXY_LOOPBACK = '<-loopback>';

const dispatchers = new Map<string, Promise<Dispatcher>>();

export function isLoopback({ hostname }: URL): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

function variable(name: string, env: Env): string {
  return (env[name.toLowerCase()] || env[name] || '').trim();
}

/** The proxy that the environment gives for this address, if any. The dispatcher applies the rest of NO_PROXY. */
function proxyFor(url: URL, env: Env): string | undefined {
  if (isLoopback(url) && !variable('NO_PROXY', env).includes(PROXY_LOOPBACK)) return undefined;
  const names = url.protocol === 'https:' ? ['HTTPS_PROXY', 'HTTP_PROXY'] : ['HTTP_PROXY'];
  const name = names.find((candidate) => variable(candidate, env));
  if (!name) return undefined;
  const given = variable(name, env);
  const address = given.includes('://') ? given : `http://${given}`;
  if (URL.canParse(address) && /^(https?|socks5):/.test(address)) return address;
  // The value is not quoted: it may hold a password.
  throw new SetupError(`${name} is not the address of a proxy. Write it like http://proxy.example.com:8080.`);
}

async function createDispatcher(proxy: string | undefined, noProxy: string): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  const connectTimeout = CONNECT_TIMEOUT_SECONDS * 1000;
  const agent = proxy
    ? new EnvHttpProxyAgent({ httpProxy: proxy, httpsProxy: proxy, noProxy, proxyTunnel: false, connectTimeout })
    : new Agent({ connectTimeout });
  return agent.compose((dispatch) => (request, handler) => {
    return dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, handler);
  });
}

/**
 * A `fetch` for one server. Unlike Node's, it honours the proxy variables on every version, and does not give up after
 * five silent minutes, so the caller needs a time limit of its own.
 */
export async function fetchFor(server: URL, env: Env = process.env): Promise<typeof fetch> {
  const proxy = proxyFor(server, env);
  const noProxy = variable('NO_PROXY', env);
  const route = proxy ? `${proxy} ${noProxy}` : 'direct';
  if (!dispatchers.has(route)) dispatchers.set(route, createDispatcher(proxy, noProxy));
  const [undici, dispatcher] = await Promise.all([import('undici'), dispatchers.get(route)]);
  const send: typeof undici.fetch = (url, init) => undici.fetch(url, { ...init, dispatcher });
  return send as unknown as typeof fetch;
}
