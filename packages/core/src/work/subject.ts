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

/** The thing that a team works on. A workspace is one. */
export interface Subject {
  /** The same for two objects that stand for one thing, such as two workspaces on one folder. */
  readonly identity?: string;
  snapshot(): Promise<Revision>;
  /** The whole difference, as reviewers should read it. */
  diff(from: Revision, to: Revision): Promise<string>;
  restore(revision: Revision): Promise<void>;
  changes?(from: Revision, to: Revision): Promise<FileChange[]>;
  /** A short introduction for the agents, read once at the start. */
  describe?(warn?: (message: string) => void): Promise<string>;
  /** The few small parts, as they are now, that an author would want to see after reading `mentions`. */
  excerpts?(mentions: string): Promise<Excerpt[]>;
  /** Runs a check, and keeps whatever it newly creates out of all revisions. */
  checking?<T>(check: () => Promise<T>): Promise<T>;
  /** What the user should know of a change, whatever the checks and reviewers say of it. A sentence each. */
  warningsAbout?(from: Revision, to: Revision): Promise<string[]>;
  /** @internal How often agents have installed something for it. No revision shows that. */
  readonly installCount?: number;
  /** Values that must reach no model, log or journal. */
  secrets?(): readonly string[];
}
