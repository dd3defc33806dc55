// Two runs on one subject would take each other's changes for their own, and two calls on one run would repeat its work.
import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { SetupError } from '@signoff/core';
import { identityOf } from '../team/roster.js';
import type { RunStore, Team } from '../team/team.js';
import type { RunOptions } from './run.js';

interface Hold {
  subject: unknown;
  released: boolean;
}

/** By subject: settles when the last run in its queue has ended. */
const queues = new Map<unknown, Promise<unknown>>();
/** A run that starts inside another, as an inner team's or from a tool, is part of it and must not wait for it. */
const enclosingHolds = new AsyncLocalStorage<Hold[]>();
const runsUnderWay = new WeakMap<RunStore, Set<string>>();

/** A cancelled run stops waiting: it ends before it does anything. */
async function waitFor(earlier: Promise<unknown>, { signal, onEvent }: RunOptions): Promise<void> {
  if (signal?.aborted) return;
  onEvent?.({ type: 'progress', message: 'Waiting for another run on the same subject to end.' });
  await Promise.race([earlier, once(AbortSignal.any(signal ? [signal] : []), 'abort')]);
}

/** Runs in this process that have authors take turns on a subject, in the order in which they were started. */
export async function withSubjectLock<T>(team: Team, options: RunOptions, work: () => Promise<T>): Promise<T> {
  if (!team.subject || !team.rules.roster.some(({ role }) => role === 'author')) return work();
  const hold = { subject: identityOf(team.subject), released: false };
  const enclosing = enclosingHolds.getStore() ?? [];
  if (enclosing.some(({ subject, released }) => subject === hold.subject && !released)) return work();

  const earlier = queues.get(hold.subject);
  const running = (async (): Promise<T> => {
    if (earlier) await waitFor(earlier, options);
    return enclosingHolds.run([...enclosing, hold], work);
  })();
  const queue = Promise.allSettled([earlier, running]).then(() => {
    if (queues.get(hold.subject) === queue) queues.delete(hold.subject);
  });
  queues.set(hold.subject, queue);
  return running.finally(() => (hold.released = true));
}

/** Refuses a second call on a run that is under way. */
export async function withRunLock<T>({ store }: Team, runId: string, work: () => Promise<T>): Promise<T> {
  if (!store) return work();
  const underWay = runsUnderWay.get(store) ?? new Set();
  runsUnderWay.set(store, underWay);
  if (underWay.has(runId)) throw new SetupError(`Run ${runId} is already under way. Wait for it to end.`);
  underWay.add(runId);
  try {
    const release = await store.lock?.(runId);
    return await work().finally(release);
  } finally {
    underWay.delete(runId);
  }
}
