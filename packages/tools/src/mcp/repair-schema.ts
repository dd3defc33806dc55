// A provider refuses a whole request for one schema that it dislikes. The server still checks calls against its own.
import { isDeepStrictEqual } from 'node:util';
import { type JsonSchema, isRecord, resolveReference } from '@signoff/core';

const MAX_DEPTH = 32;
const HOLD_ONE = ['items', 'additionalProperties'];
const HOLD_LIST = ['anyOf', 'oneOf', 'allOf', 'prefixItems'];
const HOLD_NAMED = ['properties', 'patternProperties', '$defs', 'definitions'];
const REFUSED_AT_ROOT = ['$schema', '$ref', 'anyOf', 'oneOf', 'allOf', 'not', 'enum', 'const', 'if', 'then', 'else'];

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const propertiesOf = ({ properties }: JsonSchema): JsonSchema => (isRecord(properties) ? properties : {});

function repair(given: unknown, root: JsonSchema, depth = 0): JsonSchema {
  if (!isRecord(given) || depth > MAX_DEPTH) return {};
  const inner = (child: unknown): JsonSchema => repair(child, root, depth + 1);
  const schema = { ...given };
  // The old way to write a tuple.
  if (Array.isArray(schema.items)) schema.items = schema.items.length > 0 ? { anyOf: schema.items } : {};
  if ([schema.type].flat().includes('array') && !isRecord(schema.items)) schema.items = {};
  if (!Array.isArray(schema.required)) delete schema.required;
  if (!resolveReference(schema.$ref, root)) delete schema.$ref;
  for (const [keyword, value] of Object.entries(schema)) {
    if (HOLD_ONE.includes(keyword) && isRecord(value)) schema[keyword] = inner(value);
    if (HOLD_LIST.includes(keyword)) schema[keyword] = listIn(value).map(inner);
    if (HOLD_NAMED.includes(keyword)) {
      const children = Object.entries(isRecord(value) ? value : {});
      schema[keyword] = Object.fromEntries(children.map(([name, child]) => [name, inner(child)]));
    }
  }
  return schema;
}

interface Shape {
  /** Each property, with every schema that it has somewhere. */
  properties: [name: string, schema: unknown][];
  /** The properties that are required whichever choice is made. */
  required: unknown[];
  choices: Shape[];
}

function shapeOf(schema: unknown, root: JsonSchema, seen: unknown[] = []): Shape {
  if (!isRecord(schema) || seen.includes(schema)) return { properties: [], required: [], choices: [] };
  const inner = (child: unknown): Shape => shapeOf(child, root, [...seen, schema]);
  const parts = [resolveReference(schema.$ref, root), ...listIn(schema.allOf)].map(inner);
  const choices = [...listIn(schema.oneOf), ...listIn(schema.anyOf)].map(inner);
  const inEveryChoice = choices[0]?.required.filter((name) => choices.every(({ required }) => required.includes(name)));
  return {
    properties: [
      ...Object.entries(propertiesOf(schema)),
      ...[...parts, ...choices].flatMap((shape) => shape.properties),
    ],
    required: [...listIn(schema.required), ...parts.flatMap((part) => part.required), ...(inEveryChoice ?? [])],
    choices,
  };
}

/** One object with the properties of all the root's choices and parts. What the choices require is said in words. */
function flatten(root: JsonSchema): JsonSchema {
  const shape = shapeOf(root, root);
  const options = new Map<string, unknown[]>();
  for (const [name, schema] of shape.properties) {
    const known = options.get(name) ?? [];
    if (!known.some((other) => isDeepStrictEqual(other, schema))) options.set(name, [...known, schema]);
  }
  const properties = [...options].map(([name, anyOf]) => [name, anyOf.length > 1 ? { anyOf } : anyOf[0]]);
  const required = [...options.keys()].filter((name) => shape.required.includes(name));
  const sets = shape.choices.map((choice) => choice.required.join(' and ')).filter(Boolean);
  const description = [root.description, sets.length > 1 && `Give one of: ${sets.join('; ')}.`]
    .filter(Boolean)
    .join(' ');
  return {
    ...Object.fromEntries(Object.entries(root).filter(([keyword]) => !REFUSED_AT_ROOT.includes(keyword))),
    type: 'object',
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    ...((root.required || required.length > 0) && { required }),
    ...(description && { description }),
  };
}

/** A tool's input schema in a form that every provider takes. */
export function repairSchema(schema: JsonSchema): JsonSchema {
  return flatten(repair(schema, schema));
}
