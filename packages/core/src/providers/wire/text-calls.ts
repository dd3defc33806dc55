import type { ToolSpec } from '../../models/model.js';
import { coerceArguments } from '../../tools/coerce-arguments.js';
import { isRecord } from '../../tools/strict-schema.js';
import { argumentText, parseJson } from './json.js';
import type { RawCall } from './wire.js';

const QUOTED = /```[^]*?(?:```|$)|`[^`\n]*`/;
/** DeepSeek's DSML and MiniMax write Claude's old tags, with a prefix. */
const PREFIX = /(?:[｜|]+DSML[｜|]+\s?|\w+:)?/.source;
const FORMS = [
  /<tool_call>([^]*?)(?:<\/tool_call>|$)/.source,
  /(<function=[^]*?(?:<\/function>|$))(?:\s*<\/tool_call>)?/.source,
  `(<${PREFIX}invoke name=[^]*?</${PREFIX}invoke>)`,
];
/** Quoted code comes first, so that a tag inside it is passed over. */
const MARKUP = new RegExp([QUOTED.source, ...FORMS].join('|'), 'g');
const INVOKE_WRAPPER = new RegExp(`</?${PREFIX}(?:function_calls|tool_calls?|calls)>`, 'g');
/** A piece of any template's markup for a call. */
const TRACE =
  /[｜|]DSML[｜|]|<\/?(\w+:)?(tool_calls?|tool_use|function_calls|arg_key|arg_value)>|<\|python_tag\|>|<function=|<invoke name=|<[｜|]tool.calls?.|\[TOOL_CALLS\]|\bto=functions\./;
const CALL_KEYS = new Set(['name', 'arguments', 'parameters', 'id', 'type']);

type Written = Omit<RawCall, 'id'>;

/** The tool that is meant by a name such as `functions.read_file:0` or `read_file<|channel|>commentary`, if only one. */
export function offeredName(written: string, tools: readonly ToolSpec[]): string | undefined {
  if (tools.some(({ name }) => name === written)) return written;
  const words = written.split(/<[^<>]*>|[^\w-]/).map((word) => word.replace(/^(functions?|tools?)_/, ''));
  const meant = tools.filter(({ name }) => words.includes(name));
  return meant.length === 1 ? meant[0]?.name : undefined;
}

function fromJson(value: unknown): Written | undefined {
  const call = isRecord(value) && isRecord(value.function) ? value.function : value;
  if (!isRecord(call) || typeof call.name !== 'string') return undefined;
  if (!Object.keys(call).every((key) => CALL_KEYS.has(key))) return undefined;
  const input = call.arguments ?? call.parameters;
  return input === undefined ? undefined : { name: call.name, arguments: argumentText(input) };
}

/** A form in which each argument is an element. The patterns give the name and the body, and a key and a value. */
interface XmlForm {
  call: RegExp;
  argument: RegExp;
}

const XML_FORMS: XmlForm[] = [
  // Qwen
  {
    call: /^<function=([^>\s]+)>([^]*)<\/function>$/,
    argument: /<parameter=([\w-]+)>\n?([^]*?)\n?(?:<\/parameter>|$)/g,
  },
  {
    call: new RegExp(`^<${PREFIX}invoke name="([^"]+)">([^]*)</${PREFIX}invoke>$`),
    argument: new RegExp(`<${PREFIX}parameter name="([^"]+)"[^>]*>([^]*?)</${PREFIX}parameter>`, 'g'),
  },
  // GLM
  {
    call: /^([\w.-]+)\s*(<arg_key>[^]*<\/arg_value>|)$/,
    argument: /<arg_key>(.+?)<\/arg_key>\s*<arg_value>([^]*?)<\/arg_value>/g,
  },
];

/** Values are text, whose types only the tool's schema can tell. A body with no elements is the arguments' JSON. */
function fromXml(markup: string, tools: readonly ToolSpec[]): Written | undefined {
  for (const { call, argument } of XML_FORMS) {
    const [, name, body = ''] = call.exec(markup) ?? [];
    if (!name) continue;
    const entries = [...body.matchAll(argument)].map(([, key = '', value = '']) => [key, value] as const);
    if (entries.length === 0) return { name, arguments: body.trim() };
    const schema = tools.find((tool) => tool.name === offeredName(name, tools))?.parameters ?? {};
    return { name, arguments: JSON.stringify(coerceArguments(Object.fromEntries(entries), schema)) };
  }
  return undefined;
}

function fromTag(body: string, tools: readonly ToolSpec[]): Written | undefined {
  if (!body.startsWith('{')) return fromXml(body, tools);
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
  const offered = (call: Written | undefined): call is Written => Boolean(call && offeredName(call.name, tools));
  const trimmed = text.trim().replace(/^(\[TOOL_CALLS\]|<\|python_tag\|>)\s*/, '');
  const inner = /^```\w*\s*([{[<][^]*)```$/.exec(trimmed)?.[1]?.trim() ?? trimmed;
  const bare = fromBare(inner);
  if (bare.length > 0 && bare.every(offered)) return { text: '', calls: bare.map((call) => ({ id: '', ...call })) };
  const calls: RawCall[] = [];
  const rest = (inner.startsWith('<') ? inner : text).replace(
    MARKUP,
    (match, tagged?: string, xml?: string, invoke?: string) => {
      const call = fromTag((tagged ?? xml ?? invoke ?? '').trim(), tools);
      if (!offered(call)) return match;
      calls.push({ id: '', ...call });
      return '';
    },
  );
  return { text: calls.length > 0 ? rest.replace(INVOKE_WRAPPER, '').trim() : text, calls };
}

/** Whether a text holds, outside quoted code, what is left of a call that no parser could read. */
export function hasCallMarkup(text: string): boolean {
  return text.split(QUOTED).some((part) => TRACE.test(part));
}
