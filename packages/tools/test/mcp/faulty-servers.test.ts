import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { connectMcp } from '../../src/mcp/index.js';
import { repairSchema } from '../../src/mcp/repair-schema.js';

const object = (properties = {}, required?) => ({ type: 'object', properties, ...(required && { required }) });
const text = { type: 'string' };

/** An HTTP server with sessions, which lists its tools exactly as given, two to a page. */
async function connect(tools) {
  const state = { sessions: new Set(), opened: 0, ran: [], expiredStatus: 404 };
  const answer = ({ id, method, params }, session, response) => {
    const send = (part, headers = {}) =>
      response
        .writeHead(200, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify({ jsonrpc: '2.0', id, ...part }));
    if (method === 'server/discover') return send({ error: { code: -32601, message: 'unknown' } });
    if (method === 'initialize') {
      state.sessions.add(`s${++state.opened}`);
      const result = {
        protocolVersion: '2025-06-18',
        capabilities: { tools: {} },
        serverInfo: { name: 's', version: '1' },
      };
      return send({ result }, { 'mcp-session-id': `s${state.opened}` });
    }
    if (!state.sessions.has(session)) return response.writeHead(state.expiredStatus).end('No such session');
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/list') {
      const next = Number(params.cursor ?? 0) + 2;
      return send({
        result: { tools: tools.slice(next - 2, next), nextCursor: next < tools.length ? `${next}` : undefined },
      });
    }
    state.ran.push(params.name);
    if (params.name === 'drop') return response.destroy();
    return send({ result: { content: [{ type: 'text', text: JSON.stringify(params.arguments) }] } });
  };
  const server = createServer((request, response) => {
    if (request.method !== 'POST') response.writeHead(405).end();
    else void json(request).then((message) => answer(message, request.headers['mcp-session-id'], response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const connection = await connectMcp({ url: `http://127.0.0.1:${server.address().port}/mcp`, name: 's' });
  onTestFinished(() => connection.close().then(() => server.close().closeAllConnections()));
  const call = (name, input = {}) =>
    connection.tools.find((tool) => tool.name === `s__${name}`).call(input, { signal: new AbortController().signal });
  return { ...connection, state, call };
}

test('a malformed tool is skipped with a warning, and the others stay', async () => {
  const { tools, warnings, call } = await connect([
    { name: 'bare' },
    { name: 'ping', description: null, inputSchema: object(), outputSchema: { type: 'nonsense' } },
    null,
    { name: 'word', inputSchema: text },
    { name: 'untyped', inputSchema: { anyOf: [object({ id: text }), object({ url: text })] } },
  ]);
  expect(tools.map(({ name }) => name)).toEqual(['s__ping', 's__untyped']);
  expect(warnings.join('\n')).toMatch(
    /"bare", which is skipped.*\n.*skipped.*\n.*"word".*inputSchema.type.*\n.*"untyped"/,
  );
  expect(await call('ping')).toBe('{}');
});

test('JSON text becomes what the schema asks for, and real text stays', async () => {
  const inputSchema = object({ ids: { type: 'array' }, count: { type: 'integer' }, title: text });
  const { call } = await connect([{ name: 'label', inputSchema }]);
  expect(JSON.parse(await call('label', { ids: '[1]', count: '2', title: '3' }))).toEqual({
    ids: [1],
    count: 2,
    title: '3',
  });
});

test.for([404, 400])('after a session has expired (%d), calls run once in one new session', async (status) => {
  const { call, state } = await connect([{ name: 'ping', inputSchema: object() }]);
  state.sessions.clear();
  state.expiredStatus = status;
  expect(await Promise.all([call('ping'), call('ping')])).toEqual(['{}', '{}']);
  expect(state).toMatchObject({ opened: 2, ran: ['ping', 'ping'] });
});

test('a call whose answer is lost is not repeated', async () => {
  const { call, state } = await connect(['drop', 'ping'].map((name) => ({ name, inputSchema: object() })));
  await expect(call('drop')).rejects.toThrow(/MCP server s failed/);
  await call('ping');
  expect(state.ran).toEqual(['drop', 'ping']);
});

test.for([
  [
    'an array with no items',
    object({ rows: { type: 'array', items: { type: ['array', 'null'] } } }),
    object({ rows: { type: 'array', items: { type: ['array', 'null'], items: {} } } }),
  ],
  [
    'a tuple',
    object({ at: { type: 'array', items: [text] } }),
    object({ at: { type: 'array', items: { anyOf: [text] } } }),
  ],
  ['a reference to nothing', object({ a: { $ref: '#/$defs/gone' } }), object({ a: {} })],
  [
    'a required property that is not there',
    object({ a: { ...text, required: true } }, ['a', 'b']),
    object({ a: text }, ['a']),
  ],
  ['a property named like a keyword', object({ required: text, items: text }), object({ required: text, items: text })],
  [
    'choices at the root',
    {
      type: 'object',
      oneOf: [
        object({ kind: { const: 'a' }, id: text }, ['kind', 'id']),
        object({ kind: { const: 'b' }, url: text }, ['kind', 'url']),
      ],
    },
    {
      ...object({ kind: { anyOf: [{ const: 'a' }, { const: 'b' }] }, id: text, url: text }, ['kind']),
      description: 'Give one of: kind and id; kind and url.',
    },
  ],
  [
    'parts at the root',
    { allOf: [{ $ref: '#/$defs/named' }, { $ref: '#' }], $defs: { named: object({ name: text }, ['name']) } },
    { ...object({ name: text }, ['name']), $defs: { named: object({ name: text }, ['name']) } },
  ],
])('%s is repaired', ([, schema, repaired]) => {
  expect(repairSchema(schema)).toEqual(repaired);
});
