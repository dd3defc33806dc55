// Anthropic's Messages API as its documents describe it: what it refuses, and how it streams a scripted reply.
import { createHash } from 'node:crypto';
import { stream } from './server.js';

/** Thinking is signed with all that came before it. Cache marks do not count. */
function signature({ system, tools }, earlier) {
  const context = JSON.stringify([system, tools, earlier], (key, value) =>
    key === 'cache_control' ? undefined : value,
  );
  return createHash('sha256').update(context).digest('base64');
}

const ofType = (turn, type) => turn?.content.filter((block) => block.type === type) ?? [];

export function* messagesFaults(body) {
  const { max_tokens, messages, tool_choice, temperature } = body;
  if (!(max_tokens > 0)) yield 'max_tokens is required';
  if (tool_choice) yield 'forced tool use is not supported';
  if (temperature !== undefined) yield 'temperature is not supported';
  if (JSON.stringify(body).split('"cache_control"').length > 5) yield 'at most 4 blocks may have cache_control';
  if (messages.at(-1).role !== 'user') yield 'the conversation ends with the assistant';
  for (const [index, turn] of messages.entries()) {
    if (turn.role !== (index % 2 ? 'assistant' : 'user')) yield 'roles must alternate';
    if (ofType(turn, 'text').some(({ text }) => !text.trim())) yield 'text blocks must not be empty';
    const calls = ofType(messages[index - 1], 'tool_use');
    const results = turn.content.slice(0, ofType(turn, 'tool_result').length).map((block) => block.tool_use_id);
    if (calls.map(({ id }) => id).join() !== results.join()) yield 'each tool_use needs its tool_result first';
    if (calls.some(({ name, input }) => !/^[\w-]+$/.test(name) || input.constructor !== Object)) yield 'bad tool_use';
    const expected = signature(body, messages.slice(0, index));
    if (ofType(turn, 'thinking').some((block) => block.signature !== expected)) yield 'Invalid `signature`';
  }
}

let serial = 0;

export const messagesReply =
  ({ text, calls = [], stop = calls.length > 0 ? 'tool_use' : 'end_turn', counts = { input_tokens: 1000 } }) =>
  (response, { body }) => {
    const blocks = [
      [
        { type: 'thinking', thinking: '', signature: '' },
        { type: 'thinking_delta', thinking: 'Hmm.' },
        { type: 'signature_delta', signature: signature(body, body.messages) },
      ],
      ...(text
        ? [
            [
              { type: 'text', text: '' },
              { type: 'text_delta', text },
            ],
          ]
        : []),
      ...calls.map(([name, args]) => [
        { type: 'tool_use', id: `toolu_${++serial}`, name, input: {} },
        ...[args.slice(0, 3), args.slice(3)].map((piece) => ({ type: 'input_json_delta', partial_json: piece })),
      ]),
    ];
    const events = [
      { type: 'message_start', message: { content: [], usage: { ...counts, output_tokens: 1 } } },
      { type: 'ping' },
      ...blocks.flatMap(([block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block: block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: stop }, usage: { output_tokens: 100 } },
      { type: 'message_stop' },
    ];
    return stream(...events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`))(response);
  };
