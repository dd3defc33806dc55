import { isRecord } from '../../tools/strict-schema.js';

export type FaultKind =
  /** Worth another try. */
  | 'passing'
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
  | 'runaway'
  | 'refused';

/** One failed attempt. Its texts come from the server, and may quote the key. */
export class Fault extends Error {
  readonly kind: FaultKind;
  status?: number;
  retryAfterMs?: number;
  /** The whole error, with its codes. */
  detail: string;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
    this.detail = message;
  }
}

const LONGEST_DETAIL = 4000;

/** Providers disagree on statuses (a bad key may be a 400, an empty account a 429), so words come first. */
const WORDS: [FaultKind, RegExp][] = [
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

const STATUSES: Record<number, FaultKind> = {
  401: 'key',
  402: 'credit',
  403: 'key',
  404: 'not_found',
  405: 'not_found',
  408: 'passing',
  409: 'passing',
  413: 'overflow',
  429: 'rate_limit',
};

function classify(status: number | undefined, detail: string): FaultKind {
  // A gateway's 502 to 504 may quote anything from a server that is still starting.
  const words = status && status > 501 ? WORDS.filter(([kind]) => kind === 'overflow') : WORDS;
  const named = words.find(([, says]) => says.test(detail))?.[0];
  if (named) return named;
  if (status) return STATUSES[status] ?? (status >= 500 ? 'passing' : 'refused');
  if (/rate.limit|slow_down/i.test(detail)) return 'rate_limit';
  return /invalid_request|invalid_prompt/i.test(detail) ? 'refused' : 'passing';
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

/** Reads an error in any of the shapes that servers give it. With no `status`, it came inside a 200. */
export function faultOf(body: unknown, status?: number, headers?: Headers): Fault {
  const outer: unknown = Array.isArray(body) ? body[0] : body;
  const error = isRecord(outer) ? (outer.error ?? outer.detail ?? outer) : outer;
  const { message, code, status: stated, metadata } = isRecord(error) ? error : { message: error };
  const detail = (typeof error === 'string' ? error : (JSON.stringify(error) ?? '')).slice(0, LONGEST_DETAIL);
  const upstream = isRecord(metadata) && typeof metadata.raw === 'string' ? ` (${metadata.raw})` : '';
  const said = typeof message === 'string' ? message + upstream : detail.replace(/^(\{\}|null)$/, '');
  const known = status ?? [code, stated].map(Number).find((number) => number >= 400 && number < 600);
  const page = /^\s*</.test(said) && (/<title>([^<]*)/i.exec(detail)?.[1] ?? 'a web page');
  const fault = new Fault(classify(known, page ? '' : detail), page || said || 'no reason given');
  return Object.assign(fault, { status: known, detail, retryAfterMs: retryAfterMs(headers, detail) });
}

/** The error inside a chunk, an event or a whole reply, if there is one. */
export function faultIn(data: unknown): Fault | undefined {
  const first: unknown = Array.isArray(data) ? data[0] : data;
  const failed = isRecord(first) && (first.error || first.type === 'error' || first.object === 'error');
  return failed ? faultOf(first) : undefined;
}
