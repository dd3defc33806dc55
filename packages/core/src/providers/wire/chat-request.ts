import { ChatReader } from './chat-reply.js';
import type { Wire } from './wire.js';

export const chat: Wire = {
  path: '/chat/completions',
  list: 'messages',
  fields: (_request, { stream, streamUsage, effort }) => ({
    ...(stream && streamUsage && { stream_options: { include_usage: true } }),
    ...(effort && { reasoning_effort: effort }),
  }),
  opening: (content) => (content ? [{ role: 'system', content }] : []),
  assistant({ content, calls, echo: own }, { reasoning, row }) {
    const echo = reasoning === 'never' ? undefined : own;
    const toolCalls = calls.map(({ id, ...call }, index) => ({
      id,
      type: 'function',
      function: call,
      ...(echo?.calls?.[id] ?? (index === 0 && reasoning !== 'never' && row.unsignedCall)),
    }));
    return [
      {
        role: 'assistant',
        content: content || null,
        ...(reasoning === 'always' && { reasoning_content: '' }),
        ...echo?.message,
        ...(calls.length > 0 && { tool_calls: toolCalls }),
      },
    ];
  },
  result: (callId, content) => ({ role: 'tool', tool_call_id: callId, content }),
  tool: ({ name, description, parameters, strictParameters }, strict) => ({
    type: 'function',
    function: strict ? { name, description, parameters: strictParameters, strict } : { name, description, parameters },
  }),
  namedChoice: (name) => ({ type: 'function', function: { name } }),
  reader: (onText) => new ChatReader(onText),
};
