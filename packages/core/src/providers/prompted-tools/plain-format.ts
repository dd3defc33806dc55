import type { ToolCall, ToolSpec } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';
import { parseJson } from '../wire/json.js';
import type { CallFormat } from './call-format.js';
import { type Parameter, parametersOf } from './parameters.js';
import { NO_TOOL, plainGrammar } from './plain-grammar.js';

/** Unless the agent sets one. At llama.cpp's own 0.8, a small model miscopies the code around its fix. */
const TEMPERATURE = 0.4;
const FENCE = '```';
const REPLY = /^\s*Reasoning: (.*)\n\nTool: ([\w-]+)([^]*)$/;
const ARGUMENT = /\n([^\n:]+):(?: (.*)|\n```[a-z]*\n((?:.*\n)*?)```(?=\n|$))/g;

// It must not ask what is wrong: a small model then finds fault with every change that it reviews.
const PROTOCOL = `Each reply has two parts. First "Reasoning:" and a few sentences: what the code should do, what it does, and what follows from that. Then "Tool:" and one tool's name, with each argument on a line of its own, and code in a code block. The result comes in the next message. To change a short file, write all of it anew. To end your turn, write "Tool: ${NO_TOOL}".`;

function describeTool({ name, description, parameters }: ToolSpec): string {
  const names = parametersOf(parameters).map((parameter) => parameter.name + (parameter.required ? '' : '?'));
  return `- ${name}(${names.join(', ')}): ${description}`;
}

function writeArgument(name: string, value: unknown, form: Parameter['form'] | undefined): string {
  if (typeof value !== 'string') return `${name}: ${JSON.stringify(value)}`;
  if (form !== 'block' && !value.includes('\n')) return `${name}: ${value}`;
  return `${name}:\n${FENCE}\n${value.replace(/\n$/, '')}\n${FENCE}`;
}

function writeCall({ name, arguments: text }: ToolCall, tools: readonly ToolSpec[]): string {
  const input = parseJson(text);
  const values = Object.entries(isRecord(input) ? input : {});
  const lines = values.map(([key, value]) => writeArgument(key, value, formIn(tools, name, key)));
  return [`Tool: ${name}`, ...lines].join('\n');
}

function formIn(tools: readonly ToolSpec[], toolName: string, key: string): Parameter['form'] | undefined {
  const tool = tools.find(({ name }) => name === toolName);
  return parametersOf(tool?.parameters ?? {}).find(({ name }) => name === key)?.form;
}

/**
 * Calls as plain lines, with code in code blocks. A small model writes much better code there than inside a JSON
 * string, where it loses track of the escapes. It takes a server that can hold a reply to a grammar.
 */
export const plainFormat: CallFormat = {
  describe: (tools) => `You have these tools:\n${tools.map(describeTool).join('\n')}\n\n${PROTOCOL}`,
  write({ content, toolCalls }, tools) {
    const calls = toolCalls.map((call) => writeCall(call, tools));
    return `Reasoning: ${content}\n\n${calls.join('\n') || `Tool: ${NO_TOOL}`}`;
  },
  howToEnd: `If that finished the work, say so in one sentence and write "Tool: ${NO_TOOL}". The work is then checked.`,
  // The grammar leaves no room for a block of thoughts, so the template must not wait for one.
  constrain: (allowed) => ({
    grammar: plainGrammar(allowed),
    temperature: TEMPERATURE,
    chat_template_kwargs: { enable_thinking: false },
  }),
  read(text, tools) {
    const [, reasoning = '', name, rest = ''] = REPLY.exec(text) ?? [];
    if (!name) return undefined;
    if (name === NO_TOOL) return { text: reasoning, calls: [] };
    const values = [...rest.matchAll(ARGUMENT)].map(([, key = '', line = '', block]) => {
      const isJson = formIn(tools, name, key) === 'json';
      return [key, isJson ? parseJson(line) : (block ?? line)];
    });
    return { text: reasoning, calls: [{ id: '', name, arguments: JSON.stringify(Object.fromEntries(values)) }] };
  },
};
