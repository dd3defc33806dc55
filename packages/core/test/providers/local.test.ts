import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createModel } from '@signoff/core';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folder } from '../../../../test/support/folder.js';
import { client } from './server.js';

/** A scripted llama-server: it loads for a moment, then answers with its own arguments. `npm run test:live` runs the real one. */
const SERVER = `#!${process.execPath}
const args = process.argv.slice(2);
const port = args[args.indexOf('--port') + 1];
require('fs').appendFileSync(__dirname + '/started', process.pid + ' ' + port + '\\n');
if (args[1].includes('broken')) { console.error('invalid magic'); process.exit(1); }
let loading = 2;
require('http').createServer((request, response) => {
  if (request.url === '/health') return response.writeHead(loading-- > 0 ? 503 : 200).end('{}');
  if (request.headers.authorization !== 'Bearer ' + process.env.LLAMA_API_KEY) return response.writeHead(401).end();
  if (request.url === '/props') return response.end(JSON.stringify({ chat_template_caps: { supports_tools: !args[1].includes('plain') } }));
  response.end(JSON.stringify({ choices: [{ message: { content: args.join(' ') } }] }));
}).listen(port, args[args.indexOf('--host') + 1]);
`;

function machine() {
  const files = folder({ 'llama-server': SERVER, 'model.gguf': '', 'broken.gguf': '', started: '' });
  chmodSync(files.at('llama-server'), 0o755);
  const started = () => [...files.read('started').matchAll(/(\d+) (\d+)/g)].map(([, pid, port]) => ({ pid, port }));
  const stop = () => started().forEach(({ pid }) => process.kill(Number(pid)));
  return { ...files, env: { PATH: files.root }, started, stop };
}

test('roles share one server on loopback, which costs nothing', async () => {
  const { at, env, started, stop } = machine();
  onTestFinished(stop);
  const [first, second] = [1, 2].map(() => client({ id: `local:${at('model.gguf')}`, env }));
  expect(started()).toEqual([]);
  const [reply] = await Promise.all([first.ask(), second.ask()]);
  expect(started()).toHaveLength(1);
  expect(reply.text).toBe(`-m ${at('model.gguf')} --host 127.0.0.1 --port ${started()[0].port} --jinja`);
  expect(reply.usage.costUsd).toBe(0);
  expect(first.emitted('progress')[0].message).toMatch(/^Starting llama-server/);
  expect([...first.emitted('warning'), ...second.emitted('warning')]).toEqual([]);
});

test('a repository goes to the server to download, and a template with no tools is reported', async () => {
  const { env, stop } = machine();
  onTestFinished(stop);
  const { ask, emitted } = client({ id: 'local:owner/plain-GGUF:Q4_K_M', env });
  expect((await ask()).text).toMatch(/^-hf owner\/plain-GGUF:Q4_K_M /);
  expect(emitted('warning')[0].message).toMatch(/no tool support/);
});

test('a missing server, a missing file and a broken one each name the advice', async () => {
  const { at, env, outside } = machine();
  expect(() => createModel({ id: 'local:a/b', env: { PATH: outside } })).toThrow(/brew install llama\.cpp/);
  expect(() => createModel({ id: 'local:models/gone.gguf', env })).toThrow(/no model file at .*gone\.gguf/);
  await expect(client({ id: `local:${at('broken.gguf')}`, env }).ask()).rejects.toThrow(/GGUF[^]*invalid magic/);
});

test('a server that has died is started again by a later call', async () => {
  const { at, env, started, stop } = machine();
  const { ask } = client({ id: `local:${at('model.gguf')}`, env, maxRetries: 0 });
  await ask();
  stop();
  await vi.waitFor(() => ask().then(() => expect(started()).toHaveLength(2)), 60_000);
  process.kill(Number(started()[1].pid));
});

test.for(['its end', 'SIGINT', 'SIGKILL'])('the server does not outlive a program that meets %s', async (ending) => {
  const { at, env, started } = machine();
  const contents = `
    import { createModel } from '../../src/providers/index.ts';
    const model = createModel(${JSON.stringify({ id: `local:${at('model.gguf')}`, env })});
    const request = { instructions: '', messages: [{ role: 'user', content: 'Hi' }], tools: [] };
    await model.generate(request, { signal: new AbortController().signal, emit() {} });
    if (${ending.startsWith('SIG')}) process.kill(process.pid, '${ending}'), setInterval(() => {}, 1000);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const program = spawn(process.execPath, ['--input-type=module'], { stdio: ['pipe', 'inherit', 'inherit'] });
  program.stdin.end(outputFiles[0].text);
  expect(await once(program, 'exit')).toEqual(ending.startsWith('SIG') ? [null, ending] : [0, null]);
  const health = `http://127.0.0.1:${started()[0].port}/health`;
  await vi.waitFor(() => expect(fetch(health)).rejects.toThrow('fetch failed'), 20_000);
});
