import type { Client } from '@modelcontextprotocol/client';
import { type JsonSchema, isRecord, oneLine } from '@signoff/core';
import { z } from 'zod';
import { CONNECT_MS } from './sessions.js';

const MAX_PAGES = 100;

/** The SDK's own schema would refuse a whole page for one faulty tool. */
const pageSchema = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });
const optionalText = z.string().optional().catch(undefined);
const toolSchema = z.object({
  name: z.string().min(1),
  title: optionalText,
  description: optionalText,
  inputSchema: z.looseObject({ type: z.literal('object').optional(), properties: z.looseObject({}).nullish() }),
});

export interface RemoteTool extends Omit<z.infer<typeof toolSchema>, 'inputSchema'> {
  inputSchema: JsonSchema;
}

export interface ToolList {
  tools: RemoteTool[];
  /** The names of the tools that were left out. */
  skipped: string[];
  /** Each follows the server's name. */
  problems: string[];
}

async function allPages(client: Client, signal?: AbortSignal): Promise<unknown[]> {
  const entries: unknown[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages += 1) {
    const request = { method: 'tools/list', params: cursor === undefined ? {} : { cursor } };
    const page = await client.request(request, pageSchema, { signal, timeout: CONNECT_MS });
    entries.push(...page.tools);
    if (!page.nextCursor || page.nextCursor === cursor) return entries;
    cursor = page.nextCursor;
  }
  throw new Error(`its list of tools has more than ${MAX_PAGES} pages`);
}

export async function listTools(client: Client, signal?: AbortSignal): Promise<ToolList> {
  const tools = new Map<string, RemoteTool>();
  const skipped: string[] = [];
  const problems: string[] = [];
  for (const entry of client.getServerCapabilities()?.tools ? await allPages(client, signal) : []) {
    const name = isRecord(entry) && typeof entry.name === 'string' ? entry.name : '';
    const shown = `"${oneLine(name, 80)}"`;
    const { data: tool, error } = toolSchema.safeParse(entry);
    if (tool) {
      tools.set(name, tool);
      if (!tool.inputSchema.type)
        problems.push(`gives no type for the input of its tool ${shown}, so an object is assumed.`);
    } else {
      const reasons = error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
      skipped.push(name);
      problems.push(`has a malformed tool ${shown}, which is skipped (${oneLine(reasons.join('; '), 200)}).`);
    }
  }
  return { tools: [...tools.values()], skipped, problems };
}
