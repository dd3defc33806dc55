import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { SetupError, TOOL_NAME } from '@signoff/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { connectMcp, mcpServerSchema } from '../../src/mcp/index.js';
import { notesServer } from './fixtures/notes.mjs';

const script = fileURLToPath(new URL('fixtures/stdio.mjs', import.meta.url));
const stdio = (...flags) => ({ command: process.execPath, args: [script, ...flags] });
const headers = { Authorization: 'Bearer letmein-please' };

async function http() {
  const handler = createMcpHandler(notesServer);
  const server = createServer((request, response) => {
    const answer = async () => {
      if (request.headers.authorization !== headers.Authorization) return response.writeHead(401).end('who?');
      const body = request.method === 'POST' ? await buffer(request) : undefined;
      const init = { method: request.method, headers: request.headers as Record<string, string>, body };
      const reply = await handler.fetch(new Request(`http://127.0.0.1${request.url}`, init));
      response.writeHead(reply.status, Object.fromEntries(reply.headers));
      for await (const chunk of reply.body ?? []) response.write(chunk);
      return response.end();
    };
    answer().catch(() => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, headers };
}

async function connect(server) {
  const connection = await connectMcp(server);
  onTestFinished(() => connection.close());
  const tool = (name) => connection.tools.find((each) => each.name === `${server.name ?? 'notes'}__${name}`)!;
  const call = (name, input = {}, signal = new AbortController().signal) => tool(name).call(input, { signal } as never);
  return { ...connection, tool, call };
}

describe.each([
  ['stdio', () => stdio()],
  ['stdio with the initialize handshake', () => stdio('--handshake')],
  ['stdio without that handshake', () => stdio('--modern')],
  ['HTTP', http],
])('over %s', (_name, start) => {
  test('a call drops the nulls of strict calling, and keeps one that the schema allows', async () => {
    const { call, tool } = await connect(await start());
    expect((await tool('echo').spec()).strictParameters?.required).toEqual(['word', 'times', 'parent', 'rows']);
    const reply = await call('echo', { word: 'hi', times: null, parent: null, rows: [{ id: 1, tag: null }] });
    expect(JSON.parse(reply)).toEqual({ word: 'hi', parent: null, rows: [{ id: 1 }] });
  });

  test('errors, pictures and floods reach the model as short text', async () => {
    const { call } = await connect(await start());
    await expect(call('refuse')).rejects.toThrow('No such note.');
    await expect(call('echo', { word: 3 })).rejects.toThrow(/word/);
    expect(await call('picture')).toBe('[image of type image/png, not shown]');
    expect(await call('flood')).toMatch(/^startx{1,15000}\n\[\.\.\. \d+ characters left out \.\.\.\]\nx{1,15000}end$/);
  });

  test('a call ends with the signal or the time limit, and the connection lives on', async () => {
    const { call } = await connect({ ...(await start()), timeoutSeconds: 2 });
    const controller = new AbortController();
    const hanging = call('hang', {}, controller.signal);
    controller.abort(new Error('stopped'));
    await expect(hanging).rejects.toThrow(/^stopped$/);
    await expect(call('hang')).rejects.toThrow(/timed out/);
    expect(await call('read_file')).toBe('read');
  });
});

test('tools write unless the user says otherwise, whatever the server claims', async () => {
  const reading = async (readOnly?) =>
    (await connect({ ...(await http()), readOnly })).tools.filter(({ effect }) => effect === 'read');
  expect(await reading()).toEqual([]);
  expect((await reading(['echo'])).map(({ name }) => name)).toEqual(['notes__echo']);
  expect(await reading(true)).toHaveLength(11);
  await expect(reading(['ecko'])).rejects.toThrow(/"readOnly" names ecko.*echo/);
});

test('names suit every provider, and are apart from each other and the built-in tools', async () => {
  const names = (await connect({ ...(await http()), name: '1 my/server' })).tools.map(({ name }) => name);
  for (const name of names) expect(name).toMatch(TOOL_NAME);
  expect(new Set(names).size).toBe(11);
  expect(names).toContain('mcp_1_my_server__read_file');
});

test("a stdio server gets no provider's key, and its own secret is not passed on", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'sk-not-for-servers');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { call } = await connect({ ...stdio(), env: { COLOUR: 'green', NOTES_TOKEN: 'for-the-server' } });
  const { env } = JSON.parse(await call('self'));
  expect(env).toMatchObject({ COLOUR: 'green', NOTES_TOKEN: '[REDACTED]' });
  expect(env).not.toHaveProperty('OPENAI_API_KEY');
});

test('close ends a server that ignores the polite ways', async () => {
  const connection = await connect(stdio('--stubborn'));
  const { pid } = JSON.parse(await connection.call('self'));
  await connection.close();
  await expect
    .poll(() => {
      try {
        return process.kill(pid, 0);
      } catch {
        return false;
      }
    })
    .toBe(false);
});

test.for(['--handshake', '--modern'])('a stdio server (%s) starts once, and once more after a crash', async (flag) => {
  const { root, read } = folder();
  const connection = await connect({ ...stdio(flag), env: { STARTS: `${root}/starts` } });
  const { call } = connection;
  expect(read('starts')).toBe('start\n');
  await expect(call('crash')).rejects.toThrow(/MCP server notes failed.*may or may not have been carried out/);
  expect(await Promise.all([call('read_file'), call('read_file')])).toEqual(['read', 'read']);
  await connection.close();
  await expect(call('read_file')).rejects.toThrow(/closed/);
  expect(read('starts')).toBe('start\nstart\n');
});

test('a server that cannot be reached is a set-up error with its cause', async () => {
  await expect(connectMcp({ command: 'no-such-mcp-server' })).rejects.toThrow(/no-such-mcp-server.*ENOENT/);
  const dying = { command: process.execPath, args: ['-e', 'console.error("Set NOTES_DIR."); process.exit(1)'] };
  await expect(connectMcp(dying)).rejects.toThrow(/Set NOTES_DIR/);
  await expect(connectMcp({ url: (await http()).url })).rejects.toThrow(SetupError);
  await expect(connectMcp({ command: 'x', arg: [] } as never)).rejects.toThrow(/"arg"/);
});

test('connecting to a server that never answers ends with the signal', async () => {
  const silent = { command: process.execPath, args: ['-e', 'setInterval(() => {}, 1000)'] };
  await expect(connectMcp(silent, { signal: AbortSignal.timeout(300) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('the settings schema takes one kind of server at a time', () => {
  expect(mcpServerSchema.safeParse({ url: 'http://127.0.0.1/mcp', readOnly: ['a'] }).success).toBe(true);
  expect(mcpServerSchema.safeParse({ url: 'http://127.0.0.1/mcp', command: 'x' }).success).toBe(false);
  expect(mcpServerSchema.safeParse({ url: 'file:///mcp' }).success).toBe(false);
});
