import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { lstat } from '@signoff/core/system';
import { isOutput, isSource, steersTests } from '@signoff/ecosystems';
import { createLock } from '../files/lock.js';
import { IgnoreRules, type Repository } from '../git/repository.js';
import { copyIgnoredFiles } from './backups.js';
import type { SnapshotContext } from './context.js';
import { FileReader } from './file-reader.js';
import { takeFirstSnapshot } from './first-snapshot.js';
import { type ChangeAttribution, scan } from './scan.js';
import type { Activity } from './state.js';
import { SnapshotStore } from './store.js';
import { type Layout, foldersOf, isCurrent, walk } from './walk.js';

const HEARTBEAT_MS = 200;

/** Follows a folder from snapshot to snapshot, and knows whether a check, a command or the user changed it. */
export class Tracker implements SnapshotContext {
  readonly root: string;
  readonly repository: Repository | undefined;
  readonly store: SnapshotStore;
  readonly reader: FileReader;
  readonly ignoreRules: IgnoreRules;
  readonly #lock = createLock();
  #layout: Layout | undefined;
  #scanned: Layout | undefined;
  readonly #running = new Set<Activity>();
  readonly #heartbeat: string;

  constructor(root: string, storeFolder: string, repository: Repository | undefined) {
    this.root = root;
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
    if (this.store.state.latest === undefined) this.#walk(await this.ignoreRules.roots());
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
    const revision = await scan(this, walked, this.#attribution());
    this.#scanned = this.#layout;
    state.activity = [...this.#running].at(-1);
    state.adopting = [];
    this.store.save();
    return revision;
  }

  /**
   * Call inside `withLock`, before writing to `files`. The next snapshot holds them even if git ignores them, and what
   * they hold now is kept for undo if it is the user's.
   */
  async prepareWrite(files: readonly string[]): Promise<void> {
    const { state } = this.store;
    if (state.latest === undefined) await this.snapshotUnderLock();
    for (const file of files) {
      const isKnown = this.store.original(file) ?? this.store.deltaOf(state.latest!).has(file);
      const stats = isKnown || state.outside.get(file)?.own === false ? undefined : this.reader.statUnwalked(file);
      const entry = stats && (await this.reader.read(file, stats));
      if (entry) state.originals.set(file, entry);
      state.outside.delete(file);
      state.rewritten.delete(file);
      state.adopting.push(file);
    }
    this.store.save();
  }

  /** Runs a check or a command, and puts down to it what changes meanwhile. */
  async during<T>(activity: Activity, work: () => Promise<T>): Promise<T> {
    await this.withLock(async () => {
      await this.snapshotUnderLock();
      if (activity.kind === 'command') await copyIgnoredFiles(this);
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

  #attribution(): ChangeAttribution {
    const { activity } = this.store.state;
    if (!activity || this.#running.size > 0) return () => activity;
    // The process that ran it was killed. What came after its last sign of life is the user's work.
    const until = this.lastActive;
    return (file, stats) => {
      const handwritten = activity.kind === 'check' && (isSource(file) || steersTests(file)) && !isOutput(file, false);
      return handwritten || (stats && stats.ctimeMs > until) ? undefined : activity;
    };
  }

  #beat(): void {
    fs.writeFile(this.#heartbeat, '.', () => undefined);
  }
}
