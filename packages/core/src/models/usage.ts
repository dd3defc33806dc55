export interface Usage {
  /** All input, cached tokens included. */
  inputTokens: number;
  /** All output, reasoning tokens included. */
  outputTokens: number;
  cachedTokens?: number;
  reasoningTokens?: number;
  /** Null when a price is unknown. */
  costUsd: number | null;
}

export const NO_USAGE: Required<Usage> = Object.freeze({
  inputTokens: 0,
  outputTokens: 0,
  cachedTokens: 0,
  reasoningTokens: 0,
  costUsd: 0,
});

export function addUsage(a: Usage, b: Usage): Required<Usage> {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cachedTokens: (a.cachedTokens ?? 0) + (b.cachedTokens ?? 0),
    reasoningTokens: (a.reasoningTokens ?? 0) + (b.reasoningTokens ?? 0),
    costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
  };
}
