import { redactor } from '../../redact.js';
import { oneLine } from '../../text.js';
import type { Endpoint } from '../registry/endpoint.js';
import type { RequestError, RequestErrorKind } from '../wire/request-error.js';

const keyOf = ({ row }: Endpoint): string => row.keyVariable ?? 'SIGNOFF_API_KEY (apiKey in the library)';
const addressOf = ({ url }: Endpoint): string => url.origin + url.pathname;
const LATER = 'Try again later, or give the role a fallback model.';

const ADVICE: Record<RequestErrorKind, (endpoint: Endpoint) => string> = {
  transient: (endpoint) => `The server at ${addressOf(endpoint)} is not answering properly. ${LATER}`,
  rate_limit: () => `The rate limit is used up. ${LATER}`,
  unreachable: (endpoint) =>
    `Check that a server is running at ${addressOf(endpoint)} and that you can reach it, or the proxy in HTTPS_PROXY if that is set.`,
  no_connection: (endpoint) =>
    `Nothing answers at ${addressOf(endpoint)}. Check the address and your firewall or VPN. Behind a proxy, set HTTPS_PROXY.`,
  certificate: ({ url }) =>
    `The certificate of ${url.host} is not trusted. If it comes from your own authority or a company's proxy, ` +
    "set NODE_EXTRA_CA_CERTS to the file with that authority's certificate.",
  proxy: ({ url }) =>
    `Check the address, user name and password in HTTPS_PROXY or HTTP_PROXY, or add ${url.hostname} to NO_PROXY.`,
  bad_sample: () => 'The model keeps writing tool calls that its server cannot read. Choose another model.',
  silence: () => 'If the model is only slow, raise --model-timeout (timeoutSeconds in the library).',
  overflow: () => 'The input does not fit its context window. Use a model, or a server setting, with a larger one.',
  key: (endpoint) => `Check that ${keyOf(endpoint)} holds a valid key that may use this model.`,
  credit: () => 'The account has no credit or quota left. Add some, or choose another provider with --model.',
  model: ({ model, row }) =>
    `Check that "${model}" is a model that this ${row.selfHosted ? 'server has pulled or loaded' : 'account can use'}; ` +
    '"signoff models" lists the defaults.',
  no_tools: () =>
    'llama-server needs --jinja, and vLLM --enable-auto-tool-choice and --tool-call-parser. ' +
    'If the model cannot call tools, choose another, or set "tools": "text" in its provider row.',
  filtered: () =>
    "The provider's content filter or usage policy blocked the request. Reword the task, or choose another model.",
  not_found: (endpoint) =>
    `Check the model name "${endpoint.model}" and the base URL ${addressOf(endpoint)}; most end in /v1.`,
  address: (endpoint) => `Check the base URL ${addressOf(endpoint)}.`,
  too_long: () => "Limit the server's output, or choose another model.",
  refused: () => 'Run "signoff doctor" to test the model, or choose another with --model.',
};

/** The server's words as one safe line. Keys go before the cut, which could otherwise leave half of one. */
export function reasonOf({ status, message }: RequestError, { secrets }: Endpoint): string {
  const said = oneLine(redactor(secrets)(message).replace(/\p{Cc}/gu, ' '), 400);
  return status ? `HTTP ${status}: ${said}` : said;
}

export function explain(error: RequestError, endpoint: Endpoint, attempts: number): string {
  const tries = attempts > 1 ? ` after ${attempts} attempts` : '';
  const wait = error.retryAfterMs ? ` It asks for a wait of ${Math.ceil(error.retryAfterMs / 1000)} s.` : '';
  const reason = reasonOf(error, endpoint).replace(/\.$/, '');
  return `Model ${endpoint.id} failed${tries} (${reason}).${wait} ${ADVICE[error.kind](endpoint)}`;
}
