import {
  type Excerpt,
  type FileChange,
  type LockRequest,
  type OutsideEdit,
  type Release,
  type Revision,
  SetupError,
} from '@signoff/core';
import { changeWarnings } from './change-warnings.js';
import { DependencyWatch } from './commands/dependency-watch.js';
import { Executor } from './commands/executor.js';
import { withCopy } from './copies/with-copy.js';
import { describe } from './briefing/describe.js';
import { excerpts } from './briefing/excerpts.js';
import { waitForFolder } from './files/folder-lock.js';
import { globIn, readFileIn } from './files/folder-reader.js';
import type { Sandbox } from './sandbox/sandbox.js';
import { Secrets } from './secrets.js';
import { SeenFiles } from './seen-files.js';
import { setUpOf } from './set-up.js';
import { shortDiff } from './short-diff.js';
import { stopBorrowing } from './snapshots/backups.js';
import { contentOf, ensureStored, entriesAt } from './snapshots/contents.js';
import { diff, patch } from './snapshots/diff.js';
import { looseFiles } from './snapshots/loose-files.js';
import { outsideEdits } from './snapshots/outside-edits.js';
import { restore, takeBack } from './snapshots/restore.js';
import { revisionOf } from './snapshots/revision-of.js';
import type { Tracker } from './snapshots/tracker.js';
import type {
  CommandOptions,
  CommandResult,
  LooseFile,
  SetUp,
  TreeCopy,
  VersionOptions,
  Workspace,
  WorkspaceOptions,
} from './workspace.js';

/** A folder on this machine. */
export class LocalWorkspace implements Workspace {
  readonly root: string;
  readonly options: WorkspaceOptions;
  readonly sandbox: Workspace['sandbox'];
  readonly warnings: readonly string[];
  readonly tracker: Tracker;
  installCount = 0;
  readonly seen: SeenFiles;
  readonly #secrets: Secrets;
  readonly #executor: Executor;
  readonly #dependencies: DependencyWatch;
  #hasUnconfinedAgent = false;

  constructor(tracker: Tracker, sandbox: Sandbox, warnings: string[], options: WorkspaceOptions) {
    this.root = tracker.root;
    this.options = options;
    this.sandbox = sandbox.name;
    tracker.warnings.unshift(...warnings);
    this.warnings = tracker.warnings;
    this.tracker = tracker;
    this.seen = new SeenFiles(tracker);
    this.#secrets = new Secrets(tracker);
    this.#executor = new Executor(tracker, sandbox, this.#secrets, options);
    this.#dependencies = new DependencyWatch(tracker, sandbox.name === 'bubblewrap');
    this.#dependencies.start();
  }

  get identity(): string {
    return this.root;
  }

  lock(request: LockRequest): Promise<Release | undefined> {
    return waitForFolder(this.root, request);
  }

  async snapshot(): Promise<Revision> {
    const revision = await this.tracker.snapshot();
    this.#dependencies.recordFiles();
    return revision;
  }

  diff(from: Revision, to: Revision, paths?: readonly string[]): Promise<string> {
    return diff(this.tracker, { from, to, paths });
  }

  shortDiff(from: Revision, to: Revision): Promise<string> {
    return shortDiff(this, from, to);
  }

  patch(from: Revision, to: Revision, paths?: readonly string[]): Promise<Buffer> {
    return patch(this.tracker, { from, to, paths });
  }

  async changes(from: Revision, to: Revision): Promise<FileChange[]> {
    return this.tracker.store.changes(from, to);
  }

  warningsAbout(from: Revision, to: Revision): Promise<string[]> {
    return changeWarnings(this.tracker, from, to);
  }

  restore(revision: Revision, paths?: readonly string[]): Promise<void> {
    return restore(this.tracker, revision, paths);
  }

  async takeBack(revision: Revision, paths?: readonly string[]): Promise<string[]> {
    const files = await takeBack(this.tracker, revision, paths);
    this.seen.forget(files);
    return files;
  }

  outsideEdits(since: Revision): Promise<OutsideEdit[]> {
    return this.tracker.withLock(() => outsideEdits(this.tracker, since));
  }

  async areUsersOwn(since: Revision, paths: readonly string[]): Promise<boolean> {
    // Another program can write between its turns, when a change would otherwise be the user's.
    if (this.#hasUnconfinedAgent || !this.tracker.isUsersFolder) return false;
    const edits = await this.outsideEdits(since);
    return paths.every((path) => edits.some((edit) => edit.path === path && edit.by === 'user' && !edit.shared));
  }

  writing<T>(write: () => Promise<T>): Promise<T> {
    return this.tracker.during({ kind: 'command' }, write);
  }

  async filesAt(revision: Revision): Promise<string[]> {
    return this.tracker.store.filesAt(revision);
  }

  async readAt(revision: Revision, path: string): Promise<Buffer | undefined> {
    const found = entriesAt(this.tracker, revision, [path]);
    await ensureStored(this.tracker, found);
    return found[0] && contentOf(this.tracker, found[0][1]);
  }

  revisionOf(ref: string): Promise<Revision> {
    return revisionOf(this.tracker, ref);
  }

  async describe(warn: (message: string) => void = () => {}): Promise<string> {
    const files = await this.filesAt(await this.snapshot());
    return describe({ root: this.root, top: this.tracker.repository?.top, files }, warn);
  }

  async excerpts(mentions: string, reader: string): Promise<Excerpt[]> {
    const files = await this.filesAt(await this.snapshot());
    const chosen = await excerpts(this.root, files, mentions, this.seen.looksOf(reader));
    for (const { path, text, lines } of chosen) if (!lines) this.seen.briefed(reader, path, text);
    return chosen;
  }

  checking<T>(check: () => Promise<T>): Promise<T> {
    return this.#dependencies.acceptingNew(() => this.tracker.during({ kind: 'check' }, check));
  }

  secrets(): readonly string[] {
    return this.#secrets.values();
  }

  exec(command: string | readonly string[], options: CommandOptions): Promise<CommandResult> {
    if (this.tracker.isChecking) return this.#executor.run(command, { ...options, purpose: 'check' });
    const activity = { kind: 'command', command: typeof command === 'string' ? command : command.join(' ') } as const;
    return this.tracker.during(activity, () => this.#executor.run(command, { ...options, purpose: 'command' }));
  }

  /** Runs a package manager, with the network and with the installed dependencies writable. */
  async install(command: readonly string[], options: CommandOptions): Promise<CommandResult> {
    await this.snapshot();
    this.installCount += 1;
    const run = (): Promise<CommandResult> => this.#executor.run(command, { ...options, purpose: 'install' });
    return this.#dependencies.allowing(() => this.tracker.during({ kind: 'command' }, run));
  }

  /** Call before a program that no sandbox holds is set to work here. It can write the installed dependencies. */
  expectUnconfinedWork(): void {
    this.#hasUnconfinedAgent = true;
    this.#dependencies.watchAll();
  }

  /** Runs that program's work. Only with `allowInstall` may it change the installed dependencies. */
  async unconfined<T>(work: () => Promise<T>): Promise<T> {
    await this.snapshot();
    await stopBorrowing(this.tracker);
    if (!this.options.allowInstall) return work();
    this.installCount += 1;
    return this.#dependencies.allowing(work);
  }

  readFile(path: string): Promise<Buffer | undefined> {
    return readFileIn(this.root, path);
  }

  glob(pattern: string): Promise<string[]> {
    return globIn(this.root, pattern);
  }

  inVersion<T>(revision: Revision, use: (copy: TreeCopy) => Promise<T>, options?: VersionOptions): Promise<T> {
    return withCopy({ ...options, tracker: this.tracker, executor: this.#executor, revision }, use);
  }

  async looseFiles(): Promise<LooseFile[]> {
    await this.snapshot();
    return looseFiles(this.tracker);
  }

  setUp(): SetUp {
    return setUpOf(this.tracker, this.#executor, this.options);
  }

  async tamperedDependencies(): Promise<string[]> {
    await this.snapshot();
    return this.#dependencies.tampered();
  }
}

/** The agents' tools need more of a workspace than its interface shows. */
export function local(workspace: Workspace): LocalWorkspace {
  if (workspace instanceof LocalWorkspace) return workspace;
  throw new SetupError('These tools need a workspace. Pass the result of `await openWorkspace(folder)`.');
}
