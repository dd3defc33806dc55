import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { BudgetError, NO_USAGE, type Usage, addUsage } from '@signoff/core';
import { writeAtomically } from '@signoff/core/system';
import { type BatchJob, batchFolder } from './job.js';

/** How the reason starts when it is the batch's budget, and not its own, that stopped a job. */
export const TOTAL_BUDGET = "the batch's budget";

// Each process keeps its own sum in a file that no other writes, so machines that share a folder need no lock.
let ownFile: string | undefined;
const ownSums = new Map<string, Usage>();

export function addSpending(batch: string, usage: Usage): void {
  const sum = addUsage(ownSums.get(batch) ?? NO_USAGE, usage);
  ownSums.set(batch, sum);
  ownFile ??= `${randomUUID()}.json`;
  writeAtomically(batchFolder(batch, 'spent', ownFile), JSON.stringify(sum));
}

function sumsOf(batch: string): Usage[] {
  return readdirSync(batchFolder(batch, 'spent'))
    .filter((name) => /^[\w-]+\.json$/.test(name))
    .flatMap((name) => {
      const text = readFileSync(batchFolder(batch, 'spent', name), 'utf8');
      // A power cut can leave a renamed file empty.
      return text ? [JSON.parse(text) as Usage] : [];
    });
}

/** By all calls of the batch, on all machines. */
export const spendingOf = (batch: string): Required<Usage> => sumsOf(batch).reduce<Required<Usage>>(addUsage, NO_USAGE);

/** Why no more may be spent, if that is so. */
export function overTotal({ batch, total: { tokens, usd } }: BatchJob): string | undefined {
  if (tokens === undefined && usd === undefined) return undefined;
  const { inputTokens, outputTokens, costUsd } = spendingOf(batch);
  const used = inputTokens + outputTokens;
  if (used >= (tokens ?? Infinity)) return `${TOTAL_BUDGET} of ${tokens} tokens is spent (${used} used)`;
  if (usd === undefined) return undefined;
  if (costUsd === null) return `${TOTAL_BUDGET} of $${usd} cannot be kept, as a reply had no known price`;
  return costUsd >= usd ? `${TOTAL_BUDGET} of $${usd} is spent ($${costUsd.toFixed(4)} used)` : undefined;
}

export function checkTotal(job: BatchJob): void {
  const reason = overTotal(job);
  if (reason) throw new BudgetError(reason);
}
