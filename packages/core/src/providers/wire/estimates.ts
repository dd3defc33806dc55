// The sizes of requests and replies, where no server has counted them.
import type { ModelRequest, ToolCall } from '../../models/model.js';
import type { Tokens } from '../registry/prices.js';
import type { RawReply } from './wire.js';

const CHARACTERS_PER_TOKEN = 4;

const callsLength = (calls: ToolCall[]): number =>
  calls.reduce((sum, call) => sum + call.name.length + call.arguments.length, 0);

export function inputLength({ instructions, messages }: ModelRequest): number {
  let length = instructions.length;
  for (const message of messages) {
    length += message.content.length + (message.role === 'assistant' ? callsLength(message.toolCalls) : 0);
  }
  return length;
}

/** For a server that does not count, so that budgets still bind. */
export function estimateTokens(
  request: ModelRequest,
  { text, calls, echo }: Pick<RawReply, 'text' | 'calls' | 'echo'>,
): Tokens {
  const tokens = (length: number): number => Math.ceil(length / CHARACTERS_PER_TOKEN);
  const tools = JSON.stringify(request.tools.map((tool) => [tool.name, tool.description, tool.parameters]));
  const thoughts = echo?.reasoning_content ?? echo?.reasoning;
  const reasoningTokens = typeof thoughts === 'string' ? tokens(thoughts.length) : 0;
  const outputTokens = tokens(text.length + callsLength(calls)) + reasoningTokens;
  return { inputTokens: tokens(inputLength(request) + tools.length), outputTokens, cachedTokens: 0, reasoningTokens };
}
