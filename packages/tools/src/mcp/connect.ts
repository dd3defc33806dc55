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
import { type RemoteTool, listTools } from './list-tools.js';
import { repairSchema } from './repair-schema.js';
import { resultText } from './result-text.js';
import { type McpServer, httpServerSchema, stdioServerSchema } from './server-schema.js';
import { InterruptedRequest, Sessions } from './sessions.js';
import { toolName } from './tool-names.js';

export interface McpConnection {
  tools: Tool[];
  /** What the user should know, such as a tool that was skipped. */
  warnings: string[];
  /** Ends the session, and the server's process if it has one. */
  close(): Promise<void>;
}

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

function asTool(sessions: Sessions, server: McpServer, prefix: string, remote: RemoteTool): Tool {
  const { readOnly = false, timeoutSeconds = CALL_SECONDS } = server;
  const schema = repairSchema(remote.inputSchema);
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
      // The SDK reads from the definition which arguments must also travel as headers.
      const toolDefinition = { name: remote.name, inputSchema: { ...remote.inputSchema, type: 'object' as const } };
      const options = { signal, timeout: timeoutSeconds * 1000, toolDefinition };
      const result = await sessions
        .use((client) => client.callTool({ name: remote.name, arguments: args }, options), signal)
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
  const hide = redactorFor(server);
  const sessions = new Sessions(server);
  try {
    signal?.throwIfAborted();
    const { ownName, tools, skipped, problems } = await sessions.use(
      async (client) => ({ ownName: client.getServerVersion()?.name, ...(await listTools(client, signal)) }),
      signal,
    );
    checkReadOnlyNames(server, label, [...tools.map(({ name }) => name), ...skipped]);
    return {
      tools: tools.map((remote) => asTool(sessions, server, server.name ?? ownName ?? 'mcp', remote)),
      warnings: problems.map((problem) => hide(`The MCP server ${label} ${problem}`)),
      close: () => sessions.close(),
    };
  } catch (error) {
    await sessions.close();
    signal?.throwIfAborted();
    if (error instanceof SetupError) throw error;
    const settings =
      'command' in server ? '"command", "args" and "cwd"' : '"url" and "headers", and that it is running';
    const reason = messageOf(error instanceof InterruptedRequest ? error.cause : error);
    const cause = `Could not connect to the MCP server ${label}: ${oneLine(reason, 300)}. Check its ${settings}.`;
    throw new SetupError(hide([cause, sessions.stderrTail()].filter(Boolean).join('\nIt said: ')));
  }
}
