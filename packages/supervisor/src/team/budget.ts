import type { Usage } from '@signoff/core';

export interface Budget {
  /** Input and output together. */
  tokens?: number;
  usd?: number;
}

/** Why no more may be spent, if that is so. `name` opens the sentence. */
export function whyOverBudget({ tokens, usd }: Budget, spent: Usage, name = 'the budget'): string | undefined {
  const used = spent.inputTokens + spent.outputTokens;
  if (tokens !== undefined && used >= tokens) return `${name} of ${tokens} tokens is spent (${used} used)`;
  if (usd === undefined) return undefined;
  if (spent.costUsd === null) return `${name} of $${usd} cannot be kept, as a reply had no known price`;
  if (spent.costUsd >= usd) return `${name} of $${usd} is spent ($${spent.costUsd.toFixed(4)} used)`;
  return undefined;
}
