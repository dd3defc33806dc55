import { SetupError } from '../errors.js';
import type { ToolSpec } from '../models/model.js';
import { type InputSchema, jsonSchemaOf, parseInput } from './input-schema.js';
import { strictForm } from './strict-schema.js';
import type { Effect, Tool, ToolContext } from './tool.js';

export interface ToolDefinition<Input> {
  name: string;
  description: string;
  /** A zod 3 or zod 4 object. */
  input: InputSchema<Input>;
  effect: Effect;
  run: (input: Input, context: ToolContext) => string | Promise<string>;
}

export const TOOL_NAME = /^[\w-]{1,64}$/;

export function defineTool<Input>({ name, description, input, effect, run }: ToolDefinition<Input>): Tool {
  if (!TOOL_NAME.test(name)) {
    throw new SetupError(`"${name}" cannot name a tool. Use 1 to 64 letters, digits, "_" or "-".`);
  }
  if (!['read', 'write', 'exec'].includes(effect)) {
    throw new SetupError(`Tool ${name} needs an effect: 'read', 'write' or 'exec'.`);
  }
  if (typeof input?.safeParseAsync !== 'function') {
    throw new SetupError(`The input of tool ${name} is not a zod schema. Pass z.object({ ... }).`);
  }
  const describe = async (): Promise<ToolSpec> => {
    const parameters = await jsonSchemaOf(name, input);
    return { name, description, parameters, strictParameters: strictForm(parameters) };
  };
  let described: Promise<ToolSpec> | undefined;
  const spec = (): Promise<ToolSpec> => (described ??= describe());
  return {
    name,
    effect,
    spec,
    call: async (raw, context) => run(await parseInput(input, await spec(), raw), context),
  };
}
