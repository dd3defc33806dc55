import type { JsonSchema } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';

export interface Parameter {
  name: string;
  schema: JsonSchema;
  required: boolean;
  /** How the plain format writes its value: in a code block, as the rest of the line, or as JSON. */
  form: 'block' | 'line' | 'json';
}

/** A schema cannot say that a string holds code, so its name has to. */
const HOLDS_CODE = /(^|_)(content|text|code|body)$/;

function formOf(name: string, { type }: JsonSchema): Parameter['form'] {
  if (type !== 'string') return 'json';
  return HOLDS_CODE.test(name) ? 'block' : 'line';
}

/** The properties of an object's schema, the required ones first. */
export function parametersOf({ properties, required }: JsonSchema): Parameter[] {
  const parameters = Object.entries(isRecord(properties) ? properties : {}).map(([name, value]) => {
    const schema = isRecord(value) ? value : {};
    return { name, schema, required: Array.isArray(required) && required.includes(name), form: formOf(name, schema) };
  });
  return parameters.sort((one, other) => Number(other.required) - Number(one.required));
}
