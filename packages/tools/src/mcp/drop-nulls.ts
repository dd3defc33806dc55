import { type JsonSchema, isRecord } from '@signoff/core';

const MAX_DEPTH = 16;

/** The schema itself, and every schema that it refers to or offers as a choice. */
function alternatives(schema: unknown, root: JsonSchema, depth = 0): JsonSchema[] {
  if (!isRecord(schema) || depth > MAX_DEPTH) return [];
  const steps = typeof schema.$ref === 'string' ? schema.$ref.split('/').slice(1) : undefined;
  const target = steps?.reduce<unknown>((at, step) => (isRecord(at) ? at[step] : undefined), root);
  const inner = [target, schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [schema, ...inner.flatMap((child) => alternatives(child, root, depth + 1))];
}

const lists = (list: unknown, item: unknown): boolean => [list].flat().includes(item);

/**
 * Strict calling makes a model send null for a key that it would leave out, and servers refuse that.
 * Drops those, at any depth. A null that the schema requires or allows is kept.
 */
export function dropNulls(value: unknown, root: JsonSchema, schemas: unknown[] = [root]): unknown {
  const all = schemas.flatMap((schema) => alternatives(schema, root));
  if (Array.isArray(value)) {
    const items = all.map((schema) => schema.items);
    return value.map((item: unknown) => dropNulls(item, root, items));
  }
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).flatMap(([key, item]) => {
    const owners = all.filter(({ properties }) => isRecord(properties) && Object.hasOwn(properties, key));
    const declared = owners.map(({ properties }) => (properties as JsonSchema)[key]);
    if (item !== null) return [[key, dropNulls(item, root, declared)]];
    const nullable = declared.flatMap((schema) => alternatives(schema, root)).some(({ type }) => lists(type, 'null'));
    return nullable || owners.every(({ required }) => lists(required, key)) ? [[key, null]] : [];
  });
  return Object.fromEntries(kept);
}
