// What crosses Temporal, and so lands in its history: ids, names, numbers and digests, but no text of the work.
// Running batches depend on every field's spelling, so `lanes`, `stay` and 'seated' are kept as they are.
import type { Action, Entry, Rules, Status } from '@signoff/supervisor/rules';
import type { Policy } from '@signoff/teams/rules';

export const JOB_WORKFLOW = 'signoffJob';
export const BATCH_WORKFLOW = 'signoffBatch';
export const SESSION_OPEN_SIGNAL = 'seated';

export const jobWorkflowId = (runId: string): string => `signoff-job-${runId}`;
/** A job that has lost its worker does not wait behind those that have yet to begin. */
export const takeoverQueue = (taskQueue: string): string => `${taskQueue}-takeover`;

export interface BatchInput {
  batch: string;
  /** The folder queues, as run ids. Those of one queue run in turn. */
  lanes: string[][];
  concurrency: number;
}

export interface JobInput {
  batch: string;
  runId: string;
}

export interface PlainRules extends Pick<Rules, 'roster' | 'checks' | 'maxRounds' | 'lead' | 'keepBest' | 'plan'> {
  policy: Policy;
}

/** A worker sends this once it has the job's workspace open. A session is one job on one worker. */
export interface SessionInfo {
  /** The session's id. */
  stay: string;
  /** The task queue that only this worker polls. */
  queue: string;
  rules: PlainRules;
  journal: Entry[];
}

export interface Step {
  /** The session's id. */
  stay: string;
  /** How long the journal was when `action` was decided. */
  from: number;
  action: Action;
}

export interface HostActivities {
  /** Keeps the job open on one worker until it ends, or the worker leaves. */
  host: (input: JobInput & { stay: string }) => Promise<Status | 'handed_over'>;
}

export interface StepActivities {
  /** The entries after `from`, or null if the session is over. */
  perform: (step: Step) => Promise<Entry[] | null>;
}
