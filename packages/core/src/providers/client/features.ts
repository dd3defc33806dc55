import type { ModelRequest } from '../../models/model.js';
import type { Endpoint } from '../registry/endpoint.js';
import type { RequestError } from '../wire/request-error.js';
import type { Features } from '../wire/wire.js';

const REASONING_MODEL = /^(openai\/)?(o\d|gpt-[5-9])/;

export function initialFeatures({ row, model }: Endpoint): Features {
  const { wire = 'chat', tools = 'native', strict = true, forceTool = 'named', reasoning = 'echo' } = row;
  const temperature = row.temperature ?? !REASONING_MODEL.test(model);
  return { wire, tools, strict, forceTool, reasoning, temperature, stream: true, streamUsage: true };
}

interface Downgrade {
  /** What servers say when they refuse the feature. */
  says: RegExp;
  /** The change to make, if this request used the feature. */
  change(features: Features, request: ModelRequest): Partial<Features> | false;
  /** Tried even when the refusal does not say what was wrong. */
  blind?: true;
}

/** Each change goes one way only, so the search for what a server accepts always ends. */
const DOWNGRADES: Downgrade[] = [
  {
    says: /v1\/responses|responses api/i,
    change: ({ wire, chatOnly }) => wire === 'chat' && !chatOnly && { wire: 'responses' },
  },
  {
    says: /reasoning_effort/i,
    change: ({ wire, reasoningOff }) => wire === 'chat' && !reasoningOff && { reasoningOff: true },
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
    says: /reasoning(_content|_details|['"`])|encrypted.content|extra_content/i,
    change: ({ reasoning }) => reasoning !== 'never' && { reasoning: 'never' },
  },
  { says: /\bstream(ing)?\b/i, change: ({ stream }) => stream && { stream: false } },
];

/** What to try after a refusal: without the feature that it names, or else without all optional ones. */
export function downgrade(features: Features, error: RequestError, request: ModelRequest): Features | undefined {
  if (error.kind === 'not_found' && features.wire !== 'chat') return { ...features, wire: 'chat', chatOnly: true };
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
