import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, ClientOptions, Transport } from '@modelcontextprotocol/client';
import { fetchFor } from '@signoff/core/system';
import type { McpServer } from './server-schema.js';

/** One way of reaching a server, good for one session. */
export interface Link {
  /** Agrees on a version of the protocol. */
  connect(options: { signal: AbortSignal; timeout: number }): Promise<Client>;
  /** Whether the server turned a request away, without running it, because it has forgotten the session. */
  isExpired(error: unknown): boolean;
  /** The last that the server wrote to stderr, which is where it says why it would not start. */
  stderrTail(): string;
  close(): Promise<void>;
}

/** Short enough for Ctrl-C to end a run in two seconds. */
const GRACE_MS = 500;
const MAX_STDERR_LENGTH = 1000;

const within = (ms: number, work: Promise<unknown>): Promise<boolean> =>
  Promise.race([work.then(() => true).catch(() => true), sleep(ms, false, { ref: false })]);

async function connectClient(
  transport: Transport,
  mode: NonNullable<ClientOptions['versionNegotiation']>['mode'],
  options: Parameters<Link['connect']>[0],
): Promise<Client> {
  const sdk = await import('@modelcontextprotocol/client');
  // By default the SDK logs to the console, which may hold nothing but JSON.
  const client = new sdk.Client({ name: 'signoff', version: '1' }, { versionNegotiation: { mode }, logger: {} });
  await client.connect(transport, options);
  return client;
}

async function stdioLink({ command, args, env, cwd }: Extract<McpServer, { command: string }>): Promise<Link> {
  const { ProtocolError } = await import('@modelcontextprotocol/client');
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');

  /** Outlives a refused handshake. The SDK also probes a subclass in place, not in a second process. */
  class OneProcess extends StdioClientTransport {
    #started: Promise<void> | undefined;
    override start(): Promise<void> {
      return (this.#started ??= super.start());
    }
    override async close(): Promise<void> {}
    end(): Promise<void> {
      return super.close();
    }
  }

  // The SDK adds only a short list of harmless variables to `env`, so no provider's key is inherited.
  const transport = new OneProcess({ command, args, env, cwd, stderr: 'pipe' });
  let stderr = '';
  transport.stderr?.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-MAX_STDERR_LENGTH)));
  return {
    // The older handshake goes first, since some servers exit on any other first request.
    connect: (options) =>
      connectClient(transport, 'legacy', options).catch((error: unknown) => {
        if (!(error instanceof ProtocolError)) throw error;
        return connectClient(transport, 'auto', options);
      }),
    isExpired: () => false,
    stderrTail: () => stderr.trim(),
    async close() {
      const { pid } = transport;
      const closed = transport.end();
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

async function httpLink({ url: address, headers }: Extract<McpServer, { url: string }>): Promise<Link> {
  const { SdkHttpError, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
  const url = new URL(address);
  const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch: await fetchFor(url) });
  return {
    connect: (options) => connectClient(transport, 'auto', options),
    // The specification says 404, and many servers say 400.
    isExpired: (error) =>
      error instanceof SdkHttpError && Boolean(transport.sessionId) && [400, 404].includes(error.status),
    stderrTail: () => '',
    async close() {
      await within(GRACE_MS, transport.terminateSession());
      await transport.close();
    },
  };
}

export function linkTo(server: McpServer): Promise<Link> {
  return 'command' in server ? stdioLink(server) : httpLink(server);
}
