import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { lstat } from '@signoff/core/system';
import { isOutput, isSource, steersTests } from '@signoff/ecosystems';
import { oneAtATime } from '../files/queue.js';
import { type Sources, takeFirstSnapshot } from './first-snapshot.js';
import { copyIgnoredFiles } from './precautions.js';
import { Reader } from './reader.js';
import { IgnoreRules, type Repository } from './repository.js';
import { type Author, scan } from './scan.js';
import type { Activity } from './state.js';
import { Store } from './store.js';
import { type Layout, foldersOf, isCurrent, walk } from './walk.js';

const HEARTBEAT_MS = 200;

/** Follows a folder from snapshot to snapshot, and knows whether a check, a command or the user changed it. */
export class Tracker implements Sources {
  readonly root: string;
  readonly repository: Repository | undefined;
  readonly store: Store;
  readonly reader: Reader;
  readonly ignoreRules: IgnoreRules;
  readonly #queue = oneAtATime();
  #layout: Layout | undefined;
  #scanned: Layout | undefined;
  readonly #running = new Set<Activity>();
  readonly #heartbeat: string;

  constructor(root: string, storeFolder: string, repository: Repository | undefined) {
    this.root = root;
    this.repository = repository;
    this.store = new Store(storeFolder, repository && path.join(repository.commonDir, 'objects'));
    this.reader = new Reader(root, this.store.blobs);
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
  async survey(): Promise<void> {
    if (this.store.state.latest === undefined) this.#walk(await this.ignoreRules.roots());
  }

  /** Runs `work` while no snapshot is being taken. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue(async () => {
      this.store.refresh();
      return work();
    });
  }

  snapshot(): Promise<Revision> {
    return this.inTurn(() => this.look());
  }

  /** Takes a snapshot. Only for use inside `inTurn`. */
  async look(): Promise<Revision> {
    const { state } = this.store;
    if (state.latest === undefined) {
      if (!this.#layout || !isCurrent(this.#layout)) await this.survey();
      await takeFirstSnapshot(this, this.layout);
      this.#scanned = this.#layout;
      return state.latest!;
    }
    const walked = this.#layout && this.#layout === this.#scanned && isCurrent(this.#layout) ? undefined : this.#walk();
    const revision = await scan(this, walked, this.#author());
    this.#scanned = this.#layout;
    state.activity = [...this.#running].at(-1);
    state.adopting = [];
    this.store.save();
    return revision;
  }

  /**
   * Call inside `inTurn`, before writing to `files`. The next snapshot holds them even if git ignores them, and what
   * they hold now is kept for undo if it is the user's.
   */
  async adopt(files: readonly string[]): Promise<void> {
    const { state } = this.store;
    if (state.latest === undefined) await this.look();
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
    await this.inTurn(async () => {
      await this.look();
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
      await this.inTurn(async () => {
        await this.look().finally(() => this.#running.delete(activity));
        this.store.state.activity = [...this.#running].at(-1);
        this.store.save();
      });
    }
  }

  #walk(ignored?: Set<string>): Layout {
    const { store } = this;
    const holdsMembers = foldersOf(() => (store.state.latest === undefined ? [] : store.filesAt(store.state.latest)));
    return (this.#layout = walk(this.root, { unwatched: new Set(store.state.unwatched), ignored, holdsMembers }));
  }

  #author(): Author {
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
