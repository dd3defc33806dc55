import type { JsonSchema } from '../models/model.js';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Bounds, patterns and formats are left out: providers differ on them, and the tool checks its input anyway.
const KEPT = ['type', 'description', 'enum', 'const', '$ref'];
const INEXPRESSIBLE = ['allOf', 'not', 'if', 'patternProperties', 'propertyNames', 'prefixItems', 'contains'];
const TYPED = ['type', 'enum', 'const', '$ref', 'anyOf', 'oneOf'];

function orNull(schema: JsonSchema): JsonSchema {
  const { description, ...rest } = schema;
  const options = Array.isArray(rest.anyOf) ? (rest.anyOf as JsonSchema[]) : [rest];
  if (options.some(({ type }) => [type].flat().includes('null'))) return schema;
  return { anyOf: [...options, { type: 'null' }], ...(description === undefined ? {} : { description }) };
}

function strictEach(schemas: object): Record<string, JsonSchema> | undefined {
  const entries = Object.entries(schemas).map(([key, child]) => [key, strictForm(child)] as const);
  return entries.every(([, child]) => child) ? (Object.fromEntries(entries) as Record<string, JsonSchema>) : undefined;
}

function strictObject(schema: JsonSchema): JsonSchema | undefined {
  if (!isRecord(schema.properties) || schema.additionalProperties) return undefined;
  const properties = strictEach(schema.properties);
  if (!properties) return undefined;
  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  for (const [key, child] of Object.entries(properties)) if (!required.includes(key)) properties[key] = orNull(child);
  return { properties, required: Object.keys(properties), additionalProperties: false };
}

/** The schema with every object closed and every key required. Undefined for records, tuples and `any`. */
export function strictForm(schema: unknown): JsonSchema | undefined {
  if (!isRecord(schema)) return undefined;
  if (INEXPRESSIBLE.some((keyword) => keyword in schema) || !TYPED.some((keyword) => keyword in schema))
    return undefined;
  // A reference may have nothing beside it.
  const kept = '$ref' in schema ? ['$ref'] : KEPT.filter((keyword) => keyword in schema);
  const parts: (JsonSchema | undefined)[] = [Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]))];
  const types = [schema.type].flat();
  if (types.includes('object')) parts.push(strictObject(schema));
  if (types.includes('array')) {
    const items = strictForm(schema.items);
    parts.push(items && { items });
  }
  const options = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(options)) {
    const anyOf = strictEach(options);
    parts.push(anyOf && { anyOf: Object.values(anyOf) });
  }
  if (isRecord(schema.$defs)) {
    const $defs = strictEach(schema.$defs);
    parts.push($defs && { $defs });
  }
  return parts.includes(undefined) ? undefined : parts.reduce((all, part) => ({ ...all, ...part }));
}
