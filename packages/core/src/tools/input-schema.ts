import { SetupError, messageOf } from '../errors.js';
import type { JsonSchema, ToolSpec } from '../models/model.js';
import { isRecord } from './strict-schema.js';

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

/** Strict calling makes a model send null for a key that it would leave out. Removes one that zod refused. */
function dropNull(value: unknown, path: readonly PropertyKey[]): boolean {
  const step = (at: unknown, key: PropertyKey): unknown => (at as Record<PropertyKey, unknown> | undefined)?.[key];
  const parent = path.slice(0, -1).reduce(step, value);
  const key = path.at(-1);
  if (typeof key === 'string' && isRecord(parent) && parent[key] === null) return delete parent[key];
  // A union reports its members' faults at its own path.
  const union = path.length > 0 ? path.reduce(step, value) : undefined;
  return isRecord(union) && Object.keys(union).some((name) => union[name] === null && delete union[name]);
}

export async function parseInput<Input>(schema: InputSchema<Input>, spec: ToolSpec, value: unknown): Promise<Input> {
  for (;;) {
    const parsed = await schema.safeParseAsync(value);
    if (parsed.success) return parsed.data;
    const { issues } = parsed.error;
    if (issues.filter(({ path }) => dropNull(value, path)).length > 0) continue;
    const faults = issues.map(({ path, message }) => `- ${path.map(String).join('.') || 'arguments'}: ${message}`);
    throw new Error(
      `Wrong arguments for ${spec.name}:\n${faults.join('\n')}\nIts schema: ${JSON.stringify(spec.parameters)}`,
    );
  }
}
