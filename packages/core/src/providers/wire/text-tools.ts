import type { Message, ModelRequest, ToolSpec } from '../../models/model.js';
import type { Fields } from './wire.js';

function asText(message: Message): Message {
  if (message.role === 'user') return message;
  if (message.role === 'tool') {
    return { role: 'user', content: `<tool_response>\n${message.content}\n</tool_response>` };
  }
  const calls = message.toolCalls.map(
    (call) => `<tool_call>\n{"name":${JSON.stringify(call.name)},"arguments":${call.arguments}}\n</tool_call>`,
  );
  return { role: 'assistant', content: [message.content, ...calls].join('\n').trim(), toolCalls: [] };
}

function describeTools(tools: readonly ToolSpec[]): string {
  return [
    'You have these tools:',
    ...tools.map(({ name, description, parameters }) => JSON.stringify({ name, description, parameters })),
    'To call one, write this and wait for its <tool_response>:',
    '<tool_call>\n{"name": "TOOL", "arguments": {...}}\n</tool_call>',
  ].join('\n');
}

/** The request for a model whose chat template would silently leave out tools, calls and results. */
export function withToolsAsText({ instructions, messages, tools, temperature }: ModelRequest): ModelRequest {
  return {
    instructions: tools.length > 0 ? `${instructions}\n\n${describeTools(tools)}` : instructions,
    messages: messages.map(asText),
    tools: [],
    temperature,
  };
}

/** Stands in for tool_choice: the whole reply must be one call of this tool. */
export function forcedAsText({ name, parameters }: ToolSpec): Fields {
  const schema = {
    type: 'object',
    properties: { name: { const: name }, arguments: parameters },
    required: ['name', 'arguments'],
    additionalProperties: false,
  };
  return { response_format: { type: 'json_schema', json_schema: { name, schema } } };
}
