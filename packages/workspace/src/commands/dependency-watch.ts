import fs from 'node:fs';
import path from 'node:path';
import { listFolder, lstat, realPath } from '@signoff/core/system';
import { isBookkeeping, isCacheFolder, isToolState } from '@signoff/ecosystems';
import type { Tracker } from '../snapshots/tracker.js';

const MAX_REPORTED = 50;
const isToolCache = (name: string): boolean => isCacheFolder(name) || isToolState(name) || isBookkeeping(name);

/**
 * Notices changes to installed dependencies by ctime, which a program cannot backdate. Only the times when a process
 * had the workspace open count, so that the user can install something before resuming.
 */
export class DependencyWatch {
  readonly #tracker: Tracker;
  readonly #readOnly: boolean;
  #since: number | undefined;

  /** With `readOnly`, a sandbox protects the folders that exist, and only new ones need a look. */
  constructor(tracker: Tracker, readOnly: boolean) {
    this.#tracker = tracker;
    this.#readOnly = readOnly;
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
    try {
      return await check();
    } finally {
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
          else if (isChanged(child?.ctimeMs)) changed.add(`${folder}/${name}`);
        }
        if (!explained && folder !== top && isChanged(lstat(real)?.ctimeMs)) changed.add(folder);
      };
      visit(top, realPath(path.join(root, top)) ?? '');
    }
    return [...changed].sort();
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
