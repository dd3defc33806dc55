import path from 'node:path';
import { lstat } from '@signoff/core/system';
import { parentsOf } from '../files/paths.js';
import { keep } from './contents.js';
import type { FileList } from './file-entry.js';
import { changedBy, fileHistories } from './history.js';
import { type Wanted, blockingFiles, inTheWayOf, writeFiles } from './restore.js';
import type { Step } from './state.js';
import type { Tracker } from './tracker.js';

export interface Undone {
  restored: string[];
  /** Files with later work in them. If there are any, nothing was restored. */
  conflicts: string[];
  /** Files whose changes may be the user's work, and so stay. */
  left: string[];
  /** The folder with a copy of all that was overwritten or removed. */
  kept?: string;
  /** The folder with the files that were not restored, as they were before the run changed them. */
  earlier?: string;
  /** What came to light only now, after a run that was killed. */
  warnings?: string[];
}

interface Plan {
  wanted: Wanted;
  /** Those of the wanted files that no revision holds as they are on disk. */
  unrecorded: Set<string>;
  conflicts: string[];
  left: string[];
  /** Earlier versions of the conflicts and of what is left. */
  earlier: FileList;
}

/**
 * Takes back all that agents and checks have changed, or nothing if that would overwrite later work. `journal` has the
 * run's own record of its revisions, for a store that began without a history.
 */
export function undo(tracker: Tracker, journal: readonly Step[]): Promise<Undone> {
  return tracker.withLock(async () => {
    const heard = tracker.warnings.length;
    await tracker.snapshotUnderLock();
    const warnings = tracker.warnings.slice(heard);
    const { state } = tracker.store;
    const plan: Plan = { wanted: new Map(), unrecorded: new Set(), conflicts: [], left: [], earlier: [] };
    await planRecorded(tracker, plan, stepsToUndo(tracker, journal));
    await planUnrecorded(tracker, plan);
    const { wanted, unrecorded } = plan;
    const conflicts = [...plan.conflicts, ...usersFilesInTheWay(tracker, wanted)].sort();
    const left = [...new Set(plan.left)].sort();
    if (conflicts.length > 0) {
      const restorable = [...wanted].flatMap(([file, entry]): FileList => (entry ? [[file, entry]] : []));
      const earlier = await keep(tracker, [...restorable, ...plan.earlier]);
      return { restored: [], conflicts, left, earlier, warnings };
    }

    const kept = await keep(tracker, await inTheWayOf(tracker, wanted));
    const earlier = await keep(tracker, plan.earlier);
    await writeFiles(tracker, wanted, { unrecorded, folders: removedFolders(tracker, wanted) });
    for (const record of state.outside.values()) record.overwritten = undefined;
    state.superseded = [];
    state.undoneAt = state.history.length - 1;
    tracker.store.save();
    return { restored: [...wanted.keys()].sort(), conflicts, left, kept, earlier, warnings };
  });
}

function stepsToUndo({ store }: Tracker, journal: readonly Step[]): Step[] {
  const { history, undoneAt, first } = store.state;
  const start = history[0]!.revision;
  if (undoneAt > 0 || start === first) return history.slice(undoneAt);
  const meeting = journal.findLastIndex(({ revision }) => revision === start);
  return meeting < 0 ? [...journal, ...history] : [...journal.slice(0, meeting + 1), ...history.slice(1)];
}

async function planRecorded(tracker: Tracker, plan: Plan, steps: readonly Step[]): Promise<void> {
  const { store } = tracker;
  for (const [file, history] of await fileHistories(tracker, steps)) {
    const { first, withoutRun, entangled, changes } = history;
    const now = store.entryAt(store.state.latest!, file);
    const firstByRun = changes.find(({ author }) => author === 'run');
    const inDoubt = changedBy(history, 'unsure') || changes.some((step) => step.afterKill && step.author === 'user');
    if (!firstByRun) {
      if (!inDoubt || now === first) continue;
      plan.left.push(file);
      if (first) plan.earlier.push([file, first]);
      continue;
    }
    const beforeRun = store.entryAt(firstByRun.from, file);
    if (inDoubt && first && first !== beforeRun) plan.earlier.push([file, first]);
    if (now === beforeRun) continue;
    if (entangled || changes.at(-1)?.author !== 'run') {
      plan.conflicts.push(file);
      if (beforeRun) plan.earlier.push([file, beforeRun]);
    } else if (now !== withoutRun) {
      plan.wanted.set(file, withoutRun);
    }
  }
}

/** The ignored files, reports and build output of the user's that a command or a check has overwritten. */
async function planUnrecorded({ store, reader }: Tracker, plan: Plan): Promise<void> {
  const { outside, rewritten, superseded, latest } = store.state;
  const overwritten = [...outside].flatMap(([file, record]) => (record.overwritten ? [file] : []));
  for (const file of [...overwritten, ...rewritten.keys()]) {
    if (plan.wanted.has(file)) continue;
    const entry = outside.get(file)?.entry ?? store.entryAt(latest!, file);
    const stats = reader.statUnwalked(file);
    if (!entry || (stats && (await reader.read(file, stats)) === entry)) continue;
    plan.wanted.set(file, entry);
    if (outside.has(file)) plan.unrecorded.add(file);
  }
  plan.left.push(...superseded.map(([file]) => file));
  plan.earlier.push(...superseded);
}

/** Such as a file that the user has since made where a deleted folder was. */
function usersFilesInTheWay({ root, store }: Tracker, wanted: Wanted): string[] {
  const { latest, outside } = store.state;
  const isUsers = (file: string): boolean => Boolean(store.entryAt(latest!, file) ?? outside.get(file)?.own);
  return [...new Set(blockingFiles(root, wanted))].filter((file) => !wanted.has(file) && isUsers(file));
}

/** The user's empty folders that the run removed, or put a file in place of, and that nothing else is in the way of. */
function removedFolders({ root, store }: Tracker, wanted: Wanted): string[] {
  const isFree = (name: string): boolean =>
    wanted.has(name) ? !wanted.get(name) : lstat(path.join(root, name))?.isDirectory() !== false;
  return [...store.state.emptyFolders].flatMap(([folder, removed]) =>
    (removed || wanted.has(folder)) && [...parentsOf(folder), folder].every(isFree) ? [folder] : [],
  );
}
