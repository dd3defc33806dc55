// Two runs on one subject would take each other's changes for their own, and two calls on one run would repeat its work.
import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { type LockRequest, SetupError, type Subject } from '@signoff/core';
import { allWritten, anyOverlap } from '../team/subjects.js';
import type { RunStore, Team } from '../team/team.js';
import type { RunOptions } from './run.js';

interface Claim {
  subjects: readonly Subject[];
  ended?: Promise<unknown>;
}

/** Of the runs in this process that are under way or waiting. */
const claims = new Set<Claim>();
/** A run that starts inside another, as from a tool, is part of it and must not wait for it. */
const enclosingClaims = new AsyncLocalStorage<Claim[]>();
const runsUnderWay = new WeakMap<RunStore, Set<string>>();

/** A cancelled run stops waiting: it ends before it does anything. */
async function waitFor(earlier: readonly Claim[], { signal, onWait }: LockRequest): Promise<void> {
  if (earlier.length === 0 || signal.aborted) return;
  onWait('Another run is working on the same subject. Waiting for it to end.');
  await Promise.race([Promise.allSettled(earlier.map(async ({ ended }) => ended)), once(signal, 'abort')]);
}

async function withProcessLocks<T>(subjects: Subject[], request: LockRequest, work: () => Promise<T>): Promise<T> {
  const [first, ...rest] = subjects;
  if (!first) return work();
  const release = await first.lock?.(request);
  return withProcessLocks(rest, request, work).finally(release);
}

/** Runs that may write the same subject take turns, in the order in which they were started. */
export async function withSubjectLocks<T>(
  team: Team,
  { runId, signal, onEvent }: RunOptions & { runId: string },
  work: () => Promise<T>,
): Promise<T> {
  const enclosing = (enclosingClaims.getStore() ?? []).filter((claim) => claims.has(claim));
  const subjects = allWritten(team)
    .filter((subject) => !enclosing.some((claim) => anyOverlap([subject], claim.subjects)))
    // Every process takes its locks in the same order, so that no two wait for each other.
    .toSorted(({ identity: a = '' }, { identity: b = '' }) => (a < b ? -1 : 1));
  if (subjects.length === 0) return work();

  const request: LockRequest = {
    runId,
    signal: AbortSignal.any(signal ? [signal] : []),
    onWait: (message) => onEvent?.({ type: 'progress', message }),
  };
  const earlier = [...claims].filter((other) => anyOverlap(subjects, other.subjects));
  const claim: Claim = { subjects };
  const running = waitFor(earlier, request)
    .then(() => withProcessLocks(subjects, request, () => enclosingClaims.run([...enclosing, claim], work)))
    .finally(() => claims.delete(claim));
  claim.ended = running;
  claims.add(claim);
  return running;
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
