import { expect, test } from 'vitest';
import { proxyTo } from './proxy.js';
import { client, says, serve } from './server.js';

test('a request goes through the proxy, with its password', async () => {
  const server = await serve(says('Hi'));
  const { host, seen } = await proxyTo(server, 'open-sesame');
  const baseURL = 'http://models.invalid/v1';
  const env = { http_proxy: `http://me:open-sesame@${host}`, no_proxy: 'other.invalid' };
  expect((await client({ baseURL, env }).ask()).text).toBe('Hi');
  expect(seen).toEqual(['POST http://models.invalid/v1/chat/completions']);
});

test.for(['http', 'https'])('a proxy that refuses an %s request is named, and its password is not', async (scheme) => {
  const { host, seen } = await proxyTo(await serve(says('Hi')), 'open-sesame');
  const env = { [`${scheme}_proxy`]: `http://me:wrong-word@${host}`, no_proxy: 'other.invalid' };
  const { message } = await client({ baseURL: `${scheme}://models.invalid/v1`, env })
    .ask()
    .catch((error) => error);
  expect(message).toMatch(/407.*password in HTTPS_PROXY/);
  expect(message).not.toContain('wrong-word');
  expect(seen).toHaveLength(1);
});

test.for([
  ['other.invalid', 0],
  ['<-loopback>', 1],
  ['<-loopback>, 127.0.0.1', 0],
])('with NO_PROXY=%s, a loopback server gets %d requests through the proxy', async ([no_proxy, count]) => {
  const server = await serve(says('Hi'));
  const { host, seen } = await proxyTo(server);
  expect((await client({ baseURL: server.url, env: { http_proxy: host, no_proxy } }).ask()).text).toBe('Hi');
  expect(seen).toHaveLength(count);
});
