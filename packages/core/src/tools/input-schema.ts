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

function valueAt(value: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key], value);
}

function deleteIfNull(parent: unknown, key: PropertyKey | undefined): boolean {
  if (!isRecord(parent) || typeof key !== 'string' || parent[key] !== null) return false;
  delete parent[key];
  return true;
}

/** Strict calling makes a model send null for a key that it would leave out. Removes one that zod refused. */
function dropNull(value: unknown, path: readonly PropertyKey[]): boolean {
  if (path.length === 0) return false;
  if (deleteIfNull(valueAt(value, path.slice(0, -1)), path.at(-1))) return true;
  // A union reports its members' problems at its own path.
  const union = valueAt(value, path);
  return isRecord(union) && Object.keys(union).some((key) => deleteIfNull(union, key));
}

export async function parseInput<Input>(schema: InputSchema<Input>, spec: ToolSpec, value: unknown): Promise<Input> {
  for (;;) {
    const parsed = await schema.safeParseAsync(value);
    if (parsed.success) return parsed.data;
    const { issues } = parsed.error;
    const dropped = issues.map(({ path }) => dropNull(value, path));
    if (dropped.includes(true)) continue;
    const problems = issues.map(({ path, message }) => `- ${path.map(String).join('.') || 'arguments'}: ${message}`);
    throw new Error(
      `Wrong arguments for ${spec.name}:\n${problems.join('\n')}\nIts schema: ${JSON.stringify(spec.parameters)}`,
    );
  }
}
