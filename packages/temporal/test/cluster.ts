import { spawn, spawnSync } from 'node:child_process';
import { type AddressInfo, createServer } from 'node:net';
import { Client, Connection } from '@temporalio/client';
import { afterAll, beforeEach, vi } from 'vitest';
import { batchWorld } from '../../../apps/cli/test/batch/batch-world.js';
import type { Script } from '../../../test/support/endpoint.js';
import { needs } from '../../../test/support/needs.js';

export const patiently = { timeout: 90_000, interval: 100 };

async function freePort() {
  const probe = createServer();
  await new Promise<void>((resolve) => probe.listen(0, '127.0.0.1', resolve));
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

async function startServer() {
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const child = spawn('temporal', ['server', 'start-dev', '--headless', '--ip', '127.0.0.1', '--port', `${port}`], {
    stdio: 'ignore',
  });
  const ready = () => spawnSync('temporal', ['workflow', 'count', '--address', address]).status === 0;
  await vi.waitUntil(ready, { ...patiently, interval: 500 });
  const connection = await Connection.connect({ address });
  return { address, client: new Client({ connection }), stop: () => connection.close().finally(() => child.kill()) };
}

/** One real Temporal server for a test file. Each test gets a world with a task queue of its own. */
export function cluster() {
  let server: ReturnType<typeof startServer> | undefined;
  let queues = 0;
  beforeEach((context) => needs(context, 'temporal'));
  afterAll(async () => (await server)?.stop());

  return async (script?: Script) => {
    const { address, client } = await (server ??= startServer());
    const w = await batchWorld(script);
    const temporal = ['--temporal', address, '--task-queue', `queue${queues++}`];
    async function worker(...args: string[]) {
      const ended = w.start(['worker', ...temporal, ...w.flags, '--yes', ...args]);
      const child = w.child();
      let log = '';
      child.stderr!.on('data', (text) => (log += text));
      await vi.waitUntil(() => log.includes('Serving jobs') || child.exitCode !== null, patiently);
      return { child, ended, log: () => log };
    }
    return {
      ...w,
      client,
      worker,
      send: (...args: string[]) => w.start(['batch', w.file, ...temporal, '--json', ...args]),
      history: (workflowId: string) => client.workflow.getHandle(workflowId).fetchHistory(),
    };
  };
}
