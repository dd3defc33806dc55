import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { onTestFinished } from 'vitest';

/** A forward proxy that sends everything to one loopback server, whatever host is asked for. */
export async function proxyTo({ origin }, password?) {
  const { port } = new URL(origin);
  const seen = [];
  const admits = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return !password || headers['proxy-authorization'] === `Basic ${btoa(`me:${password}`)}`;
  };
  const proxy = http.createServer((request, response) => {
    if (!admits(request)) return void response.writeHead(407).end();
    const { method, headers, url } = request;
    const onward = http.request({ host: '127.0.0.1', port, method, headers, path: new URL(url).pathname });
    request.pipe(onward).on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
  });
  proxy.on('connect', (request, socket) => {
    socket.on('error', () => {});
    if (!admits(request)) return void socket.end('HTTP/1.1 407 Who\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(net.connect(Number(port), '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return { host: `127.0.0.1:${proxy.address().port}`, seen };
}
