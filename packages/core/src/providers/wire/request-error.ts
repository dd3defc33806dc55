import { ModelError } from '../../errors.js';
import type { ModelRequest } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';
import { inputLength } from './estimates.js';
import { meansOverflow } from './overflow.js';

export type RequestErrorKind =
  /** Worth another try. */
  | 'transient'
  | 'rate_limit'
  | 'unreachable'
  | 'no_connection'
  /** The server could not read what its own model wrote. */
  | 'bad_sample'
  | 'silence'
  /** The same request would fail again. */
  | 'overflow'
  | 'key'
  | 'credit'
  | 'model'
  | 'no_tools'
  | 'filtered'
  | 'not_found'
  | 'address'
  | 'certificate'
  | 'proxy'
  | 'too_long'
  | 'refused';

/** One failed attempt. Its texts come from the server, and may quote the key. */
export class RequestError extends Error {
  readonly kind: RequestErrorKind;
  readonly status?: number;
  readonly retryAfterMs?: number;
  /** The whole error, with its codes. */
  readonly detail: string;

  constructor(
    kind: RequestErrorKind,
    message: string,
    { status, retryAfterMs, detail = message }: { status?: number; retryAfterMs?: number; detail?: string } = {},
  ) {
    super(message);
    this.kind = kind;
    this.status = status;
    this.retryAfterMs = retryAfterMs;
    this.detail = detail;
  }
}

const MAX_DETAIL_LENGTH = 4000;

/** Providers disagree on statuses (a bad key may be a 400, an empty account a 429), so words come first. */
const WORDS: [RequestErrorKind, RegExp][] = [
  // First, since this error quotes the model, which may have written anything.
  ['bad_sample', /tool_use_failed|output_parse_failed|failed_generation|failed to (call a function|parse tool call)/i],
  ['bad_sample', /error parsing tool call|tool call validation failed/i],
  ['filtered', /content.(filter|policy|exists risk)|data_inspection_failed|"code":"\w+_policy|policy.violation/i],
  ['filtered', /violat.{0,30}(usage|content) polic|flagged (by|for|as)|input was flagged/i],
  ['filtered', /prohibited.content|(blocked|rejected).{0,30}\b(safety|moderation)\b/i],
  ['credit', /insufficient.(quota|balance|credits)|credit.balance|(spend|usage)_limit_exceeded|arrearage/i],
  ['credit', /billing_(hard_limit|not_active)/i],
  ['key', /(invalid|incorrect).(x-)?api.?key|api.key.(not.valid|invalid|expired)|valid api key|authentication_error/i],
  ['no_tools', /--jinja|--enable-auto-tool-choice|does not support tools|support tool use/i],
  ['model', /model_not_found|DeploymentNotFound|(unknown|invalid|no such|not a valid) model|"model: /i],
  ['model', /\bmodels?\b.{0,100}(not.found|not exist|decommissioned)|no endpoints found for/i],
  ['not_found', /(unknown|unsupported|invalid|unrecognized) (request )?(url|path|route|endpoint)\b/i],
];

const STATUSES: Record<number, RequestErrorKind> = {
  401: 'key',
  402: 'credit',
  403: 'key',
  404: 'not_found',
  405: 'not_found',
  407: 'proxy',
  408: 'transient',
  409: 'transient',
  413: 'overflow',
  429: 'rate_limit',
  501: 'not_found',
};

function classify(status: number | undefined, detail: string, words: string): RequestErrorKind {
  // A gateway's 502 to 504 may quote anything from a server that is still starting.
  const named = status && status > 501 ? undefined : WORDS.find(([, says]) => says.test(detail))?.[0];
  if (named) return named;
  if (meansOverflow(words, status)) return 'overflow';
  if (status) return STATUSES[status] ?? (status >= 500 ? 'transient' : 'refused');
  if (/rate.limit|slow_down/i.test(detail)) return 'rate_limit';
  return /invalid_request|invalid_prompt/i.test(detail) ? 'refused' : 'transient';
}

function retryAfterMs(headers: Headers | undefined, detail: string): number | undefined {
  const header = headers?.get('retry-after')?.trim() ?? '';
  const delays = [
    Number(headers?.get('retry-after-ms') || NaN),
    /^[\d.]+$/.test(header) ? Number(header) * 1000 : Math.max(0, Date.parse(header) - Date.now()),
    // Gemini puts the delay in the body.
    Number(/"retryDelay":"([\d.]+)s"/.exec(detail)?.[1]) * 1000,
  ];
  return delays.find((delay) => delay >= 0);
}

/** Servers nest the error under `error` or `detail`, or not at all, and Gemini wraps it in a list. */
function unwrap(body: unknown): unknown {
  const outer: unknown = Array.isArray(body) ? body[0] : body;
  return isRecord(outer) ? (outer.error ?? outer.detail ?? outer) : outer;
}

function messageIn(error: unknown, detail: string): string {
  if (!isRecord(error) || typeof error.message !== 'string') return detail.replace(/^(\{\}|null)$/, '');
  // OpenRouter adds what the provider behind it said.
  const upstream = isRecord(error.metadata) ? error.metadata.raw : undefined;
  return typeof upstream === 'string' ? `${error.message} (${upstream})` : error.message;
}

function statusIn(error: unknown): number | undefined {
  if (!isRecord(error)) return undefined;
  return [error.code, error.status].map(Number).find((status) => status >= 400 && status < 600);
}

/** Reads an error in any of the shapes that servers give it. With no `httpStatus`, it came inside a 200. */
export function parseError(body: unknown, httpStatus?: number, headers?: Headers): RequestError {
  const error = unwrap(body);
  const status = httpStatus ?? statusIn(error);
  const detail = (typeof error === 'string' ? error : (JSON.stringify(error) ?? '')).slice(0, MAX_DETAIL_LENGTH);
  const about = { status, detail, retryAfterMs: retryAfterMs(headers, detail) };
  const message = messageIn(error, detail);
  if (message.trimStart().startsWith('<')) {
    const title = /<title>([^<]*)/i.exec(detail)?.[1];
    return new RequestError(classify(status, '', ''), title || 'a web page', about);
  }
  const codes = isRecord(error) ? [error.code, error.type].filter((code) => typeof code === 'string') : [];
  const words = [message.slice(0, MAX_DETAIL_LENGTH), ...codes].join(' ');
  return new RequestError(classify(status, detail, words), message || 'no reason given', about);
}

/** In characters. A shorter conversation fits even a window of 4,096 tokens. */
const LONG_INPUT = 10_000;

/** The error that a model call ends with, which tells the agent loop whether a shorter history may help. */
export function modelError(message: string, { kind }: RequestError, request: ModelRequest): ModelError {
  const error = new ModelError(message, kind === 'overflow' ? 'context_overflow' : 'failed');
  error.mayBeOverflow = kind === 'refused' && inputLength(request) > LONG_INPUT;
  return error;
}

/** For a provider whose limit on tokens a minute has the code that others give to an empty account. */
export function withQuotaAsRateLimit(error: RequestError): RequestError {
  const isLimit = /insufficient_quota/.test(error.detail) && !/arrearage|free (allocated|tier)/i.test(error.detail);
  return isLimit && (error.status ?? 429) === 429 ? new RequestError('rate_limit', error.message, error) : error;
}

/** The error inside a chunk, an event or a whole reply, if there is one. */
export function errorIn(data: unknown): RequestError | undefined {
  const first: unknown = Array.isArray(data) ? data[0] : data;
  const failed = isRecord(first) && (first.error || first.type === 'error' || first.object === 'error');
  return failed ? parseError(first) : undefined;
}
