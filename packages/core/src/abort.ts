/** Stops waiting for `work` when the signal aborts, and rejects with its reason. The work itself goes on. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.finally(() => signal?.removeEventListener('abort', abort)).then(resolve, reject);
  });
}
