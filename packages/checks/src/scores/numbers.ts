import { SetupError } from '@signoff/core';

/** Keeps 0.7 × 1 + 0.3 from being 0.9999999999999999. */
export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

/** Rounded down, so that a share that falls short never reads as the mark. */
export const percent = (share: number): string => `${Math.floor(rounded(share * 100))}%`;

export function checkShare(what: string, share: number | undefined): void {
  if (share === undefined || (share >= 0 && share <= 1)) return;
  throw new SetupError(`${what} must be from 0 to 1, not ${share}.`);
}
