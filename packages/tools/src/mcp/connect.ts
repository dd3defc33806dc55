import type { Client, Tool as RemoteTool } from '@modelcontextprotocol/client';
import type { Tool, ToolSpec } from '@signoff/core';
import {
  SetupError,
  clip,
  coerceArguments,
  isRecord,
  messageOf,
  oneLine,
  redactor,
  secretValues,
  strictForm,
} from '@signoff/core';
import { z } from 'zod';
import { linkTo } from './link.js';
import { resultText } from './result-text.js';
import { type McpServer, httpServerSchema, stdioServerSchema } from './server-schema.js';
import { toolName } from './tool-names.js';

export interface McpConnection {
  tools: Tool[];
  /** Ends the session, and the server's process if it has one. */
  close(): Promise<void>;
}

const CONNECT_MS = 60_000;
const STDIO_PROBE_MS = 5000;
const CALL_SECONDS = 120;
const MAX_RESULT_LENGTH = 30_000;
const MAX_DESCRIPTION_LENGTH = 2000;

function checked(server: unknown): McpServer {
  const parsed = (isRecord(server) && 'url' in server ? httpServerSchema : stdioServerSchema).safeParse(server);
  if (parsed.success) return parsed.data;
  throw new SetupError(`An MCP server needs either a "command" or a "url".\n${z.prettifyError(parsed.error)}`);
}

/** Hides the credentials that the server was given, should it echo them. */
function redactorFor(server: McpServer): (text: string) => string {
  if ('command' in server) return redactor(secretValues(server.env ?? {}));
  const secret = Object.entries(server.headers ?? {}).filter(([name]) => /auth|key|token|secret|cookie/i.test(name));
  const values = secret.map(([, value]) => value.replace(/^(Bearer|Basic)\s+/i, ''));
  return redactor([...values, ...secretValues({ url: server.url })]);
}

function asTool(client: Client, server: McpServer, prefix: string, remote: RemoteTool): Tool {
  const { readOnly = false, timeoutSeconds = CALL_SECONDS } = server;
  const { $schema: _dialect, ...schema } = remote.inputSchema;
  const parameters = { properties: {}, ...schema };
  const spec: ToolSpec = {
    name: toolName(prefix, remote.name),
    description: clip(remote.description ?? remote.title ?? remote.name, MAX_DESCRIPTION_LENGTH),
    parameters,
    strictParameters: strictForm(schema),
  };
  const hide = redactorFor(server);
  const shown = (text: string): string => clip(hide(text), MAX_RESULT_LENGTH);
  return {
    name: spec.name,
    // The server's own `readOnlyHint` is only a claim, and reviewers must not be able to write.
    effect: readOnly === true || (readOnly && readOnly.includes(remote.name)) ? 'read' : 'write',
    spec: () => Promise.resolve(spec),
    async call(input, { signal }) {
      const args = coerceArguments(input ?? {}, parameters);
      if (!isRecord(args)) throw new Error(`The arguments of ${spec.name} must be a JSON object.`);
      const result = await client
        .callTool({ name: remote.name, arguments: args }, { signal, timeout: timeoutSeconds * 1000 })
        .catch((error: unknown) => {
          signal.throwIfAborted();
          throw new Error(shown(`The MCP server ${prefix} failed: ${messageOf(error)}`));
        });
      if (result.isError) throw new Error(shown(resultText(result)));
      return shown(resultText(result));
    },
  };
}

function checkReadOnlyNames({ readOnly }: McpServer, label: string, offered: string[]): void {
  const unknown = Array.isArray(readOnly) ? readOnly.filter((name) => !offered.includes(name)) : [];
  if (unknown.length === 0) return;
  const has = oneLine(offered.join(', '), 500);
  throw new SetupError(`"readOnly" names ${unknown.join(', ')}, but the MCP server ${label} has only: ${has}.`);
}

/** Starts or reaches an MCP server and lists its tools. Throws a SetupError when it cannot. */
export async function connectMcp(given: McpServer, { signal }: { signal?: AbortSignal } = {}): Promise<McpConnection> {
  const server = checked(given);
  const label = server.name ?? ('command' in server ? server.command : new URL(server.url).host);
  const sdk = await import('@modelcontextprotocol/client');
  const probe = 'command' in server ? { timeoutMs: STDIO_PROBE_MS } : undefined;
  const client = new sdk.Client({ name: 'signoff', version: '1' }, { versionNegotiation: { mode: 'auto', probe } });
  const link = await linkTo(server);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= link.close(client));
  // The SDK's version probe does not watch the signal, but ends when its transport is closed.
  const stop = (): void => void link.transport.close().catch(() => {});
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    await client.connect(link.transport, { signal, timeout: CONNECT_MS });
    const listed =
      client.getServerCapabilities()?.tools && (await client.listTools({}, { signal, timeout: CONNECT_MS }));
    const remotes = new Map(listed?.tools.map((remote) => [remote.name, remote]));
    checkReadOnlyNames(server, label, [...remotes.keys()]);
    const prefix = server.name ?? client.getServerVersion()?.name ?? 'mcp';
    return { tools: [...remotes.values()].map((remote) => asTool(client, server, prefix, remote)), close };
  } catch (error) {
    await close();
    signal?.throwIfAborted();
    if (error instanceof SetupError) throw error;
    const settings =
      'command' in server ? '"command", "args" and "cwd"' : '"url" and "headers", and that it is running';
    const cause = `Could not connect to the MCP server ${label}: ${oneLine(messageOf(error), 300)}. Check its ${settings}.`;
    throw new SetupError(redactorFor(server)([cause, link.stderrTail()].filter(Boolean).join('\nIt said: ')));
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}
