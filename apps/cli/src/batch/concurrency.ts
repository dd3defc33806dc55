import { SetupError } from '@signoff/core';

export const DEFAULT_LOCAL_CONCURRENCY = 4;
export const DEFAULT_TEMPORAL_CONCURRENCY = 200;
/** Temporal lets a workflow wait for 2,000 others. */
const MAX_CONCURRENCY = 1000;

export function concurrencyOf(given: number | undefined, standard: number): number {
  if (given === undefined) return standard;
  if (Number.isInteger(given) && given >= 1 && given <= MAX_CONCURRENCY) return given;
  throw new SetupError(`--concurrency takes a whole number from 1 to ${MAX_CONCURRENCY}.`);
}
