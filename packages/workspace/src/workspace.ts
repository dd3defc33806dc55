import type { FileChange, OutsideEdit, Revision, Subject } from '@signoff/core';

export interface WorkspaceOptions {
  /** `auto` (the default) uses a sandbox where there is one; `required` refuses to work without. */
  sandbox?: 'auto' | 'required' | 'off';
  /** Which sandbox to use. By default bubblewrap on Linux, and sandbox-runtime elsewhere. */
  sandboxKind?: 'bubblewrap' | 'sandbox-runtime';
  allowNetwork?: boolean;
  /** More files and folders that the sandbox hides from commands. Relative paths start at the workspace. */
  hide?: readonly string[];
  /** More places where commands may write, for real. Relative paths start at the workspace. */
  writable?: readonly string[];
  /** Gives the coder a tool that installs a dependency. */
  allowInstall?: boolean;
  /** Names of environment variables that commands get, beside the allow-list. */
  passEnv?: readonly string[];
  /** Where snapshots are kept, outside the workspace. By default a temporary folder that goes when the process ends. */
  snapshots?: string;
  /** @internal Set when the folder is a private copy of another. */
  privateCopy?: PrivateCopy;
}

/** What it takes for a command to use a copy's code, and not the original's. */
export interface Relocation {
  original: string;
  copy: string;
  /** For each language, folders to put first in variables that list folders. */
  importFirst: Readonly<Record<string, string>>[];
}

/** A copy of a project that a whole run works in. It is plain data. */
export interface PrivateCopy extends Relocation {
  /** Holds the copy, and all that was made for it. */
  folder: string;
  /** The original's secret files, which the sandbox hides as it does the copy's. */
  secrets: string[];
  /** Ignored files and folders that are not copied, such as large ones, and are links to the original's. */
  linked: string[];
}

export interface CommandOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Added to the allow-listed environment. */
  env?: Record<string, string>;
  /** Folders outside the workspace that the command may read and write, such as one for a report. */
  writable?: readonly string[];
  /** How many bytes of output to keep, half from the head and half from the tail. */
  outputLimit?: number;
}

export interface CommandResult {
  /** Null when a signal or the time limit ended it. */
  exitCode: number | null;
  timedOut: boolean;
  /** Both streams, in the order written. */
  output: string;
  durationMs: number;
}

/** Somewhere to run commands: the workspace itself, or another version of its tree. */
export interface Tree {
  /** The folder that commands see as their own. It is the workspace's path wherever a sandbox can arrange that. */
  readonly root: string;
  /** Runs a shell command, or a program with its arguments and no shell. Rejects only when the signal aborts. */
  exec(command: string | readonly string[], options: CommandOptions): Promise<CommandResult>;
  /** A file as commands here see it now, ignored ones too. */
  readFile(path: string): Promise<Buffer | undefined>;
  /** Files here that match, ignored ones too, but no installed dependencies. */
  glob(pattern: string): Promise<string[]>;
}

export interface TreeCopy extends Tree {
  /** Changes a file of this version only. Null deletes it. */
  writeFile(path: string, content: Buffer | string | null): Promise<void>;
}

/** @internal Something in the folder that a clean checkout would lack: an ignored or stray file, or an empty folder. */
export interface LooseFile {
  path: string;
  /** `written` is a file that a check or a command has made or rewritten. */
  kind: 'ignored' | 'written' | 'empty folder';
}

/** @internal What commands run with, apart from the files of a revision. */
export interface SetUp {
  /** Differs for another folder, sandbox, environment or set of programs. */
  id: string;
  /** Whether an installed dependency, or an ignored file that is no output, was touched after `time`. It reads them all. */
  hasChangedSince(time: number): boolean;
  /** Whether commands here and in a throwaway copy can run at the same time: they share no file and no port. */
  keepsVersionsApart: boolean;
  /** The user's variables that commands do not get. The values, here and below, are never to be shown. */
  withheldVariables: Record<string, string>;
  /** The files that commands see as empty, with the variables that are set in each. */
  hiddenFiles: { path: string; variables: Record<string, string> }[];
}

/** @internal */
export interface VersionOptions {
  /** Loose files to leave out of the copy. */
  without?: readonly string[];
}

/** A folder that a team works in. Paths are relative to `root`, with forward slashes. */
export interface Workspace extends Subject, Tree {
  readonly options: WorkspaceOptions;
  readonly sandbox: 'bubblewrap' | 'sandbox-runtime' | 'none';
  /** What the user should hear once, such as why there is no sandbox. It grows as work goes on. */
  readonly warnings: readonly string[];

  /** Leaves out the contents of secret files. */
  diff(from: Revision, to: Revision, paths?: readonly string[]): Promise<string>;
  /** Byte-exact, binary files included, for `git apply`. */
  patch(from: Revision, to: Revision, paths?: readonly string[]): Promise<Buffer>;
  changes(from: Revision, to: Revision): Promise<FileChange[]>;
  /** Puts `paths`, or every file, back as in `revision`. What it overwrites is snapshotted first. */
  restore(revision: Revision, paths?: readonly string[]): Promise<void>;
  /**
   * Takes back what agents and checks have changed since `revision`, and leaves the user's edits. What it overwrites is
   * kept, and a warning says where. Returns the files that it wrote or removed.
   */
  takeBack(revision: Revision, paths?: readonly string[]): Promise<string[]>;
  outsideEdits(since: Revision): Promise<OutsideEdit[]>;
  filesAt(revision: Revision): Promise<string[]>;
  readAt(revision: Revision, path: string): Promise<Buffer | undefined>;
  /** What a snapshot would be with the user's git `ref` checked out here. Throws a SetupError for a bad ref. */
  revisionOf(ref: string): Promise<Revision>;
  describe(warn?: (message: string) => void): Promise<string>;
  checking<T>(check: () => Promise<T>): Promise<T>;
  secrets(): readonly string[];

  /**
   * Lends a throwaway version of the tree at `revision`, with the installed dependencies. Code that runs there
   * imports that version and not the user's files, and nothing done there reaches them.
   */
  inVersion<T>(revision: Revision, use: (copy: TreeCopy) => Promise<T>): Promise<T>;
  /** @internal */
  inVersion<T>(revision: Revision, use: (copy: TreeCopy) => Promise<T>, options: VersionOptions): Promise<T>;
  /** Files of the installed dependencies that have changed since the first snapshot, other than by an allowed install. */
  tamperedDependencies(): Promise<string[]>;
  /** @internal Whether the edits to these files since `since` can have come from nobody but the user. */
  areUsersOwn(since: Revision, paths: readonly string[]): Promise<boolean>;
  /** @internal */
  looseFiles(): Promise<LooseFile[]>;
  /** @internal As of the latest snapshot. */
  setUp(): SetUp;
}

/** The files that an agent may change. */
export interface WriteScope {
  allows(path: string): boolean;
  /** Told to an agent that tries another, such as `Tests are read-only in this request: repair the source.` */
  rule: string;
}
