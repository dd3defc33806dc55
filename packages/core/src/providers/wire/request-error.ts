import { isRecord } from '../../tools/strict-schema.js';

export type RequestErrorKind =
  /** Worth another try. */
  | 'transient'
  | 'rate_limit'
  | 'unreachable'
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
  ['credit', /insufficient.(quota|balance|credits)|credit.balance|(spend|usage)_limit_exceeded|arrearage/i],
  ['credit', /billing_(hard_limit|not_active)/i],
  ['overflow', /context.(length|window).exceeded|maximum (context|prompt) length|range of input length/i],
  ['overflow', /input token count.*exceeds|(prompt|input) is too long|exceeds? (the )?(available )?context/i],
  ['overflow', /exceed_context_size|context size has been exceeded|no user query found|request.too.large/i],
  ['key', /(invalid|incorrect).(x-)?api.?key|api.key.(not.valid|invalid|expired)|valid api key|authentication_error/i],
  ['no_tools', /--jinja|--enable-auto-tool-choice|does not support tools|support tool use/i],
  ['model', /model_not_found|DeploymentNotFound|(unknown|invalid|no such|not a valid) model|"model: /i],
  ['model', /\bmodels?\b.{0,100}(not.found|not exist|decommissioned)|no endpoints found for/i],
  ['filtered', /content_filter|content_policy|data_inspection_failed/i],
];

const STATUSES: Record<number, RequestErrorKind> = {
  401: 'key',
  402: 'credit',
  403: 'key',
  404: 'not_found',
  405: 'not_found',
  408: 'transient',
  409: 'transient',
  413: 'overflow',
  429: 'rate_limit',
};

function classify(status: number | undefined, detail: string): RequestErrorKind {
  // A gateway's 502 to 504 may quote anything from a server that is still starting.
  const words = status && status > 501 ? WORDS.filter(([kind]) => kind === 'overflow') : WORDS;
  const named = words.find(([, says]) => says.test(detail))?.[0];
  if (named) return named;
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
    return new RequestError(classify(status, ''), title || 'a web page', about);
  }
  return new RequestError(classify(status, detail), message || 'no reason given', about);
}

/** The error inside a chunk, an event or a whole reply, if there is one. */
export function errorIn(data: unknown): RequestError | undefined {
  const first: unknown = Array.isArray(data) ? data[0] : data;
  const failed = isRecord(first) && (first.error || first.type === 'error' || first.object === 'error');
  return failed ? parseError(first) : undefined;
}
