// Runs several versions of the tree at once, where the sandbox keeps them apart.
import { availableParallelism } from 'node:os';
import type { TestCheckContext } from '../context.js';

/**
 * Begins `work` at once if it can run beside other tests, and otherwise when its result is first asked for. The signal
 * aborts when the result is no longer wanted.
 */
export type Begin = <T>(work: (signal: AbortSignal) => Promise<T>) => () => Promise<T>;

export function canRunAtOnce({ workspace }: TestCheckContext): boolean {
  return availableParallelism() > 1 && workspace.setUp().keepsVersionsApart;
}

/** No work outlives `body`: what it has begun and not waited for is stopped. */
export async function withBackground<T>(context: TestCheckContext, body: (begin: Begin) => Promise<T>): Promise<T> {
  const atOnce = canRunAtOnce(context);
  const done = new AbortController();
  const signal = AbortSignal.any([context.signal, done.signal]);
  const endings: Promise<unknown>[] = [];

  const begin: Begin = (work) => {
    let result: ReturnType<typeof work> | undefined;
    const start = (): ReturnType<typeof work> => (result ??= work(signal));
    // A failure is for whoever asks for the result.
    if (atOnce) endings.push(start().catch(() => undefined));
    return start;
  };
  try {
    return await body(begin);
  } finally {
    done.abort();
    await Promise.all(endings);
  }
}
