import { SetupError } from '@signoff/core';

export const ON_ONE_MACHINE = 4;
export const ON_TEMPORAL = 200;
/** Temporal lets a workflow wait for 2,000 others. */
const MOST = 1000;

export function concurrencyOf(given: number | undefined, standard: number): number {
  if (given === undefined) return standard;
  if (Number.isInteger(given) && given >= 1 && given <= MOST) return given;
  throw new SetupError(`--concurrency takes a whole number from 1 to ${MOST}.`);
}
