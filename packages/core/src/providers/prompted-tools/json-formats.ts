import * as z from 'zod';
import type { JsonSchema, ToolSpec } from '../../models/model.js';
import { parseJson } from '../wire/json.js';
import type { Fields } from '../wire/wire.js';
import type { CallFormat } from './call-format.js';

function listTools(tools: readonly ToolSpec[]): string {
  const lines = tools.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters }));
  return `You have these tools:\n${lines.join('\n')}`;
}

function objectWith(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

function responseFormat(name: string, schema: JsonSchema): Fields {
  return { response_format: { type: 'json_schema', json_schema: { name, schema } } };
}

/** Calls in `<tool_call>` tags, as many open models are trained to write them. Only a forced call is constrained. */
export const taggedFormat: CallFormat = {
  describe: (tools) =>
    `${listTools(tools)}\nTo call one, write this and wait for its <tool_response>:\n` +
    '<tool_call>\n{"name": "TOOL", "arguments": {...}}\n</tool_call>',
  write({ content, toolCalls }) {
    const calls = toolCalls.map(
      (call) => `<tool_call>\n{"name":${JSON.stringify(call.name)},"arguments":${call.arguments}}\n</tool_call>`,
    );
    return [content, ...calls].join('\n').trim();
  },
  constrain({ tools, mayEnd }) {
    const [tool] = tools;
    if (mayEnd || !tool || tools.length > 1) return {};
    return responseFormat(tool.name, objectWith({ name: { const: tool.name }, arguments: tool.parameters }));
  },
};

const replySchema = z.union([
  z.object({ thought: z.string(), name: z.string(), arguments: z.record(z.string(), z.unknown()) }),
  z.object({ answer: z.string() }),
]);

/** Every reply is one JSON object, for servers that can hold a reply to a JSON Schema. */
export const jsonFormat: CallFormat = {
  describe: (tools) =>
    `${listTools(tools)}\nEach reply is one JSON object. To call a tool, write this and wait for its <tool_response>:\n` +
    '{"thought": "your reasoning", "name": "TOOL", "arguments": {...}}\n' +
    'To end your turn with no call, write {"answer": "your text"}.',
  howToEnd: 'If that finished the work, say so with {"answer": "your text"}. The work is then checked.',
  write({ content, toolCalls }) {
    const thought = JSON.stringify(content);
    const calls = toolCalls.map(
      (call) => `{"thought": ${thought}, "name": ${JSON.stringify(call.name)}, "arguments": ${call.arguments}}`,
    );
    return calls.join('\n') || `{"answer": ${thought}}`;
  },
  constrain({ tools, mayEnd }) {
    const text = { type: 'string' };
    const replies = tools.map(({ name, parameters }) =>
      objectWith({ thought: text, name: { const: name }, arguments: parameters }),
    );
    if (mayEnd) replies.push(objectWith({ answer: text }));
    return responseFormat('reply', { anyOf: replies });
  },
  read(text) {
    const reply = replySchema.safeParse(parseJson(text)).data;
    if (!reply) return undefined;
    if ('answer' in reply) return { text: reply.answer, calls: [] };
    return { text: reply.thought, calls: [{ id: '', name: reply.name, arguments: JSON.stringify(reply.arguments) }] };
  },
};
