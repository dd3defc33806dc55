import { SetupError, messageOf } from '../errors.js';
import type { JsonSchema, ToolSpec } from '../models/model.js';
import { coerceArguments } from './coerce-arguments.js';

interface Issue {
  path: readonly PropertyKey[];
  message: string;
}

/** The little that zod 3 and zod 4 schemas have in common, so that users may bring either, of any version. */
export interface InputSchema<Input> {
  readonly _output: Input;
  safeParseAsync(
    value: unknown,
  ): Promise<{ success: true; data: Input } | { success: false; error: { issues: readonly Issue[] } }>;
}

async function convert(input: InputSchema<unknown>): Promise<JsonSchema> {
  if ('_zod' in input) {
    const { toJSONSchema } = await import('zod/v4/core');
    return { ...toJSONSchema(input as never, { io: 'input' }) };
  }
  // Given zod 4, this converter would silently return an empty schema.
  const { zodToJsonSchema } = await import('zod-to-json-schema');
  return zodToJsonSchema(input as never, { $refStrategy: 'none' });
}

export async function jsonSchemaOf(tool: string, input: InputSchema<unknown>): Promise<JsonSchema> {
  const { $schema: _dialect, ...schema } = await convert(input).catch((error: unknown) => {
    throw new SetupError(`The input of tool ${tool} has no JSON Schema: ${messageOf(error)}. Use plain JSON types.`);
  });
  if (schema.type !== 'object') throw new SetupError(`The input of tool ${tool} must be a z.object({ ... }).`);
  return schema;
}

/** Arguments that fit are taken as they are. Others are corrected, where the schema tells how, and tried again. */
export async function safeParseInput<Input>(
  schema: InputSchema<Input>,
  spec: ToolSpec,
  value: unknown,
): ReturnType<InputSchema<Input>['safeParseAsync']> {
  const parsed = await schema.safeParseAsync(value);
  return parsed.success ? parsed : schema.safeParseAsync(coerceArguments(value, spec.parameters));
}

/** Throws what the model needs in order to correct its arguments. */
export async function parseInput<Input>(schema: InputSchema<Input>, spec: ToolSpec, value: unknown): Promise<Input> {
  const parsed = await safeParseInput(schema, spec, value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(
    ({ path, message }) => `- ${path.map(String).join('.') || 'arguments'}: ${message}`,
  );
  throw new Error(
    `Wrong arguments for ${spec.name}:\n${problems.join('\n')}\nIts schema: ${JSON.stringify(spec.parameters)}`,
  );
}
