import { randomBytes } from 'node:crypto';
import type { Message, ModelReply, ModelRequest, ToolCall } from '../../models/model.js';
import { PORTABLE_ID } from '../wire/repair.js';
import type { Draft, Echo } from '../wire/wire.js';
import { callsInText } from './text-calls.js';
import { withoutThoughts } from './thinking.js';

/** Nine letters and digits, the only form that Mistral's templates take. */
const freshId = (): string => randomBytes(5).toString('hex').slice(0, 9);

const isUsed = (id: string, messages: readonly Message[]): boolean =>
  messages.some((message) => message.role === 'assistant' && message.toolCalls.some((call) => call.id === id));

/** Turns what a server sent into what the agent loop may rely on. */
export function settle(draft: Draft, { messages, tools }: ModelRequest, author: string): Omit<ModelReply, 'usage'> {
  const spoken = withoutThoughts(draft.text);
  const mayHideCalls = draft.calls.length === 0 && tools.length > 0 && draft.finish !== 'refused';
  const { text, calls } = mayHideCalls ? callsInText(spoken, tools) : { text: spoken, calls: draft.calls };
  const toolCalls: ToolCall[] = [];
  const echo: Echo = { author, ...(draft.echo && { message: draft.echo }) };
  for (const call of calls) {
    const taken = !call.id.trim() || toolCalls.some(({ id }) => id === call.id) || isUsed(call.id, messages);
    const id = taken ? freshId() : call.id;
    toolCalls.push({ id, name: call.name, arguments: call.arguments.trim() ? call.arguments : '{}' });
    if (call.echo) echo.calls = { ...echo.calls, [id]: call.echo };
  }
  const needed = echo.message || echo.calls || toolCalls.some(({ id }) => !PORTABLE_ID.test(id));
  return { text, toolCalls, finish: draft.finish, ...(needed && { echo }) };
}
