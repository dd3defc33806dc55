// For a model that cannot use a server's own tool calls: tools are described in the prompt, and calls are text.
import type { AssistantMessage, Message, ModelRequest, ToolSpec } from '../../models/model.js';
import type { Fields, RawReply } from '../wire/wire.js';

/** The replies that a request allows. */
export interface AllowedReplies {
  tools: readonly ToolSpec[];
  /** Whether a reply may call nothing. */
  mayEnd: boolean;
}

/** One way to write tool calls as text. */
export interface CallFormat {
  /** Tells the model of its tools, and how to call them. */
  describe(tools: readonly ToolSpec[]): string;
  /** An earlier reply, as the model would have written it. */
  write(reply: AssistantMessage, tools: readonly ToolSpec[]): string;
  /** Follows each result. A small model goes on editing a finished file unless it is reminded that it may stop. */
  howToEnd?: string;
  /** Fields of a Chat Completions request that hold the reply to the format. */
  constrain(allowed: AllowedReplies): Fields;
  /** Undefined for text that is not in the format. */
  read?(text: string, tools: readonly ToolSpec[]): Pick<RawReply, 'text' | 'calls'> | undefined;
}

/** The tool of a call that has just come twice. A small model would go on copying it, whatever the result says. */
function repeatedTool(messages: readonly Message[]): string | undefined {
  const replies = messages.filter((message) => message.role === 'assistant');
  const [before, last] = replies.slice(-2).map(({ toolCalls }) => toolCalls[0]);
  return last && before?.name === last.name && before.arguments === last.arguments ? last.name : undefined;
}

export function allowedReplies({ tools, messages, forceTool, needsCall }: ModelRequest): AllowedReplies {
  const forced = tools.filter(({ name }) => name === forceTool);
  if (forced.length > 0) return { tools: forced, mayEnd: false };
  const repeated = repeatedTool(messages);
  const others = tools.filter(({ name }) => name !== repeated);
  return { tools: others.length > 0 ? others : tools, mayEnd: !needsCall };
}

function asText(message: Message, format: CallFormat, { tools, needsCall }: ModelRequest): Message {
  switch (message.role) {
    case 'user':
      return message;
    case 'assistant':
      return { role: 'assistant', content: format.write(message, tools), toolCalls: [] };
    case 'tool': {
      const { callId: _callId, content, ...rest } = message;
      const reminder = format.howToEnd && !needsCall ? `\n${format.howToEnd}` : '';
      return { ...rest, role: 'user', content: `<tool_response>\n${content}\n</tool_response>${reminder}` };
    }
  }
}

/** The request with its tools, calls and results as plain text, which no chat template leaves out. */
export function withToolsInPrompt(request: ModelRequest, format: CallFormat): ModelRequest {
  return {
    ...request,
    instructions: `${request.instructions}\n\n${format.describe(request.tools)}`,
    messages: request.messages.map((message) => asText(message, format, request)),
    tools: [],
    forceTool: undefined,
  };
}
