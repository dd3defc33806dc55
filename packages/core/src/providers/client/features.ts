import type { Message, ModelRequest } from '../../models/model.js';
import type { Endpoint } from '../registry/endpoint.js';
import type { ModelOptions } from '../registry/options.js';
import { DEFAULT_MAX_OUTPUT_TOKENS } from '../wire/messages.js';
import type { RequestError } from '../wire/request-error.js';
import type { Features } from '../wire/wire.js';

const OPENAI_REASONING_MODEL = /^(openai\/)?(o\d|gpt-[5-9])/;
const RECENT_CLAUDE = /claude-[a-z]+-[5-9]/;
/** The lowest limit on output that any Claude has. */
const MIN_OUTPUT_LIMIT = 4096;

export function initialFeatures(
  { row, model, hasWirePath }: Endpoint,
  { effort, maxOutputTokens }: ModelOptions,
): Features {
  const { wire = 'chat', tools = 'native', strict = true, forceTool = 'named', reasoning = 'echo' } = row;
  return {
    wire,
    fixedWire: hasWirePath,
    tools,
    strict,
    forceTool,
    reasoning,
    effort,
    maxOutputTokens,
    maxTokensField: OPENAI_REASONING_MODEL.test(model) ? 'max_completion_tokens' : 'max_tokens',
    temperature: row.temperature ?? !(OPENAI_REASONING_MODEL.test(model) || RECENT_CLAUDE.test(model)),
    cache: row.cache?.(model) ?? (wire === 'messages' ? 'request' : 'none'),
    mistralTemplate: row.mistralTemplate ?? false,
    images: true,
    stream: true,
    streamUsage: row.streamUsage ?? true,
    streamArguments: true,
  };
}

interface Downgrade {
  /** What servers say when they refuse the feature. */
  says: RegExp;
  /** The change to make, if this request used the feature. */
  change(features: Features, request: ModelRequest): Partial<Features> | false;
  /** Tried even when the refusal does not say what was wrong. */
  blind?: true;
}

function hasImages(message: Message): boolean {
  return message.role !== 'assistant' && Boolean(message.images?.length);
}

/** Each change goes one way only, so the search for what a server accepts always ends. */
const DOWNGRADES: Downgrade[] = [
  {
    says: /v1\/responses|responses api/i,
    change: ({ wire, chatOnly }) => wire === 'chat' && !chatOnly && { wire: 'responses' },
  },
  {
    says: /signature/i,
    change: ({ wire, reasoning }) => wire === 'messages' && reasoning !== 'never' && { reasoning: 'never' },
  },
  {
    says: /effort|adaptive|output_config|enable_thinking|(not support|unsupported).{0,20}(thinking|reasoning\b)/i,
    change: ({ effort }) => effort !== undefined && { effort: undefined },
  },
  {
    says: /reasoning_effort/i,
    change: ({ wire, reasoningOff }) => wire === 'chat' && !reasoningOff && { reasoningOff: true },
  },
  {
    says: /image|vision|multi.?modal|content.{0,30}must be a string/i,
    change: ({ images }, { messages }) => images && messages.some(hasImages) && { images: false },
  },
  {
    says: /cache_control/i,
    change: ({ wire, cache }) => wire === 'messages' && cache === 'request' && { cache: 'last_block' },
  },
  {
    says: /cache_control|prompt_cache_key/i,
    change: ({ cache }) => cache !== 'none' && { cache: 'none' },
    blind: true,
  },
  {
    says: /eager_input_streaming/i,
    change: ({ wire, streamArguments }) => wire === 'messages' && streamArguments && { streamArguments: false },
    blind: true,
  },
  {
    says: /max_tokens/i,
    change: ({ wire, maxOutputTokens: limit = DEFAULT_MAX_OUTPUT_TOKENS }) =>
      wire === 'messages' && limit > MIN_OUTPUT_LIMIT && { maxOutputTokens: Math.floor(limit / 2) },
  },
  {
    says: /max_completion_tokens/i,
    change: ({ maxTokensField }) => maxTokensField === 'max_tokens' && { maxTokensField: 'max_completion_tokens' },
  },
  {
    says: /tool.?call.?id.*length of 9|role 'user' after role 'tool'/i,
    change: ({ mistralTemplate }) => !mistralTemplate && { mistralTemplate: true },
  },
  {
    says: /grammar|response_format|json.?schema|structured output/i,
    change: ({ tools }) => tools === 'constrained' && { tools: 'text' },
    blind: true,
  },
  {
    says: /tool.?choice|response_format|forced? (tool|function)|forces tool/i,
    change: ({ forceTool }, request) => forceTool !== 'none' && Boolean(request.forceTool) && { forceTool: 'none' },
    blind: true,
  },
  {
    says: /strict|schema|additional_?properties|any_?of|parallel_tool_calls|structured output/i,
    change: ({ strict }, { tools }) => strict && tools.some((tool) => tool.strictParameters) && { strict: false },
    blind: true,
  },
  {
    says: /temperature/i,
    change: ({ temperature }, request) => temperature && request.temperature !== undefined && { temperature: false },
    blind: true,
  },
  {
    says: /stream_?options|include_?usage/i,
    change: ({ wire, stream, streamUsage }) => wire === 'chat' && stream && streamUsage && { streamUsage: false },
    blind: true,
  },
  {
    says: /reasoning_content.*(passed back|missing|required)|missing.*reasoning_content/i,
    change: ({ reasoning }) => reasoning === 'echo' && { reasoning: 'always' },
  },
  {
    says: /reasoning(_content|_details|['"`])|encrypted.content|extra_content|`signature`/i,
    change: ({ reasoning }) => reasoning !== 'never' && { reasoning: 'never' },
  },
  { says: /\bstream(ing)?\b/i, change: ({ stream }) => stream && { stream: false } },
];

/** What to try after a refusal: without the feature that it names, or else without all optional ones. */
export function downgrade(features: Features, error: RequestError, request: ModelRequest): Features | undefined {
  if (error.kind === 'not_found' && features.wire !== 'chat' && !features.fixedWire) {
    return { ...features, wire: 'chat', chatOnly: true, cache: features.cache === 'key' ? 'key' : 'none' };
  }
  // Some servers refuse a parameter with a 500, but so does a broken one whose message only mentions it.
  const refusedBy500 = error.status === 500 && /unsupported|not support|invalid (param|tool)/i.test(error.message);
  if (error.kind !== 'refused' && error.kind !== 'not_found' && !refusedBy500) return undefined;

  const possible = DOWNGRADES.filter((option) => option.change(features, request));
  const named = possible.find(({ says }) => says.test(error.detail));
  const guesses = error.kind === 'refused' ? possible.filter(({ blind }) => blind) : [];
  const chosen = named ? [named] : guesses;
  if (chosen.length === 0) return undefined;
  return chosen.reduce((result, option) => ({ ...result, ...option.change(features, request) }), features);
}

/** What the user should know of the features that a server has refused. Each text follows the model's id. */
export function downgradeWarnings(before: Features, after: Features): string[] {
  const warnings: string[] = [];
  if (before.wire === 'messages' && after.wire !== 'messages') {
    warnings.push('is reached over Chat Completions, as its server has no Messages API. Prompts may not be cached.');
  }
  if (before.effort && !after.effort) warnings.push(`refuses the effort "${before.effort}", so it uses its default.`);
  if (before.images && !after.images) warnings.push('refuses images, so they are left out.');
  return warnings;
}
