// What crosses Temporal, and so lands in its history: ids, names, numbers and digests, but no text of the work.
import type { Action, Entry, Rules, Status } from '@signoff/supervisor/rules';
import type { Policy } from '@signoff/teams/rules';

export const JOB_WORKFLOW = 'signoffJob';
export const BATCH_WORKFLOW = 'signoffBatch';
export const SEATED_SIGNAL = 'seated';

export const jobWorkflowId = (runId: string): string => `signoff-job-${runId}`;
/** A job that has lost its worker does not wait behind those that have yet to begin. */
export const takeoverQueue = (taskQueue: string): string => `${taskQueue}-takeover`;

export interface BatchInput {
  batch: string;
  /** Run ids. Those of one lane run in turn. */
  lanes: string[][];
  concurrency: number;
}

export interface JobInput {
  batch: string;
  runId: string;
}

export interface PlainRules extends Pick<Rules, 'roster' | 'checks' | 'maxRounds'> {
  policy: Policy;
}

/** A worker's word that it has the job's workspace open. */
export interface Seat {
  /** Names this one stay on this one worker. */
  stay: string;
  /** The task queue that only this worker polls. */
  queue: string;
  rules: PlainRules;
  journal: Entry[];
}

export interface Step {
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
  /** The entries after `from`, or null if the stay is over. */
  perform: (step: Step) => Promise<Entry[] | null>;
}
