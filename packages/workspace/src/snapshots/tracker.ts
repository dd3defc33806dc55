import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Revision, createLock } from '@signoff/core';
import { isInside, listFolder, lstat } from '@signoff/core/system';
import { isOutput, isSource, steersTests } from '@signoff/ecosystems';
import { scratchHome } from '../files/scratch.js';
import { IgnoreRules, type Repository } from '../git/repository.js';
import { copyIgnoredFiles, warnOfUncopied } from './backups.js';
import type { SnapshotContext } from './context.js';
import { followEmptyFolders } from './empty-folders.js';
import { stampOf } from './file-entry.js';
import { FileReader } from './file-reader.js';
import { takeFirstSnapshot } from './first-snapshot.js';
import type { Attribution } from './history.js';
import { scan } from './scan.js';
import type { Activity } from './state.js';
import { SnapshotStore } from './store.js';
import { type Layout, foldersOf, isCurrent, walk } from './walk.js';

const HEARTBEAT_MS = 200;
const AGENT_WRITE: Activity = { kind: 'command' };

/** Follows a folder from snapshot to snapshot, and knows whether a check, a command or the user changed it. */
export class Tracker implements SnapshotContext {
  readonly root: string;
  readonly repository: Repository | undefined;
  readonly store: SnapshotStore;
  readonly reader: FileReader;
  readonly ignoreRules: IgnoreRules;
  readonly isUsersFolder: boolean;
  readonly warnings: string[] = [];
  readonly #lock = createLock();
  #layout: Layout | undefined;
  #scanned: Layout | undefined;
  readonly #running = new Set<Activity>();
  /** The files that this process is writing. */
  readonly #writing = new Set<string>();
  readonly #heartbeat: string;

  constructor(root: string, storeFolder: string, repository: Repository | undefined, isUsersFolder = true) {
    this.root = root;
    this.isUsersFolder = isUsersFolder;
    this.repository = repository;
    this.store = new SnapshotStore(storeFolder, repository && path.join(repository.commonDir, 'objects'));
    this.reader = new FileReader(root, this.store.blobs);
    this.ignoreRules = new IgnoreRules(root, repository ? undefined : this.store.gitDir);
    this.#heartbeat = path.join(storeFolder, 'heartbeat');
  }

  /** As of the latest snapshot. */
  get layout(): Layout {
    return this.#layout ?? this.#walk();
  }

  get isChecking(): boolean {
    return [...this.#running].some(({ kind }) => kind === 'check');
  }

  /** When a check or command was last known to be running, in this process or an earlier one. */
  get lastActive(): number {
    return (lstat(this.#heartbeat)?.mtimeMs ?? 0) + HEARTBEAT_MS * 1.5;
  }

  /** Walks the folder for the first time, which is when a tree that is too large is refused. */
  async firstWalk(): Promise<void> {
    if (this.store.state.latest !== undefined) return;
    const isFirst = this.#layout === undefined;
    const ignored = await this.ignoreRules.roots();
    const layout = this.#walk(ignored);
    if (isFirst && this.isUsersFolder) warnOfUncopied(this, layout, ignored);
  }

  warn(message: string): void {
    if (!this.warnings.includes(message)) this.warnings.push(message);
  }

  newKeptFolder(): string {
    // A temporary store goes when the process ends, and what is kept must not go with it.
    if (isInside(scratchHome(), this.store.folder)) return fs.mkdtempSync(path.join(tmpdir(), 'signoff-kept-'));
    const parent = path.join(this.store.folder, 'kept');
    const last = Math.max(0, ...listFolder(parent).map(({ name }) => Number(name) || 0));
    const folder = path.join(parent, String(last + 1));
    fs.mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Runs `work` while no snapshot is being taken. */
  withLock<T>(work: () => Promise<T>): Promise<T> {
    return this.#lock(async () => {
      this.store.refresh();
      return work();
    });
  }

  snapshot(): Promise<Revision> {
    return this.withLock(() => this.snapshotUnderLock());
  }

  /** Takes a snapshot. Only for use inside `withLock`. */
  async snapshotUnderLock(): Promise<Revision> {
    const { state } = this.store;
    if (state.latest === undefined) {
      if (!this.#layout || !isCurrent(this.#layout)) await this.firstWalk();
      await takeFirstSnapshot(this, this.layout);
      this.#scanned = this.#layout;
      return state.latest!;
    }
    const hasSameFiles = this.#layout && this.#layout === this.#scanned && isCurrent(this.#layout);
    const walked = hasSameFiles ? undefined : this.#walk();
    const attribution = this.#attribution();
    const revision = await scan(this, walked, attribution);
    const byRun = state.activity !== undefined || state.adopting.length > 0;
    if (walked) followEmptyFolders(this, { before: this.#scanned, now: walked, byRun });
    this.#scanned = this.#layout;
    state.activity = [...this.#running].at(-1);
    state.adopting = [];
    this.#writing.clear();
    this.store.save();
    return revision;
  }

  /**
   * Call inside `withLock`, before writing to `files`. The next snapshot holds them even if git ignores them, and what
   * they hold now is kept for undo if it is the user's.
   */
  async prepareWrite(files: readonly string[]): Promise<void> {
    const { state } = this.store;
    await this.catchUp(files);
    for (const file of files) {
      const isKnown = this.store.original(file) ?? this.store.deltaOf(state.latest!).has(file);
      const unrecorded = state.outside.get(file);
      const stats = isKnown || unrecorded?.own === false ? undefined : this.reader.statUnwalked(file);
      const entry = unrecorded?.entry ?? (stats && (await this.reader.read(file, stats)));
      if (entry) state.originals.set(file, entry);
      state.outside.delete(file);
      state.rewritten.delete(file);
      state.adopting.push(file);
      this.#writing.add(file);
    }
    this.#beat();
    this.store.save();
  }

  /** Call after `prepareWrite` if nothing was written, so that a change to those files is not put down to an agent. */
  cancelWrite(): void {
    this.#writing.clear();
    this.store.state.adopting = [];
    this.store.save();
  }

  /** Notes that Signoff itself has just written these unrecorded files, so that the next snapshot blames nobody. */
  restamp(files: Iterable<string>): void {
    for (const file of files) {
      const record = this.store.state.outside.get(file);
      if (record) record.stamp = stampOf(this.reader.stat(file));
    }
  }

  /** Takes a snapshot if any of `files` may have changed since the last. Only for use inside `withLock`. */
  async catchUp(files: readonly string[]): Promise<void> {
    const { store, reader } = this;
    const { latest, outside } = store.state;
    const isAsRecorded = (file: string): boolean => {
      const stats = reader.statUnwalked(file);
      if (outside.has(file)) return outside.get(file)?.stamp === stampOf(stats);
      const recorded = store.entryAt(latest!, file);
      return recorded === undefined ? !stats : stats !== undefined && reader.cached(file, stats) === recorded;
    };
    if (latest === undefined || !files.every(isAsRecorded)) await this.snapshotUnderLock();
  }

  /** Runs a check or a command, and puts down to it what changes meanwhile. */
  async during<T>(activity: Activity, work: () => Promise<T>): Promise<T> {
    await this.withLock(async () => {
      await this.snapshotUnderLock();
      if (activity.kind === 'command' || this.isUsersFolder) await copyIgnoredFiles(this);
      this.#beat();
      this.store.state.activity = activity;
      this.store.save();
      this.#running.add(activity);
    });
    const timer = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    try {
      return await work();
    } finally {
      clearInterval(timer);
      this.#beat();
      await this.withLock(async () => {
        await this.snapshotUnderLock().finally(() => this.#running.delete(activity));
        this.store.state.activity = [...this.#running].at(-1);
        this.store.save();
      });
    }
  }

  #walk(ignored?: Set<string>): Layout {
    const { store } = this;
    const { latest } = store.state;
    let folders: Set<string> | undefined;
    const holdsMembers = (folder: string): boolean => {
      folders ??= foldersOf(latest === undefined ? [] : store.filesAt(latest));
      return folders.has(folder);
    };
    this.#layout = walk(this.root, { unwatched: new Set(store.state.unwatched), ignored, holdsMembers });
    return this.#layout;
  }

  #attribution(): Attribution {
    const { activity, adopting } = this.store.state;
    if (this.#running.size > 0 || this.#writing.size > 0 || (!activity && adopting.length === 0)) {
      return {
        madeBy: (file) => (this.#writing.has(file) ? AGENT_WRITE : activity),
        afterKill: false,
        byFileTool: !activity,
      };
    }
    // The process that was at work has been killed. What came after its last sign of life is the user's work.
    const until = this.lastActive;
    const beingWritten = new Set(adopting);
    const madeBy: Attribution['madeBy'] = (file, stats) => {
      if (stats && stats.ctimeMs > until) return undefined;
      if (beingWritten.has(file)) return AGENT_WRITE;
      const handwritten = stats && (isSource(file) || steersTests(file)) && !isOutput(file, false);
      return activity?.kind === 'check' && handwritten ? undefined : activity;
    };
    return { madeBy, afterKill: true };
  }

  #beat(): void {
    try {
      fs.writeFileSync(this.#heartbeat, '');
    } catch {
      // A disk that is too full for this fails the next snapshot, which says so.
    }
  }
}
