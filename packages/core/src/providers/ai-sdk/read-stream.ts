import type { ModelContext, ModelReply, ToolCall } from '../../models/model.js';
import type { Tokens } from '../registry/prices.js';
import type { Echo, Words } from './prompt.js';

/** Version 2 of the specification counts in plain numbers, and later ones in objects. */
interface Counts {
  inputTokens?: number | { total?: number; cacheRead?: number; cacheWrite?: number };
  outputTokens?: number | { total?: number; reasoning?: number };
  cachedInputTokens?: number;
  reasoningTokens?: number;
}

type WordsPart = {
  type: `${Words['type']}-${'start' | 'delta' | 'end'}`;
  id: string;
  delta?: string;
  providerMetadata?: unknown;
};

/** The parts that matter here. A stream has others too. */
export type StreamPart =
  | WordsPart
  | {
      type: 'tool-call';
      toolCallId: string;
      toolName: string;
      input: string;
      providerExecuted?: boolean;
      providerMetadata?: unknown;
    }
  | { type: 'finish'; usage: Counts; finishReason: string | { unified: string; raw?: string } }
  | { type: 'error'; error: unknown };

export interface StreamedReply extends Omit<ModelReply, 'usage'> {
  echo: Echo;
  tokens: Tokens;
}

function tokensOf(counts: Counts): Tokens {
  const { inputTokens, outputTokens, cachedInputTokens, reasoningTokens } = counts;
  const input = typeof inputTokens === 'object' ? inputTokens : { total: inputTokens, cacheRead: cachedInputTokens };
  const output = typeof outputTokens === 'object' ? outputTokens : { total: outputTokens, reasoning: reasoningTokens };
  return {
    inputTokens: input.total ?? 0,
    outputTokens: output.total ?? 0,
    cachedTokens: input.cacheRead ?? 0,
    cacheWriteTokens: input.cacheWrite,
    reasoningTokens: output.reasoning ?? 0,
  };
}

function finishOf({ finishReason }: StreamPart & { type: 'finish' }): ModelReply['finish'] {
  const reason = typeof finishReason === 'string' ? finishReason : finishReason.unified;
  if (reason === 'error') throw new Error('The reply ended in an error.');
  if (reason === 'content-filter') return 'refused';
  return reason === 'length' || reason === 'interrupted' ? 'cut_off' : 'complete';
}

/** Puts a reply together, and emits its text as it arrives. Throws whatever error the stream holds. */
export async function readStream(
  stream: AsyncIterable<StreamPart>,
  origin: string,
  emit: ModelContext['emit'],
): Promise<StreamedReply> {
  const echo: Echo = { origin, words: [], calls: {} };
  const toolCalls: ToolCall[] = [];
  const open = new Map<string, Words>();

  function addWords(type: Words['type'], part: WordsPart): void {
    const key = `${type} ${part.id}`;
    const words = open.get(key) ?? { type, text: '' };
    if (!open.has(key)) echo.words.push(words);
    words.text += part.delta ?? '';
    words.providerOptions = part.providerMetadata ?? words.providerOptions;
    if (part.type === `${type}-end`) open.delete(key);
    else open.set(key, words);
    if (type === 'text' && part.delta) emit({ type: 'text', text: part.delta });
  }

  let ending: Pick<StreamedReply, 'finish' | 'tokens'> | undefined;
  for await (const part of stream) {
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        addWords('text', part);
        break;
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        addWords('reasoning', part);
        break;
      case 'tool-call':
        if (part.providerExecuted) break;
        toolCalls.push({ id: part.toolCallId, name: part.toolName, arguments: part.input });
        echo.calls[part.toolCallId] = part.providerMetadata;
        break;
      case 'finish':
        ending = { finish: finishOf(part), tokens: tokensOf(part.usage) };
        break;
      case 'error':
        throw part.error;
    }
  }
  if (!ending) throw new Error('The stream ended before the reply did.');
  const text = echo.words.map((words) => (words.type === 'text' ? words.text : '')).join('');
  return { text, toolCalls, echo, ...ending };
}
