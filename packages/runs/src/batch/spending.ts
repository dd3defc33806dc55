import { randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { BudgetError, NO_USAGE, type Usage, addUsage } from '@signoff/core';
import { writeAtomically } from '@signoff/core/system';
import { whyOverBudget } from '@signoff/supervisor';
import { type BatchJob, batchFolder } from './job.js';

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
export function whyOverBatchBudget({ batch, total }: BatchJob): string | undefined {
  if (total.tokens === undefined && total.usd === undefined) return undefined;
  return whyOverBudget(total, spendingOf(batch), "the batch's budget");
}

export function checkBatchBudget(job: BatchJob): void {
  const reason = whyOverBatchBudget(job);
  if (reason) throw new BudgetError(reason);
}
