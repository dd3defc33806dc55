import type { Usage } from '@signoff/core';
import { type RunUsage, SUPERVISOR } from '@signoff/supervisor';

export const count = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ',');

export const tokensOf = ({ inputTokens, outputTokens }: Usage): number => inputTokens + outputTokens;

export function dollars(cost: number | null): string {
  if (cost === null) return 'unknown';
  if (cost > 0 && cost < 0.0001) return '<$0.0001';
  return `$${cost.toFixed(cost > 0 && cost < 1 ? 4 : 2)}`;
}

export function spending(usage: Usage): string {
  return `${count(tokensOf(usage))} tokens, ${usage.costUsd === null ? 'price unknown' : dollars(usage.costUsd)}`;
}

export function duration(ms: number): string {
  if (ms < 9950) return `${(Math.max(0, ms) / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** An agent's part of the cost, or of the tokens where there is no cost to divide. */
export function shareOf(part: Usage, whole: Usage): { percent: number; of: 'cost' | 'tokens' } {
  if (whole.costUsd) return { percent: Math.round((100 * (part.costUsd ?? 0)) / whole.costUsd), of: 'cost' };
  return { percent: Math.round((100 * tokensOf(part)) / (tokensOf(whole) || 1)), of: 'tokens' };
}

export function supervisorShare(usage: RunUsage): string | undefined {
  const part = usage.byAgent[SUPERVISOR];
  if (!part) return undefined;
  const { percent, of } = shareOf(part, usage);
  return `${percent}% of the ${of}`;
}

export function tokenDetail({ inputTokens, outputTokens, cachedTokens, reasoningTokens }: Usage): string {
  const cached = cachedTokens
    ? ` (${count(cachedTokens)} cached, ${Math.round((100 * cachedTokens) / inputTokens)}%)`
    : '';
  const reasoning = reasoningTokens ? ` (${count(reasoningTokens)} reasoning)` : '';
  return `${count(inputTokens)} tokens in${cached}, ${count(outputTokens)} out${reasoning}`;
}

export const scoreText = (score: number): string => String(Number(score.toFixed(3)));

export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / (24 * 60))}d ago`;
}
