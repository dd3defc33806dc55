// The plain format in GBNF, llama.cpp's notation for grammars.
import type { JsonSchema, ToolSpec } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';
import type { AllowedReplies } from './call-format.js';
import { type Parameter, parametersOf } from './parameters.js';

export const NO_TOOL = 'none';

// Reasoning is bounded because a small model can repeat itself for ever. \x60 is a backtick.
const SHARED_RULES = String.raw`
reasoning ::= "Reasoning: " [^\n]{1,600}
line ::= [^\n]+
block ::= "\n\x60\x60\x60" [a-z]* "\n" (code-line? "\n")* "\x60\x60\x60"
code-line ::= "\x60"{0,2} [^\x60\n] [^\n]*
string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\/nt])* "\""
number ::= "-"? ("0" | [1-9] [0-9]{0,15}) ("." [0-9]{1,15})?
fraction ::= "0" ("." [0-9]{1,15})? | "1" ".0"?
boolean ::= "true" | "false"
value ::= string | number | boolean | "null" | array | object
array ::= "[" (value (", " value)*)? "]"
object ::= "{" (string ": " value (", " string ": " value)*)? "}"`;

const literal = (text: string): string => JSON.stringify(text);
const oneOf = (options: string[]): string => `(${options.join(' | ')})`;

function jsonValue(schema: JsonSchema): string {
  if (Array.isArray(schema.enum)) return oneOf(schema.enum.map((option) => literal(JSON.stringify(option))));
  switch (schema.type) {
    case 'string':
    case 'boolean':
      return schema.type;
    case 'number':
      // A small model gives a score out of 100, whatever the schema says.
      return schema.minimum === 0 && schema.maximum === 1 ? 'fraction' : 'number';
    case 'integer':
      return 'number';
    case 'array': {
      const item = jsonValue(isRecord(schema.items) ? schema.items : {});
      return `"[" (${item} (", " ${item})*)? "]"`;
    }
    case 'object':
      return jsonObject(parametersOf(schema));
    default:
      return 'value';
  }
}

function jsonObject(parameters: Parameter[]): string {
  if (!parameters[0]?.required) return 'object';
  const fields = parameters.map(({ name, schema, required }, index) => {
    const key = `${index > 0 ? ', ' : ''}${JSON.stringify(name)}: `;
    return `(${literal(key)} ${jsonValue(schema)})${required ? '' : '?'}`;
  });
  return `"{" ${fields.join(' ')} "}"`;
}

function argumentValue({ form, schema }: Parameter): string {
  if (form === 'block') return 'block';
  if (form === 'json') return `" " ${jsonValue(schema)}`;
  return `" " ${Array.isArray(schema.enum) ? oneOf(schema.enum.map(literal)) : 'line'}`;
}

function call({ name, parameters }: ToolSpec): string {
  const values = parametersOf(parameters).map(
    (parameter) => `(${literal(`\n${parameter.name}:`)} ${argumentValue(parameter)})${parameter.required ? '' : '?'}`,
  );
  return [literal(name), ...values].join(' ');
}

export function plainGrammar({ tools, mayEnd }: AllowedReplies): string {
  const calls = tools.map(call);
  if (mayEnd) calls.push(literal(NO_TOOL));
  return `root ::= reasoning ${literal('\n\nTool: ')} ${oneOf(calls)}${SHARED_RULES}\n`;
}
