// Each provider as its documents describe it: what it refuses, and how it shapes a scripted reply.
import { messagesFaults, messagesReply } from './claude.js';
import { DONE, delta, failure, fragment, stream, usage } from './server.js';

const NAME = /^[\w-]{1,64}$/;
const isObjectText = (text) => {
  try {
    return JSON.parse(text).constructor === Object;
  } catch {
    return false;
  }
};

function isStrict(schema) {
  const keys = Object.keys(schema.properties ?? {});
  const closed = schema.additionalProperties === false && keys.every((key) => schema.required.includes(key));
  const children = [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items ?? []].flat();
  return (schema.type !== 'object' || closed) && !schema.oneOf && children.every(isStrict);
}

function* callFaults(call, waiting) {
  if (!/^[\w-]{1,40}$/.test(call.id) || waiting.seen.has(call.id)) yield `bad or repeated call id ${call.id}`;
  if (!NAME.test(call.name)) yield 'bad name in a replayed call';
  if (!isObjectText(call.arguments)) yield 'replayed arguments are not a JSON object';
  waiting.seen.add(call.id);
  waiting.open.add(call.id);
}

function* chatFaults({ messages, tools = [], tool_choice }) {
  const waiting = { seen: new Set(), open: new Set() };
  if (tool_choice && tools.length === 0) yield 'tool_choice without tools';
  if (tools.some(({ function: tool }) => tool.strict && !isStrict(tool.parameters))) yield 'schema is not strict';
  for (const [index, { role, content, tool_calls = [], tool_call_id }] of messages.entries()) {
    if (role === 'system' && index > 0) yield 'system message is not first';
    if (role === 'user' && messages[index - 1]?.role === 'user') yield 'roles must alternate';
    if (role === 'tool' ? !waiting.open.delete(tool_call_id) : waiting.open.size > 0) yield 'calls and results differ';
    if (!content && tool_calls.length === 0) yield 'empty message';
    for (const call of tool_calls) yield* callFaults({ id: call.id, ...call.function }, waiting);
  }
  if (waiting.open.size > 0 || messages.at(-1).role === 'assistant') yield 'the conversation ends with the assistant';
}

function* responsesFaults({ input, tools, temperature, store, include }) {
  const waiting = { seen: new Set(), open: new Set() };
  if (temperature !== undefined) yield "Unsupported parameter: 'temperature'";
  if (store !== false || !include.includes('reasoning.encrypted_content')) yield 'reasoning would be lost';
  if (tools.some((tool) => tool.strict !== false && !isStrict(tool.parameters))) yield 'schema is not strict';
  for (const [index, item] of input.entries()) {
    if (item.type === 'reasoning' && item.encrypted_content !== 'sealed') yield 'item is not stored';
    if (item.type === 'function_call_output' && !waiting.open.delete(item.call_id)) yield 'output answers no call';
    if (item.type !== 'function_call') continue;
    if (!/^(reasoning|function_call)$/.test(input[index - 1].type)) yield 'call lacks its reasoning item';
    yield* callFaults({ ...item, id: item.call_id }, waiting);
  }
  if (waiting.open.size > 0) yield 'call has no output';
}

let serial = 0;
const nextId = () => `call_${++serial}`;
const replies = ({ messages }) => messages.filter(({ tool_calls }) => tool_calls);
const isStrictRequest = ({ tools }) => tools.some((tool) => (tool.function ?? tool).strict);

/** A chat stream. `parts` turns one call into its fragments. */
function chat({ thought = {}, parts, finish = 'tool_calls', opening = [], counts = {} }) {
  parts ??= (name, args, index) => [
    fragment(index, nextId(), name, args.slice(0, 3)),
    fragment(index, undefined, undefined, args.slice(3)),
  ];
  return ({ text, calls = [] }) =>
    stream(
      ...opening,
      delta({ role: 'assistant', ...thought }),
      ...(text ? [delta({ content: text })] : []),
      ...calls.flatMap(([name, args], index) => parts(name, args, index)).map((part) => delta({ tool_calls: [part] })),
      delta({}, text ? 'stop' : finish),
      usage(counts),
      DONE,
    );
}

export function responses({ text, calls = [], status = 'completed' }) {
  const reasoning = { type: 'reasoning', id: `rs_${++serial}`, summary: [] };
  const items = [
    ...(text ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }] : []),
    ...calls.map(([name, args]) => ({ type: 'function_call', id: 'fc_1', call_id: nextId(), name, arguments: args })),
  ];
  const counts = { input_tokens: 1000, output_tokens: 100, output_tokens_details: { reasoning_tokens: 60 } };
  return stream(
    { type: 'response.created', response: { status: 'in_progress', output: [], error: null } },
    { type: 'response.output_item.done', item: { ...reasoning, encrypted_content: 'sealed' } },
    ...(text ? [{ type: 'response.output_text.delta', delta: text }] : []),
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: `response.${status}`, response: { status, output: [reasoning, ...items], usage: counts } },
  );
}

const GEMINI_FIELDS = ['model', 'messages', 'tools', 'tool_choice', 'temperature', 'stream', 'stream_options'];
const MISTRAL_FIELDS = ['model', 'tools', 'tool_choice', 'temperature', 'stream', 'prompt_cache_key'];
const detail = (text, signature?) => ({ type: 'reasoning.text', index: 0, text, signature });

/** `rules` maps a refusal to whether the request earns it. */
export const SERVICES = {
  openai: {
    variables: ['OPENAI_BASE_URL', 'OPENAI_API_KEY'],
    base: '/v1',
    path: '/v1/responses',
    reply: responses,
    rules: (body) => ({
      'strict schemas were expected': !isStrictRequest(body),
      'no cache key': !body.prompt_cache_key,
    }),
  },
  azure: {
    variables: ['AZURE_OPENAI_ENDPOINT', 'AZURE_OPENAI_API_KEY'],
    base: '/',
    path: '/openai/v1/responses',
    reply: responses,
    rules: (body) => ({
      'no cache key': !body.prompt_cache_key,
      'strict needs parallel calls off': isStrictRequest(body) && body.parallel_tool_calls !== false,
    }),
  },
  anthropic: {
    variables: ['ANTHROPIC_BASE_URL', 'ANTHROPIC_API_KEY'],
    path: '/v1/messages',
    keyHeader: 'x-api-key',
    reply: messagesReply,
    rules: (body, headers) => ({
      'anthropic-version is required': !headers['anthropic-version'],
      'the conversation is not cached': !body.cache_control,
    }),
  },
  bedrock: {
    variables: ['BEDROCK_BASE_URL', 'AWS_BEARER_TOKEN_BEDROCK'],
    path: '/anthropic/v1/messages',
    keyHeader: 'x-api-key',
    reply: messagesReply,
    rules: (body, headers) => ({
      'the key may come in one header only': headers.authorization,
      'unknown anthropic-version': headers['anthropic-version'] !== '2023-06-01',
      'cache_control belongs on a block': body.cache_control || !body.messages.at(-1).content.at(-1).cache_control,
    }),
  },
  xai: {
    variables: ['XAI_BASE_URL', 'XAI_API_KEY'],
    base: '/v1',
    reply: chat({
      thought: { reasoning_content: 'Hmm.' },
      parts: (name, args, index) => [fragment(index, nextId(), name, args)],
    }),
    rules: (body) => ({ 'reasoning models take no penalty or stop': body.presence_penalty ?? body.stop }),
  },
  mistral: {
    variables: ['MISTRAL_BASE_URL', 'MISTRAL_API_KEY'],
    base: '/v1',
    reply: chat({ thought: { content: [{ type: 'thinking', thinking: [{ type: 'text', text: 'Hmm.' }] }] } }),
    rules: ({ messages, ...body }) => ({
      'extra inputs are not permitted': Object.keys(body).some((field) => !MISTRAL_FIELDS.includes(field)),
      'a call id must be nine letters or digits': messages.some(
        ({ tool_call_id: id }) => id && !/^[a-z\d]{9}$/i.test(id),
      ),
      "unexpected role 'user' after role 'tool'": messages.some(
        ({ role }, index) => role === 'user' && messages[index - 1]?.role === 'tool',
      ),
    }),
  },
  groq: {
    variables: ['GROQ_BASE_URL', 'GROQ_API_KEY'],
    base: '/openai/v1',
    path: '/openai/v1/chat/completions',
    reply: chat({
      thought: { reasoning: 'Hmm.' },
      parts: (name, args, index) => [fragment(index, nextId(), name, args)],
    }),
    rules: (body) => ({
      'unsupported property': body.messages.some((message) => 'name' in message || 'reasoning_content' in message),
      'prompt_cache_key is unsupported': body.prompt_cache_key,
    }),
  },
  gemini: {
    variables: ['GEMINI_BASE_URL', 'GEMINI_API_KEY'],
    base: '/v1beta/openai/',
    path: '/v1beta/openai/chat/completions',
    reply: chat({
      finish: 'stop',
      parts: (name, args, index) => [
        {
          ...fragment(undefined, '', name, args),
          ...(index === 0 && { extra_content: { google: { thought_signature: 'signed' } } }),
        },
      ],
    }),
    rules: (body) => ({
      'unknown field': Object.keys(body).some((field) => !GEMINI_FIELDS.includes(field)),
      'missing thought_signature': replies(body).some(
        ({ tool_calls: [call] }) => call.extra_content?.google.thought_signature !== 'signed',
      ),
    }),
  },
  deepseek: {
    variables: ['DEEPSEEK_BASE_URL', 'DEEPSEEK_API_KEY'],
    path: '/chat/completions',
    reply: chat({
      opening: [': keep-alive\n\n', '\n'],
      thought: { reasoning_content: 'Hmm.' },
      counts: { prompt_cache_hit_tokens: 500 },
    }),
    rules: (body) => ({
      'strict needs /beta': isStrictRequest(body),
      'tool_choice while thinking': body.tool_choice,
      'reasoning_content must be passed back': replies(body).some((reply) => reply.reasoning_content !== 'Hmm.'),
    }),
  },
  qwen: {
    variables: ['DASHSCOPE_BASE_URL', 'DASHSCOPE_API_KEY'],
    base: '/compatible-mode/v1',
    path: '/compatible-mode/v1/chat/completions',
    reply: chat({
      thought: { reasoning_content: 'Hmm.' },
      parts: (name, args, index) => [fragment(index, `call_${index}`, name, ''), fragment(index, '', '', args)],
    }),
    rules: (body) => ({
      'tool_choice while thinking': body.tool_choice,
      'reasoning_content was dropped': replies(body).some((reply) => reply.reasoning_content !== 'Hmm.'),
    }),
  },
  openrouter: {
    variables: ['OPENROUTER_BASE_URL', 'OPENROUTER_API_KEY'],
    base: '/api/v1',
    path: '/api/v1/chat/completions',
    reply: chat({
      opening: [': OPENROUTER PROCESSING\n\n', delta({ reasoning_details: [detail('Hm')] })],
      thought: { reasoning_details: [detail('m.', 'signed')] },
      counts: { cost: 0.01 },
    }),
    rules: (body) => ({
      'reasoning_details were changed': replies(body).some(
        (reply) => JSON.stringify(reply.reasoning_details) !== JSON.stringify([detail('Hmm.', 'signed')]),
      ),
    }),
  },
  ollama: {
    variables: ['OLLAMA_HOST'],
    reply: chat({ thought: { reasoning: 'Hmm.' }, parts: (name, args) => [fragment(0, nextId(), name, args)] }),
    rules: (body) => ({ 'reasoning was dropped': replies(body).some((reply) => reply.reasoning !== 'Hmm.') }),
  },
  llamacpp: {
    variables: ['LLAMACPP_BASE_URL'],
    reply: chat({
      parts: (name, args, index) => [fragment(index, nextId(), name, isObjectText(args) ? JSON.parse(args) : args)],
    }),
    rules: (body) => ({ 'tool_choice must be a string': typeof body.tool_choice === 'object' }),
  },
  vllm: {
    variables: ['VLLM_BASE_URL'],
    reply: chat({ thought: { reasoning: 'Hmm.' } }),
    rules: (body) => ({ 'strict schemas were expected': !isStrictRequest(body) }),
  },
};

/** A step that refuses what the service would, noting why in `faults`, and otherwise gives the script's next reply. */
export const enforcing = (service, script, faults) => (response, request) => {
  const { url, body, headers } = request;
  const key = service.keyHeader ? headers[service.keyHeader] : headers.authorization?.replace('Bearer ', '');
  const rules = {
    [`no route ${url}`]: url !== (service.path ?? '/v1/chat/completions'),
    'wrong key': key !== (service.variables[1] && `key-of-${service.variables[1]}`),
    ...service.rules(body, headers),
  };
  const found = Object.keys(rules).filter((refusal) => rules[refusal]);
  const wireFaults = { messages: messagesFaults, responses: responsesFaults, completions: chatFaults };
  found.push(...wireFaults[url.split('/').at(-1)](body));
  faults.push(...found);
  return (found.length > 0 ? failure(400, found[0]) : service.reply(script(body)))(response, request);
};
