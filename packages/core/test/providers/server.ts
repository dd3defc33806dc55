// A loopback server with scripted replies, on any wire.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createModel } from '@signoff/core';
import { onTestFinished } from 'vitest';

/** Each step answers one request, and the last one repeats. A step gets the response and the request. */
export async function serve(...steps) {
  const requests = [];
  const server = createServer((incoming, response) => {
    void text(incoming).then((raw) => {
      const request = { url: incoming.url, headers: incoming.headers, raw, body: JSON.parse(raw), at: Date.now() };
      requests.push(request);
      return steps[Math.min(requests.length, steps.length) - 1](response, request);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.closeAllConnections(), void server.close());
  onTestFinished(close);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: `${origin}/v1`, requests, close };
}

export const frame = (event) => (typeof event === 'string' ? event : `data: ${JSON.stringify(event)}\n\n`);
export const delta = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
export const DONE = 'data: [DONE]\n\n';
export const usage = (more = {}) => ({ choices: [], usage: { prompt_tokens: 1000, completion_tokens: 100, ...more } });

export const stream =
  (...events) =>
  (response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.map(frame).join(''));
export const json =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
export const failure = (status, message, more = {}, headers = {}) =>
  json(status, { error: { message, ...more } }, headers);
export const says = (content, counts = {}) => stream(delta({ content }), delta({}, 'stop'), usage(counts), DONE);
export const fragment = (index, id, name, args) => ({ index, id, function: { name, arguments: args } });
export const calls = (...fragments) =>
  stream(...fragments.map((part) => delta({ tool_calls: [part] })), delta({}, 'tool_calls'), usage(), DONE);

const parameters = {
  type: 'object',
  properties: { path: { type: 'string' }, limit: { type: 'integer' } },
  required: ['path'],
};
export const READ = {
  name: 'read',
  description: 'Reads a file.',
  parameters,
  strictParameters: { ...parameters, required: ['path', 'limit'], additionalProperties: false },
};

export const user = (content) => ({ role: 'user', content });

/** The messages that follow a reply, as the agent loop would write them. */
export const after = ({ text, toolCalls, echo }) => [
  { role: 'assistant', content: text, toolCalls, echo },
  ...toolCalls.map(({ id }) => ({ role: 'tool', callId: id, content: 'result' })),
];

/** A model, with the events that it emits. */
export function client(options) {
  const model = createModel({ id: 'scripted', env: {}, ...options });
  const events = [];
  const ask = (request = {}, signal = new AbortController().signal) =>
    model.generate(
      { instructions: 'Be brief.', messages: [user('Hello')], tools: [READ], ...request },
      { signal, emit: (event) => events.push(event) },
    );
  return { model, ask, emitted: (type) => events.filter((event) => event.type === type) };
}

/** A server and a model that is pointed at it. */
export async function connect(steps, options = {}) {
  const server = await serve(...[steps].flat());
  return { ...server, ...client({ baseURL: server.url, ...options }) };
}
