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
  url: URL;
  headers: Record<string, string>;
  secrets: string[];
  row: Row;
}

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
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  return url;
}

/** Undefined for a row, such as Azure's, whose address the user has yet to give. */
export function addressOf(name: string, row: Row, env: Env): URL | undefined {
  let address = envValue(env, row.urlVariable);
  const source = address ? `${row.urlVariable}` : `The baseURL of ${name}`;
  // OLLAMA_HOST is usually a host with no scheme, and often with no port.
  if (address && row.selfHosted && row.baseURL && !address.includes('://')) {
    address = `http://${address.replace(/^[^:/]+(?=\/|$)/, `$&:${new URL(row.baseURL).port}`)}`;
  }
  address ??= row.baseURL;
  if (!address) return undefined;
  const url = parseURL(address, source);
  if (url.pathname === '/' && row.path) url.pathname = row.path;
  return url;
}

function credentials(options: ModelOptions, row: Row, env: Env): Pick<Endpoint, 'headers' | 'secrets'> {
  const key = options.apiKey?.trim() || envValue(env, row.keyVariable);
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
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
    const what = name === 'authorization' ? `The key for ${options.id}` : `The header "${name}"`;
    throw new SetupError(`${what} has a line break or another character that HTTP cannot carry. Copy it again.`);
  }
  return { headers, secrets };
}

export function endpointOf(options: ModelOptions): Endpoint {
  const { id, baseURL, env = process.env } = options;
  if (baseURL !== undefined) {
    return { id, model: id, url: parseURL(baseURL, 'The base URL'), row: {}, ...credentials(options, {}, env) };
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
  const sent = credentials(options, row, env);
  if (row.keyVariable && !row.keyOptional && sent.secrets.length === 0) {
    throw new SetupError(`${id} needs a key. Set ${row.keyVariable} in the environment, or in .env for the command.`);
  }
  const url = addressOf(name, row, env);
  if (!url) throw new SetupError(`${id} needs an address. Set ${row.urlVariable ?? `providers.${name}.baseURL`}.`);
  return { id, model, url, row, ...sent };
}
