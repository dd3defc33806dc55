import { wellFormed } from './repair.js';
import { ResponsesReader } from './responses-reply.js';
import type { Fields, Wire } from './wire.js';

const reasoningIn = (echo: Fields | undefined): Fields[] =>
  Array.isArray(echo?.reasoning) ? (echo.reasoning as Fields[]) : [];

export const responses: Wire = {
  path: '/responses',
  list: 'input',
  // Nothing is stored with the provider, so reasoning has to travel with the conversation.
  fields: ({ instructions }, { reasoning }) => ({
    store: false,
    ...(reasoning !== 'never' && { include: ['reasoning.encrypted_content'] }),
    ...(instructions && { instructions: wellFormed(instructions) }),
  }),
  opening: () => [],
  assistant({ content, calls, echo: own }, { reasoning }) {
    const echo = reasoning === 'never' ? undefined : own;
    return [
      ...reasoningIn(echo?.message),
      ...(content ? [{ role: 'assistant', content, phase: own?.message?.phase }] : []),
      ...calls.flatMap(({ id, ...call }) => [
        ...reasoningIn(echo?.calls?.[id]),
        { type: 'function_call', call_id: id, ...call },
      ]),
    ];
  },
  result: (callId, output) => ({ type: 'function_call_output', call_id: callId, output }),
  // Unlike Chat Completions, this wire is strict unless told otherwise.
  tool: ({ name, description, parameters, strictParameters }, strict) => ({
    type: 'function',
    name,
    description,
    parameters: strict ? strictParameters : parameters,
    strict,
  }),
  namedChoice: (name) => ({ type: 'function', name }),
  reader: (onText) => new ResponsesReader(onText),
};
