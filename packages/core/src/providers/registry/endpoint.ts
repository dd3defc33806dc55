import { SetupError } from '../../errors.js';
import { secretValues } from '../../redact.js';
import type { ModelOptions } from './options.js';
import type { Row } from './row.js';
import { registry } from './rows.js';

/** Where one model is served, and all that may be sent there. */
export interface Endpoint {
  id: string;
  /** The server's own name for the model. */
  model: string;
  /** What comes before a wire's own path. */
  url: URL;
  /** The user gave the address with that path. */
  hasWirePath: boolean;
  headers: Record<string, string>;
  secrets: string[];
  row: Row;
}

const WIRE_PATHS = { '/chat/completions': 'chat', '/responses': 'responses', '/messages': 'messages' } as const;

type Env = NonNullable<ModelOptions['env']>;

export function envValue(env: Env, variable: string | undefined): string | undefined {
  return (variable && env[variable]?.trim()) || undefined;
}

function parseURL(address: string, source: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new SetupError(`${source} is not an http or https address. Write it like http://localhost:8000/v1.`);
  }
  if (url.username || url.password) {
    throw new SetupError(`${source} holds a user name or password. Give it as a key or a header instead.`);
  }
  url.pathname = url.pathname.replace(/\/+$/, '');
  return url;
}

/** An address that ends in a wire's own path is used as it is, with that wire. */
function withWireOf(url: URL, row: Row): Pick<Endpoint, 'url' | 'hasWirePath' | 'row'> {
  const [path, wire] = Object.entries(WIRE_PATHS).find(([ending]) => url.pathname.endsWith(ending)) ?? [];
  if (!path) return { url, hasWirePath: false, row };
  const base = new URL(url);
  base.pathname = url.pathname.slice(0, -path.length);
  return { url: base, hasWirePath: true, row: { ...row, wire } };
}

/** The address that a wire's requests go to. */
export function requestUrl({ url, hasWirePath }: Endpoint, wirePath: string): string {
  const base = url.pathname.replace(/\/$/, '');
  // Gateways give their address for Claude as Anthropic's SDK takes it, without the version.
  const lacksVersion = wirePath === '/messages' && !hasWirePath && !/\/v\d+$/.test(base);
  return url.origin + base + (lacksVersion ? '/v1' : '') + wirePath + url.search;
}

function defaultAddress({ baseURL, region }: Row, env: Env): string | undefined {
  const given = envValue(env, region?.variable);
  if (!region || !given) return baseURL;
  // It becomes part of the host that gets the key.
  if (!/^[a-z\d-]+$/.test(given))
    throw new SetupError(`${region.variable} is not a region, such as ${region.default}.`);
  return baseURL?.replace(region.default, given);
}

/** Undefined for a row, such as Azure's, whose address the user has yet to give. */
export function addressOf(name: string, row: Row, env: Env): URL | undefined {
  let address = envValue(env, row.urlVariable);
  const source = address ? `${row.urlVariable}` : `The baseURL of ${name}`;
  // OLLAMA_HOST is usually a host with no scheme, and often with no port.
  if (address && row.selfHosted && row.baseURL && !address.includes('://')) {
    address = `http://${address.replace(/^[^:/]+(?=\/|$)/, `$&:${new URL(row.baseURL).port}`)}`;
  }
  address ??= defaultAddress(row, env);
  if (!address) return undefined;
  const url = parseURL(address, source);
  if (url.pathname === '/' && row.path) url.pathname = row.path;
  return url;
}

function credentials(options: ModelOptions, row: Row, env: Env): Pick<Endpoint, 'headers' | 'secrets'> {
  const key = options.apiKey?.trim() || envValue(env, row.keyVariable);
  const headers: Record<string, string> = {};
  // A gateway in front of Claude may read either header.
  if (key && !row.noBearer) headers.authorization = `Bearer ${key}`;
  if (key && (row.noBearer || row.wire === 'messages')) headers['x-api-key'] = key;
  const fromEnv = Object.entries(row.headerVariables ?? {}).map(([name, from]) => [name, envValue(env, from)] as const);
  const secrets = key ? [key] : [];
  for (const [name, value] of [...fromEnv, ...Object.entries({ ...row.headers, ...options.headers })]) {
    if (value === undefined) continue;
    headers[name.toLowerCase()] = value;
    const secretName = name.replace(/.*authorization|cookie/i, 'token').replaceAll('-', '_');
    secrets.push(...secretValues({ [secretName]: value.replace(/^(Bearer|Basic) /i, '') }));
  }
  for (const [name, value] of Object.entries(headers)) {
    // Left to the request, this would look like a network fault, and be retried.
    if (/^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]*$/.test(value)) continue;
    const what = key && value.includes(key) ? `The key for ${options.id}` : `The header "${name}"`;
    throw new SetupError(`${what} has a line break or another character that HTTP cannot carry. Copy it again.`);
  }
  return { headers, secrets };
}

export function endpointOf(options: ModelOptions): Endpoint {
  const { id, baseURL, env = process.env } = options;
  if (baseURL !== undefined) {
    const server = withWireOf(parseURL(baseURL, 'The base URL'), {});
    return { id, model: id, ...server, ...credentials(options, server.row, env) };
  }
  const rows = registry(options.providers);
  const [, name = '', model = ''] = /^([^:]*):(.*)$/.exec(id) ?? [];
  const row = rows.get(name);
  if (!row || !model) {
    const missing = row ? 'model' : 'provider';
    const problem = name && !row ? 'an unknown provider' : `no ${missing}`;
    throw new SetupError(
      `The model id "${id}" names ${problem}. Write provider:model, such as openai:gpt-6-luna, with one of ` +
        `${[...rows.keys(), 'local'].join(', ')}; or give the address of your own server with --base-url.`,
    );
  }
  const url = addressOf(name, row, env);
  const server = url && withWireOf(url, row);
  const sent = credentials(options, server?.row ?? row, env);
  if (row.keyVariable && !row.keyOptional && sent.secrets.length === 0) {
    throw new SetupError(`${id} needs a key. Set ${row.keyVariable} in the environment, or in .env for the command.`);
  }
  if (!server) throw new SetupError(`${id} needs an address. Set ${row.urlVariable ?? `providers.${name}.baseURL`}.`);
  return { id, model, ...server, ...sent };
}
