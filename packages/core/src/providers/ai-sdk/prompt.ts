// A request in the AI SDK's form, which is the same in versions 2 to 4 of its model specification but for files.
import type { AssistantMessage, Image, Message, ModelRequest } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';

export interface Words {
  type: 'text' | 'reasoning';
  text: string;
  providerOptions?: unknown;
}

/** What the provider wants back with a reply: its reasoning, and the signatures on its words and on its calls, by id. */
export interface Echo {
  origin: string;
  words: Words[];
  calls: Record<string, unknown>;
}

interface Target {
  id: string;
  specificationVersion: string;
}

function userMessage(text: string, images: readonly Image[], { specificationVersion }: Target): object {
  const isWrapped = !['v2', 'v3'].includes(specificationVersion);
  const files = images.map(({ mediaType, data }) => ({
    type: 'file',
    mediaType,
    data: isWrapped ? { type: 'data', data } : data,
  }));
  return { role: 'user', content: [{ type: 'text', text }, ...files] };
}

/** Providers refuse a call whose input is no object. Its result has told the model what was wrong. */
function inputOf(text: string): object {
  try {
    const input: unknown = JSON.parse(text);
    return isRecord(input) ? input : {};
  } catch {
    return {};
  }
}

function assistantMessage({ content, toolCalls, echo }: AssistantMessage, target: Target): object {
  const own = isRecord(echo) && echo.origin === target.id ? (echo as unknown as Echo) : undefined;
  const calls = toolCalls.map(({ id, name, arguments: text }) => ({
    type: 'tool-call',
    toolCallId: id,
    toolName: name,
    input: inputOf(text),
    providerOptions: own?.calls[id],
  }));
  const words: Words[] = own?.words ?? [{ type: 'text', text: content }];
  const parts = [...words.filter(({ type, text }) => type === 'reasoning' || text.trim()), ...calls];
  return { role: 'assistant', content: parts.length > 0 ? parts : [{ type: 'text', text: content }] };
}

/** The results of one reply's calls share a message. Not every provider takes images there, so those follow it. */
function resultMessages(reply: AssistantMessage, later: readonly Message[], target: Target): object[] {
  const end = later.findIndex(({ role }) => role !== 'tool');
  const results = later.slice(0, end < 0 ? undefined : end).filter((message) => message.role === 'tool');
  if (results.length === 0) return [];
  const content = results.map(({ callId, content: value }) => ({
    type: 'tool-result',
    toolCallId: callId,
    toolName: reply.toolCalls.find(({ id }) => id === callId)?.name,
    output: { type: 'text', value },
  }));
  const images = results.flatMap((result) => result.images ?? []);
  const shown = images.length > 0 ? [userMessage('The images from those results:', images, target)] : [];
  return [{ role: 'tool', content }, ...shown];
}

export function callOptions(request: ModelRequest, target: Target): object {
  const { instructions, messages, tools, forceTool, severalCalls, temperature } = request;
  // Forcing by name gets exactly one call.
  const forced = severalCalls ? { type: 'required' } : { type: 'tool', toolName: forceTool };
  const conversation = messages.flatMap((message, index) => {
    if (message.role === 'tool') return [];
    if (message.role === 'user') return [userMessage(message.content, message.images ?? [], target)];
    return [assistantMessage(message, target), ...resultMessages(message, messages.slice(index + 1), target)];
  });
  const prompt = instructions ? [{ role: 'system', content: instructions }, ...conversation] : conversation;
  if (tools.length === 0) return { prompt, temperature };
  return {
    prompt,
    temperature,
    tools: tools.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      inputSchema: parameters,
    })),
    toolChoice: forceTool ? forced : { type: 'auto' },
  };
}
