import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import https from 'node:https';
import net from 'node:net';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { PROJECT } from '../../../../test/support/command.js';
import { folder } from '../../../../test/support/folder.js';
import { needs } from '../../../../test/support/needs.js';
import { proxyTo } from './proxy.js';
import { client, connect, says, serve } from './server.js';

/** Node reads its trusted certificates once, as it starts. */
async function askInNewProcess(options, env) {
  const program = `
    import { createModel } from 'signoff';
    const request = { instructions: '', messages: [{ role: 'user', content: 'Hello' }], tools: [] };
    const context = { signal: new AbortController().signal, emit() {} };
    console.log((await createModel(${JSON.stringify(options)}).generate(request, context)).text);`;
  return (await execa(process.execPath, ['--input-type=module', '-e', program], { cwd: PROJECT, env })).stdout;
}

test('over TLS, an unknown certificate is refused with no key sent, and a trusted one works through a proxy', async (context) => {
  needs(context, 'openssl');
  const { root, read } = folder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test';
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1,DNS:models.invalid'], {
    cwd: root,
    stdio: 'ignore',
  });
  const keys = [];
  const server = https.createServer({ key: read('key'), cert: read('cert') }, (incoming, response) => {
    keys.push(incoming.headers.authorization);
    says('Hello')(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const options = { id: 'scripted', baseURL: `https://127.0.0.1:${server.address().port}/v1`, apiKey: 'sk-test-key' };
  const { ask, emitted } = client(options);

  await expect(ask()).rejects.toThrow(/certificate.*NODE_EXTRA_CA_CERTS/s);
  expect(emitted('retry')).toEqual([]);
  const proxy = await proxyTo({ origin: options.baseURL });
  const env = {
    NODE_EXTRA_CA_CERTS: `${root}/cert`,
    https_proxy: '',
    HTTPS_PROXY: `http://${proxy.host}`,
    no_proxy: 'other',
  };
  expect(await askInNewProcess({ ...options, baseURL: 'https://models.invalid/v1' }, env)).toBe('Hello');
  expect(proxy.seen).toEqual(['CONNECT models.invalid:443']);
  expect(keys).toEqual(['Bearer sk-test-key']);
});

test('https to a server that speaks http is not retried', async () => {
  const { url } = await serve(says('Hello'));
  const { ask, emitted } = client({ baseURL: url.replace('http:', 'https:') });
  await expect(ask()).rejects.toThrow(/Check the base URL/);
  expect(emitted('retry')).toEqual([]);
});

test('a connection that never opens has advice of its own', async ({ onTestFinished }) => {
  const mute = net.createServer((socket) => onTestFinished(() => void socket.destroy()));
  await once(mute.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mute.close());
  const { ask } = client({ baseURL: `https://127.0.0.1:${mute.address().port}/v1`, maxRetries: 0 });
  await expect(ask()).rejects.toThrow(/no connection within 10 s.*firewall.*HTTPS_PROXY/);
});

test('calls reuse connections', async () => {
  const ports = new Set();
  const { ask } = await connect((response) => (ports.add(response.socket.remotePort), says('Hello')(response)));
  for (let count = 0; count < 8; count++) await ask();
  // undici frees a connection one tick after its reply, so calls with no pause take turns on two.
  expect(ports.size).toBeLessThanOrEqual(2);
});

test('a reply with no content is retried', async () => {
  const { ask, emitted } = await connect([(response) => response.writeHead(204).end(), says('Hello')]);
  expect((await ask()).text).toBe('Hello');
  expect(emitted('retry')).toHaveLength(1);
});

test.for(['before the headers', 'in the body'])('cancelling %s closes the connection', async (when) => {
  const controller = new AbortController();
  const closings = [];
  const { ask } = await connect((response) => {
    closings.push(once(response, 'close'));
    if (when === 'in the body') response.writeHead(200).write(': wait\n\n');
    setTimeout(() => controller.abort(), 50);
  });
  await expect(ask({}, controller.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect(await Promise.all(closings)).toHaveLength(1);
});
