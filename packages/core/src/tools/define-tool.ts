import { SetupError } from '../errors.js';
import type { ToolSpec } from '../models/model.js';
import { asText } from '../text.js';
import { type InputSchema, jsonSchemaOf, parseInput, safeParseInput } from './input-schema.js';
import { strictForm } from './strict-schema.js';
import type { Effect, Tool, ToolContext } from './tool.js';

/** Text goes to the model as it is, and anything else as JSON. */
type ToolResult = string | number | boolean | object | null | undefined;

export interface ToolDefinition<Input, Context = unknown> {
  name: string;
  description: string;
  /** A zod 3 or zod 4 object. */
  input: InputSchema<Input>;
  effect: Effect;
  /** Pauses the run before a call, until a person has approved it. */
  needsApproval?: boolean | ((input: Input, context: { context: Context }) => boolean | Promise<boolean>);
  run: (input: Input, context: ToolContext & { context: Context }) => ToolResult | Promise<ToolResult>;
}

export const TOOL_NAME = /^[\w-]{1,64}$/;

export function defineTool<Input, Context = unknown>(definition: ToolDefinition<Input, Context>): Tool<Context> {
  const { name, description, input, effect, needsApproval, run } = definition;
  if (typeof name !== 'string' || !TOOL_NAME.test(name)) {
    throw new SetupError(`"${name}" cannot name a tool. Use 1 to 64 letters, digits, "_" or "-".`);
  }
  if (!['read', 'write', 'exec'].includes(effect)) {
    throw new SetupError(`Tool ${name} needs an effect: 'read', 'write' or 'exec'.`);
  }
  if (typeof input?.safeParseAsync !== 'function') {
    throw new SetupError(`The input of tool ${name} is not a zod schema. Pass z.object({ ... }).`);
  }
  if (typeof run !== 'function') throw new SetupError(`Tool ${name} needs a run function.`);
  const describe = async (): Promise<ToolSpec> => {
    const parameters = await jsonSchemaOf(name, input);
    return { name, description, parameters, strictParameters: strictForm(parameters) };
  };
  let described: Promise<ToolSpec> | undefined;
  const spec = (): Promise<ToolSpec> => (described ??= describe());
  const tool: Tool<Context> = {
    name,
    effect,
    spec,
    async call(raw, context) {
      const parsed = await parseInput(input, await spec(), raw);
      return asText(await run(parsed, context as ToolContext & { context: Context }));
    },
  };
  if (!needsApproval) return tool;
  return {
    ...tool,
    async needsApproval(raw, { context }) {
      // Nobody is asked about arguments that the call is going to refuse.
      const parsed = await safeParseInput(input, await spec(), raw);
      if (!parsed.success) return false;
      return typeof needsApproval === 'function' ? needsApproval(parsed.data, { context: context as Context }) : true;
    },
  };
}
