import fs from 'node:fs';
import path from 'node:path';
import { listFolder, lstat, realPath } from '@signoff/core/system';
import { isBookkeeping, isCache, isCacheFolder, isInstalledCode, isToolState } from '@signoff/ecosystems';
import type { Tracker } from '../snapshots/tracker.js';

const MAX_REPORTED = 50;
const isToolCache = (name: string): boolean => isCacheFolder(name) || isToolState(name) || isBookkeeping(name);

/** What a new or removed hard link leaves as it was. */
const contentStamp = ({ ino, size, mtimeMs }: fs.Stats): string => `${ino} ${size} ${mtimeMs}`;

/**
 * Notices changes to installed dependencies by ctime, which a program cannot backdate. Only the times when a process
 * had the workspace open count, so that the user can install something before resuming.
 */
export class DependencyWatch {
  readonly #tracker: Tracker;
  #readOnly: boolean;
  /** The installed files as this process found them. Empty where a sandbox protects them. */
  readonly #atStart = new Map<string, { stamp: string; links: number }>();
  readonly #checks: { from: number; to: number }[] = [];
  #since: number | undefined;

  /** With `readOnly`, a sandbox protects the folders that exist, and only new ones need a look. */
  constructor(tracker: Tracker, readOnly: boolean) {
    this.#tracker = tracker;
    this.#readOnly = readOnly;
  }

  /** For when something outside the sandbox can write the folders too. */
  watchAll(): void {
    this.#readOnly = false;
  }

  /** Call before the first snapshot of this process, and as often after it as is convenient. */
  start(): void {
    if (this.#since !== undefined) return;
    const { store, root, lastActive } = this.#tracker;
    const { watch } = store.state;
    const identity = `${root} ${lstat(root)?.ino}`;
    if (watch.folder !== identity) watch.periods = [];
    else if (watch.since !== undefined) watch.periods.push([watch.since, lastActive]);
    watch.folder = identity;
    watch.since = this.#since = this.#now();
  }

  /** Whatever `install` changes is allowed. */
  async allowing<T>(install: () => Promise<T>): Promise<T> {
    const { store } = this.#tracker;
    // An install would otherwise bless what was changed before it, by touching the same files.
    store.state.watch.found = this.tampered();
    store.state.watch.since = undefined;
    store.save();
    try {
      return await install();
    } finally {
      store.state.watch.since = this.#since = this.#now();
      store.save();
    }
  }

  /** A check may create a whole environment, as some runners do. */
  async acceptingNew<T>(check: () => Promise<T>): Promise<T> {
    const started = this.#now();
    const period = { from: started, to: Infinity };
    this.#checks.push(period);
    try {
      return await check();
    } finally {
      period.to = this.#now();
      const { root, layout, store } = this.#tracker;
      for (const folder of layout.dependencies) {
        const born = lstat(path.join(root, folder))?.birthtimeMs ?? 0;
        if (born >= started) store.state.watch.madeByChecks.set(folder, this.#now());
      }
      store.save();
    }
  }

  tampered(): string[] {
    const { root, layout, store } = this.#tracker;
    const { periods, since = Infinity, madeByChecks, found } = store.state.watch;
    const isWatched = (time: number): boolean =>
      time > since || periods.some(([from, to]) => time > from && time <= to);
    const changed = new Set(found.filter((file) => lstat(path.join(root, file))));

    for (const top of layout.dependencies) {
      const stats = lstat(path.join(root, top));
      const isChanged = (time = 0): boolean => isWatched(time) && time > (madeByChecks.get(top) ?? 0);
      if (!stats || (this.#readOnly && !isChanged(stats.birthtimeMs || stats.ctimeMs))) continue;
      if (stats.isSymbolicLink() && isChanged(stats.ctimeMs)) changed.add(top);
      const visit = (folder: string, real: string): void => {
        // A folder changes when something in it is deleted, but also when something is created.
        let explained = false;
        for (const { name } of listFolder(real)) {
          const child = lstat(`${real}/${name}`);
          explained ||= isChanged(child?.ctimeMs);
          if (isToolCache(name) || changed.size >= MAX_REPORTED) continue;
          if (child?.isDirectory()) visit(`${folder}/${name}`, `${real}/${name}`);
          else if (child && isChanged(child.ctimeMs) && !this.#isHarmless(`${folder}/${name}`, child))
            changed.add(`${folder}/${name}`);
        }
        if (!explained && folder !== top && isChanged(lstat(real)?.ctimeMs)) changed.add(folder);
      };
      visit(top, realPath(path.join(root, top)) ?? '');
    }
    return [...changed].sort();
  }

  /** Call after a snapshot, which finds the folders. */
  recordFiles(): void {
    if (this.#readOnly || this.#atStart.size > 0) return;
    const { root, layout } = this.#tracker;
    const record = (folder: string): void => {
      for (const entry of listFolder(path.join(root, folder))) {
        const file = `${folder}/${entry.name}`;
        const stats = entry.isFile() ? lstat(path.join(root, file)) : undefined;
        if (stats) this.#atStart.set(file, { stamp: contentStamp(stats), links: stats.nlink });
        else if (entry.isDirectory()) record(file);
      }
    };
    for (const folder of layout.dependencies) record(folder);
  }

  /** Whether a new ctime comes from another project's hard link, or from a tool that keeps its own data here. */
  #isHarmless(file: string, stats: fs.Stats): boolean {
    const before = this.#atStart.get(file);
    const isShared = stats.nlink > 1 || (before?.links ?? 1) > 1;
    const isOld = stats.mtimeMs <= this.#firstWatched() && stats.birthtimeMs <= this.#firstWatched();
    if (isShared && isOld && before?.stamp === contentStamp(stats)) return true;

    if (this.#readOnly || !stats.isFile() || stats.mode & 0o111 || isInstalledCode(file)) return false;
    const { madeByChecks } = this.#tracker.store.state.watch;
    const byCheck = this.#checks.some(({ from, to }) => stats.ctimeMs > from && stats.ctimeMs <= to);
    if (byCheck || !before || isCache(file)) madeByChecks.set(file, stats.ctimeMs);
    return madeByChecks.has(file);
  }

  #firstWatched(): number {
    const { periods, since = Infinity } = this.#tracker.store.state.watch;
    return periods[0]?.[0] ?? since;
  }

  /** The file system's own clock, which lags behind `Date.now()`, read as it ticks so that no later write shares it. */
  #now(): number {
    const clock = path.join(this.#tracker.store.folder, 'clock');
    const read = (): number => {
      fs.writeFileSync(clock, '.');
      return fs.statSync(clock).ctimeMs;
    };
    const time = read();
    const deadline = Date.now() + 20;
    while (read() === time && Date.now() < deadline) continue;
    return time;
  }
}
