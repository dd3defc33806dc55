import type { Release } from '../lock.js';

/** Names one exact state of a subject. Equal content gives an equal revision. */
export type Revision = string;

export interface FileChange {
  path: string;
  kind: 'added' | 'modified' | 'deleted';
}

export interface Excerpt {
  path: string;
  text: string;
  /** Absent when it is the whole file. */
  lines?: { first: number; last: number };
}

/** A file that someone other than the agents has changed during a run. */
export interface OutsideEdit {
  path: string;
  /** What changes while a check is running may be the check's doing, or a save of the user's. */
  by: 'user' | 'check_or_user';
  /** The agents have changed it too. */
  shared: boolean;
  /** The outside edits alone. */
  diff(): Promise<string>;
}

export interface LockRequest {
  runId: string;
  /** Ends the wait. */
  signal: AbortSignal;
  onWait: (message: string) => void;
}

/** The thing that a team works on. A workspace is one. */
export interface Subject {
  /** A path for what it stands for. Two subjects overlap if theirs are equal, or one lies inside the other. */
  readonly identity?: string;
  snapshot(): Promise<Revision>;
  /** The whole difference, as reviewers should read it. */
  diff(from: Revision, to: Revision): Promise<string>;
  /** The same with generated content, such as lock files, as summaries. Agents get this where there is one. */
  shortDiff?(from: Revision, to: Revision): Promise<string>;
  restore(revision: Revision): Promise<void>;
  changes?(from: Revision, to: Revision): Promise<FileChange[]>;
  /** A short introduction for the agents, read once at the start. */
  describe?(warn?: (message: string) => void): Promise<string>;
  /** The few small parts, as they are now, that an author would want to see after reading `mentions`. */
  excerpts?(mentions: string, reader: string): Promise<Excerpt[]>;
  /** Runs a check, and keeps whatever it newly creates out of all revisions. */
  checking?<T>(check: () => Promise<T>): Promise<T>;
  /** What the user should know of a change, whatever the checks and reviewers say of it. A sentence each. */
  warningsAbout?(from: Revision, to: Revision): Promise<string[]>;
  /** @internal How often agents have installed something for it. No revision shows that. */
  readonly installCount?: number;
  /** Like `restore`, but it leaves what others have edited since, and keeps what it overwrites. */
  takeBack?(revision: Revision): Promise<unknown>;
  /** Runs a write of an agent's that the subject would not otherwise know of, such as an MCP tool's. */
  writing?<T>(write: () => Promise<T>): Promise<T>;
  /** What others have edited between `since` and the last snapshot. It is never counted as the agents' work. */
  outsideEdits?(since: Revision): Promise<OutsideEdit[]>;
  /** What the user should hear. A run passes on what is added while it lasts. */
  readonly warnings?: readonly string[];
  /** Waits until no run in another process is writing it, and keeps such runs out until it is released. */
  lock?(request: LockRequest): Promise<Release | undefined>;
  /** Values that must reach no model, log or journal. */
  secrets?(): readonly string[];
}
