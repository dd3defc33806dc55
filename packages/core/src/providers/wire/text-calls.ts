import type { ToolSpec } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';
import { argumentText, parseJson } from './json.js';
import type { RawCall } from './wire.js';

/** Quoted code comes first, so that a tag inside it is passed over. */
const MARKUP =
  /```[^]*?(?:```|$)|`[^`\n]*`|<tool_call>([^]*?)(?:<\/tool_call>|$)|(<function=[^]*?(?:<\/function>|$))(?:\s*<\/tool_call>)?/g;
const CALL_KEYS = new Set(['name', 'arguments', 'parameters', 'id', 'type']);

type Written = Omit<RawCall, 'id'>;

function fromJson(value: unknown): Written | undefined {
  const call = isRecord(value) && isRecord(value.function) ? value.function : value;
  if (!isRecord(call) || typeof call.name !== 'string') return undefined;
  if (!Object.keys(call).every((key) => CALL_KEYS.has(key))) return undefined;
  const input = call.arguments ?? call.parameters;
  return input === undefined ? undefined : { name: call.name, arguments: argumentText(input) };
}

/** `<function=NAME>` holds JSON, or `<parameter=KEY>` elements whose types only the tool's schema can tell. */
function fromXml(markup: string, tools: readonly ToolSpec[]): Written | undefined {
  const [, name, body = ''] = /^<function=([\w-]+)>([^]*)<\/function>$/.exec(markup) ?? [];
  if (!name) return undefined;
  if (!body.includes('<parameter=')) return { name, arguments: body.trim() };
  const properties = tools.find((tool) => tool.name === name)?.parameters.properties;
  const elements = body.matchAll(/<parameter=([\w-]+)>\n?([^]*?)\n?(?:<\/parameter>|$)/g);
  const entries = [...elements].map(([, key = '', value = '']) => {
    const schema = isRecord(properties) && isRecord(properties[key]) ? properties[key] : {};
    const options: unknown[] = Array.isArray(schema.anyOf) ? schema.anyOf : [schema];
    const isText = options.some((option) => isRecord(option) && [option.type].flat().includes('string'));
    const parsed = isText ? undefined : parseJson(value.replace(/^(True|False)$/, (word) => word.toLowerCase()));
    return [key, parsed === undefined ? value : parsed] as const;
  });
  return { name, arguments: JSON.stringify(Object.fromEntries(entries)) };
}

function fromTag(body: string, tools: readonly ToolSpec[]): Written | undefined {
  if (body.startsWith('<function=')) return fromXml(body, tools);
  const value = parseJson(body);
  if (value !== undefined) return fromJson(isRecord(value) ? { arguments: value.parameters ?? {}, ...value } : value);
  // Broken JSON is still a call, so that the model hears what was wrong with it.
  const name = /^\{\s*"name"\s*:\s*"([\w-]+)"/.exec(body)?.[1];
  return name ? { name, arguments: body } : undefined;
}

/** Untagged JSON is a call only when the reply holds nothing else. */
function fromBare(text: string): (Written | undefined)[] {
  if (!/^[{[]/.test(text)) return [];
  const values = parseJson(text) ?? parseJson(`[${text.replace(/\}\s*\n\{/g, '},{')}]`);
  return [values].flat().map(fromJson);
}

/** Finds the calls that a small model wrote as text, and the text that is left. Only offered tools count. */
export function callsInText(text: string, tools: readonly ToolSpec[]): { text: string; calls: RawCall[] } {
  const offered = (call: Written | undefined): call is Written => tools.some(({ name }) => name === call?.name);
  const trimmed = text.trim().replace(/^(\[TOOL_CALLS\]|<\|python_tag\|>)\s*/, '');
  const inner = /^```\w*\s*([{[<][^]*)```$/.exec(trimmed)?.[1]?.trim() ?? trimmed;
  const bare = fromBare(inner);
  if (bare.length > 0 && bare.every(offered)) return { text: '', calls: bare.map((call) => ({ id: '', ...call })) };
  const calls: RawCall[] = [];
  const rest = (inner.startsWith('<') ? inner : text).replace(MARKUP, (match, tagged?: string, xml?: string) => {
    const call = fromTag((tagged ?? xml ?? '').trim(), tools);
    if (!offered(call)) return match;
    calls.push({ id: '', ...call });
    return '';
  });
  return { text: calls.length > 0 ? rest.trim() : text, calls };
}
