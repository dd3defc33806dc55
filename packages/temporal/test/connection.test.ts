import { once } from 'node:events';
import fs from 'node:fs';
import { type IncomingHttpHeaders, createServer as createHttp2Server } from 'node:http2';
import { type AddressInfo, type TemporalServer, createServer } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { batchWorld } from '../../../apps/cli/test/batch/batch-world.js';
import { PROJECT } from '../../../test/support/command.js';
import { spawnSync } from 'node:child_process';

async function addressOf(server: TemporalServer) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test.for(['batch', 'worker'])('%s sends the key from TEMPORAL_API_KEY, and never prints it', async (command) => {
  const seen: IncomingHttpHeaders[] = [];
  const unauthenticated = { 'content-type': 'application/grpc', 'grpc-status': '16', 'grpc-message': 'Bad key' };
  const server = createHttp2Server().on('stream', (stream, headers) => {
    seen.push(headers);
    stream.on('error', () => {}).respond(unauthenticated, { endStream: true });
  });
  const w = await batchWorld();
  w.jobs({});
  Object.assign(w.env, { TEMPORAL_API_KEY: 'key-of-the-namespace', TEMPORAL_TLS: 'false' });
  const run = await w.start([command, ...(command === 'batch' ? [w.file] : []), '--temporal', await addressOf(server)]);
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('Cannot reach Temporal') });
  expect(seen[0]?.authorization).toBe('Bearer key-of-the-namespace');
  expect(run.stderr).not.toContain('key-of-the-namespace');
});

test('an API key turns TLS on', async () => {
  const TLS_HANDSHAKE = 0x16;
  let firstByte: number | undefined;
  const server = createServer((socket) => socket.once('data', (data) => ((firstByte = data[0]), socket.destroy())));
  const w = await batchWorld();
  w.env.TEMPORAL_API_KEY = 'key-of-the-namespace';
  expect((await w.start(['worker', '--temporal', await addressOf(server)])).code).toBe(2);
  expect(firstByte).toBe(TLS_HANDSHAKE);
});

test('without the SDK, --temporal says what to install, and a batch on one machine works', async () => {
  const w = await batchWorld();
  w.jobs({ kind: 'fix', task: null });
  const install = path.join(w.outside, 'install');
  fs.mkdirSync(path.join(install, 'node_modules'), { recursive: true });
  fs.copyFileSync(path.join(PROJECT, 'package.json'), path.join(install, 'package.json'));
  fs.cpSync(path.join(PROJECT, 'dist'), path.join(install, 'dist'), {
    recursive: true,
    filter: (at) => !at.endsWith('types'),
  });
  for (const name of fs.readdirSync(path.join(PROJECT, 'node_modules')).filter((name) => name !== '@temporalio'))
    fs.symlinkSync(path.join(PROJECT, 'node_modules', name), path.join(install, 'node_modules', name));
  const options = { env: { ...process.env, ...w.env }, encoding: 'utf8' } as const;
  const run = (...args: string[]) => spawnSync(process.execPath, [path.join(install, 'dist/cli.js'), ...args], options);

  for (const command of [['worker'], ['batch', w.file]]) {
    const stderr = expect.stringMatching(/npm install .*@temporalio\/worker/);
    expect(run(...command, '--temporal', '127.0.0.1:1')).toMatchObject({ status: 2, stderr });
  }
  expect(run('batch', w.file, ...w.flags).status).toBe(0);
});
