import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Transport } from '@modelcontextprotocol/client';
import type { McpServer } from './server-schema.js';

/** One way of reaching a server. */
export interface Link {
  transport: Transport;
  /** The last that the server wrote to stderr, which is where it says why it would not start. */
  stderrTail(): string;
  close(client: Client): Promise<void>;
}

/** Short enough for Ctrl-C to end a run in two seconds. */
const GRACE_MS = 500;
const MAX_STDERR_LENGTH = 1000;

const within = (ms: number, work: Promise<unknown>): Promise<boolean> =>
  Promise.race([work.then(() => true).catch(() => true), sleep(ms, false, { ref: false })]);

async function stdioLink({ command, args, env, cwd }: Extract<McpServer, { command: string }>): Promise<Link> {
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
  // The SDK adds only a short list of harmless variables to `env`, so no provider's key is inherited.
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: 'pipe' });
  let stderr = '';
  transport.stderr?.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-MAX_STDERR_LENGTH)));
  return {
    transport,
    stderrTail: () => stderr.trim(),
    async close(client) {
      const { pid } = transport;
      const closed = client.close();
      for (const signal of ['SIGTERM', 'SIGKILL']) {
        if (pid === null || (await within(GRACE_MS, closed))) return;
        try {
          process.kill(pid, signal);
        } catch {
          return; // It has just gone.
        }
      }
      await within(GRACE_MS, closed);
    },
  };
}

async function httpLink({ url, headers }: Extract<McpServer, { url: string }>): Promise<Link> {
  const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  return {
    transport,
    stderrTail: () => '',
    async close(client) {
      await within(GRACE_MS, transport.terminateSession());
      await client.close();
    },
  };
}

export function linkTo(server: McpServer): Promise<Link> {
  return 'command' in server ? stdioLink(server) : httpLink(server);
}
