import type { Call } from './scripts.js';

export type Reply = string | (Call & { id: string });

const PIECE = /[^]{1,12}/g;

/** A Chat Completions stream, cut into pieces of a few tokens as a provider would. */
export function streamOf(reply: Reply, model: string, id: string, inputBytes: number): string {
  const pieces = (typeof reply === 'string' ? reply : JSON.stringify(reply.input)).match(PIECE) ?? [];
  const call = (fields: object): object => ({ tool_calls: [{ index: 0, ...fields }] });
  const deltas =
    typeof reply === 'string'
      ? [{ role: 'assistant', content: '' }, ...pieces.map((content) => ({ content }))]
      : [
          {
            role: 'assistant',
            ...call({ id: reply.id, type: 'function', function: { name: reply.name, arguments: '' } }),
          },
          ...pieces.map((piece) => call({ function: { arguments: piece } })),
        ];
  const input = Math.ceil(inputBytes / 4);
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: typeof reply === 'string' ? 'stop' : 'tool_calls' }] },
    {
      choices: [],
      usage: { prompt_tokens: input, completion_tokens: pieces.length, total_tokens: input + pieces.length },
    },
  ];
  const events = chunks.map((chunk) =>
    JSON.stringify({ id, object: 'chat.completion.chunk', created: 1, model, ...chunk }),
  );
  return [...events, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}
