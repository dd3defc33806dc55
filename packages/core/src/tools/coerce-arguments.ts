import type { JsonSchema } from '../models/model.js';
import { isRecord } from './strict-schema.js';

const MAX_DEPTH = 16;

/** The part of `root` that a `$ref` points at, if any. */
export function resolveReference(reference: unknown, root: JsonSchema): unknown {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined;
  const steps = reference.split('/').slice(1);
  return steps.reduce<unknown>((at, step) => (at as JsonSchema | undefined)?.[step], root);
}

/** The schema itself, and every schema that it refers to or offers as a choice. */
function alternatives(schema: unknown, root: JsonSchema, depth = 0): JsonSchema[] {
  if (!isRecord(schema) || depth > MAX_DEPTH) return [];
  const inner = [resolveReference(schema.$ref, root), schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [schema, ...inner.flatMap((child) => alternatives(child, root, depth + 1))];
}

function typesOf(schemas: JsonSchema[]): unknown[] {
  return schemas.flatMap(({ type }) => type ?? []);
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** What a text means as JSON, if the schema takes that and no text. Templates write booleans as Python does. */
function fromText(text: string, types: unknown[]): unknown {
  if (types.includes('string')) return text;
  try {
    const value: unknown = JSON.parse(text.replace(/^(True|False)$/, (word) => word.toLowerCase()));
    const type = typeOf(value);
    return types.includes(type) || (type === 'number' && types.includes('integer')) ? value : text;
  } catch {
    return text;
  }
}

/**
 * Corrects, at any depth, what models get wrong about a schema: a list, an object, a number or a boolean that comes as
 * JSON text, and the null that strict calling sends for a key to leave out. A null that is required or allowed stays.
 */
export function coerceArguments(given: unknown, root: JsonSchema, schemas: unknown[] = [root]): unknown {
  const all = schemas.flatMap((schema) => alternatives(schema, root));
  const value = typeof given === 'string' ? fromText(given, typesOf(all)) : given;
  if (Array.isArray(value)) {
    const schemasAt = (index: number): unknown[] =>
      all.map(({ prefixItems, items }) => (prefixItems as unknown[] | undefined)?.[index] ?? items);
    return value.map((item: unknown, index) => coerceArguments(item, root, schemasAt(index)));
  }
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).flatMap(([key, item]) => {
    const owners = all.filter(({ properties }) => isRecord(properties) && Object.hasOwn(properties, key));
    const declared =
      owners.length > 0
        ? owners.map(({ properties }) => (properties as JsonSchema)[key])
        : all.map(({ additionalProperties }) => additionalProperties);
    if (item !== null) return [[key, coerceArguments(item, root, declared)]];
    const isNullable = typesOf(declared.flatMap((schema) => alternatives(schema, root))).includes('null');
    const isRequired = owners.every(({ required }) => Array.isArray(required) && required.includes(key));
    return isNullable || isRequired ? [[key, null]] : [];
  });
  return Object.fromEntries(kept);
}
