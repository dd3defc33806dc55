import { randomBytes } from 'node:crypto';
import type { Message, ModelReply, ModelRequest, ToolCall } from '../../models/model.js';
import { PORTABLE_ID } from '../wire/conversation.js';
import type { RawReply, Echo } from '../wire/wire.js';
import { callsInText, offeredName } from '../wire/text-calls.js';
import { withoutThoughts } from './thinking.js';

/** Nine letters and digits, the only form that Mistral's templates take. */
const freshId = (): string => randomBytes(5).toString('hex').slice(0, 9);

const isUsed = (id: string, messages: readonly Message[]): boolean =>
  messages.some((message) => message.role === 'assistant' && message.toolCalls.some((call) => call.id === id));

/** Turns what a server sent into what the agent loop may rely on. */
export function cleanReply(
  reply: RawReply,
  { messages, tools }: ModelRequest,
  source: Pick<Echo, 'origin' | 'contextHash'>,
): Omit<ModelReply, 'usage'> {
  const visible = withoutThoughts(reply.text);
  const mayHideCalls = reply.calls.length === 0 && tools.length > 0 && reply.finish !== 'refused';
  const { text, calls } = mayHideCalls ? callsInText(visible, tools) : { text: visible, calls: reply.calls };
  const toolCalls: ToolCall[] = [];
  const echo: Echo = { ...source, ...(reply.echo && { message: reply.echo }) };
  for (const call of calls) {
    const taken = !call.id.trim() || toolCalls.some(({ id }) => id === call.id) || isUsed(call.id, messages);
    const id = taken ? freshId() : call.id;
    const name = offeredName(call.name, tools) ?? call.name;
    toolCalls.push({ id, name, arguments: call.arguments.trim() ? call.arguments : '{}' });
    if (call.echo) echo.calls = { ...echo.calls, [id]: call.echo };
  }
  const needed = echo.message || echo.calls || toolCalls.some(({ id }) => !PORTABLE_ID.test(id));
  return { text, toolCalls, finish: reply.finish, ...(needed && { echo }) };
}
