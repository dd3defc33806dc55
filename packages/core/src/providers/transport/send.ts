import http, { type ClientRequest, type IncomingMessage } from 'node:http';

export interface Outgoing {
  headers: Record<string, string>;
  body: Buffer;
  signal: AbortSignal;
}

const CONNECT_LIMIT_MS = 10_000;
const WITHOUT_BODY = new Set([204, 205, 304]);

/**
 * One POST, with no redirect followed. It stands in for `fetch`, which gives up after five silent minutes (a model on a
 * CPU may need more), and whose leftovers cost 200 teams 100 MB. Node's global agents apply, and so its proxy settings.
 */
export async function send(url: string, { headers, body, signal }: Outgoing): Promise<Response> {
  const client = url.startsWith('https:') ? process.getBuiltinModule('node:https') : http;
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    signal.throwIfAborted();
    let answered: IncomingMessage | undefined;
    const request = client.request(url, { method: 'POST', headers }, (message) => resolve((answered = message)));
    // Given the signal, Node would raise an uncaught error on the socket of a reply that has only just ended.
    signal.addEventListener('abort', () => (answered ?? request).destroy(), { once: true });
    limitConnecting(request);
    request.on('error', reject).end(body);
  });
  const status = reply.statusCode ?? 0;
  const empty = WITHOUT_BODY.has(status);
  if (empty) reply.resume();
  const fields = Object.entries(reply.headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Response(empty ? null : ReadableStream.from(reply), { status, headers: fields });
}

/** A firewall that drops packets would otherwise look like a model that thinks. */
function limitConnecting(request: ClientRequest): void {
  request.once('socket', (socket) => {
    if (!socket.connecting) return;
    // The SDK knows a time-out by the words "timed out".
    const timer = setTimeout(() => request.destroy(new Error('the connection timed out')), CONNECT_LIMIT_MS);
    const stop = (): void => clearTimeout(timer);
    socket.once('connect', stop).once('close', stop);
  });
}
