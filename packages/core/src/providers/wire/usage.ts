import * as z from 'zod';
import { count, maybe } from './json.js';
import type { RawReply } from './wire.js';

const inputDetails = maybe(z.object({ cached_tokens: count, cache_write_tokens: count }));
const outputDetails = maybe(z.object({ reasoning_tokens: count }));

/** The spellings of both wires. */
const usageSchema = maybe(
  z.object({
    prompt_tokens: count,
    input_tokens: count,
    completion_tokens: count,
    output_tokens: count,
    total_tokens: count,
    prompt_cache_hit_tokens: count,
    prompt_tokens_details: inputDetails,
    input_tokens_details: inputDetails,
    completion_tokens_details: outputDetails,
    output_tokens_details: outputDetails,
    cost: count,
    is_byok: maybe(z.boolean()),
    cost_details: maybe(z.object({ upstream_inference_cost: count })),
  }),
);

/** With the user's own upstream key, OpenRouter's `cost` is only its fee. Otherwise the upstream cost is part of it. */
function costIn(usage: z.infer<typeof usageSchema>): number | undefined {
  if (!usage?.is_byok) return usage?.cost ?? undefined;
  const upstream = usage.cost_details?.upstream_inference_cost;
  return upstream == null ? undefined : upstream + (usage.cost ?? 0);
}

export function readUsage(data: unknown): Pick<RawReply, 'tokens' | 'costUsd'> {
  const usage = usageSchema.parse(data);
  const costUsd = costIn(usage);
  const inputTokens = usage?.prompt_tokens ?? usage?.input_tokens;
  // No request has zero tokens: such a server does not count.
  if (!usage || !inputTokens) return { costUsd };
  const input = usage.prompt_tokens_details ?? usage.input_tokens_details;
  const output = usage.completion_tokens_details ?? usage.output_tokens_details;
  const stated = usage.completion_tokens ?? usage.output_tokens ?? 0;
  // Gemini bills thoughts as output, but counts them only in the total.
  const unstated = Math.max(0, (usage.total_tokens ?? 0) - inputTokens - stated);
  const cachedTokens = Math.min(input?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0, inputTokens);
  const tokens = {
    inputTokens,
    outputTokens: stated + unstated,
    cachedTokens,
    reasoningTokens: output?.reasoning_tokens ?? unstated,
    cacheWriteTokens: Math.min(input?.cache_write_tokens ?? 0, inputTokens - cachedTokens),
  };
  return { tokens, costUsd };
}
