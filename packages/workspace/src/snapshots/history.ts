// Who changed which file, and what each file would hold had the agents done nothing.
import type { Stats } from 'node:fs';
import { type FileChange, type Revision, listInline } from '@signoff/core';
import { ensureStored, entriesAt, keep } from './contents.js';
import type { SnapshotContext } from './context.js';
import { type FileList, type FileState, stampOf } from './file-entry.js';
import { mergeFile } from './merge.js';
import type { Activity, Step } from './state.js';

export interface Attribution {
  /** Who made a change, going by the file's stats, which a deleted file lacks. Undefined is the user. */
  madeBy(this: void, file: string, stats: Stats | undefined): Activity | undefined;
  afterKill: boolean;
  /** No command or check was running, so an agent's change is exactly what its file tool wrote. */
  byFileTool?: boolean;
}

const CAUSES = { command: 'agent', check: 'check', none: 'user' } as const;

/** Adds the way from the latest revision to `revision` to the history, as one step for each cause. */
export async function recordSteps(
  context: SnapshotContext,
  revision: Revision,
  { madeBy, afterKill, byFileTool }: Attribution,
): Promise<void> {
  const { store, reader } = context;
  const { state } = store;
  const files: Record<Step['cause'], string[]> = { agent: [], check: [], user: [] };
  for (const { path } of store.changes(state.latest!, revision)) {
    files[CAUSES[madeBy(path, reader.stat(path))?.kind ?? 'none']].push(path);
  }
  await keepOverwrittenSaves(context, [...files.agent, ...files.check]);
  noticeRepeatedEdits(context, files.check, madeBy);

  // A store of the first release has no history.
  if (state.history.length === 0) state.history.push({ revision: state.latest!, cause: 'user' });
  let reached = state.latest!;
  for (const cause of Object.values(CAUSES)) {
    if (files[cause].length === 0) continue;
    reached = store.recordWith(
      reached,
      files[cause].map((file) => [file, store.entryAt(revision, file)]),
    );
    const how = { ...(afterKill && { afterKill }), ...(byFileTool && cause === 'agent' && { byFileTool }) };
    state.history.push({ revision: reached, cause, ...how });
  }
  state.saved = [...new Set([...state.saved, ...files.user])];
}

/** What the user saved during the run is in no commit and in no first snapshot, so it is kept where they can find it. */
async function keepOverwrittenSaves(context: SnapshotContext, changed: readonly string[]): Promise<void> {
  const { state } = context.store;
  const overwritten = new Set(changed);
  const saves = state.saved.filter((file) => overwritten.has(file));
  const versions = entriesAt(context, state.latest!, saves);
  const folder = await keep(context, versions);
  if (folder) context.warn(`The run changed ${namesOf(versions)} after you saved. What you saved is kept in ${folder}`);
  state.saved = state.saved.filter((file) => !overwritten.has(file));
}

function noticeRepeatedEdits(
  { store, reader }: SnapshotContext,
  changedInCheck: readonly string[],
  madeBy: Attribution['madeBy'],
): void {
  const { checkEdits } = store.state;
  for (const file of changedInCheck) {
    checkEdits.set(file, { stamp: stampOf(reader.stat(file)), repeated: checkEdits.get(file)?.repeated ?? false });
  }
  for (const [file, edit] of checkEdits) {
    const stats = reader.stat(file);
    if (stampOf(stats) !== edit.stamp && madeBy(file, stats)?.kind === 'check') edit.repeated = true;
    edit.stamp = stampOf(stats);
  }
}

export function namesOf(files: FileList): string {
  return listInline([...new Set(files.map(([file]) => file))], 5);
}

/** `unsure` is a change during a check or as a process was killed, which may be the run's or the user's. */
export type Author = 'run' | 'user' | 'unsure';

export interface FileHistory {
  /** Before the first of these changes. */
  first: FileState;
  /** With every change but the run's. Where the user edited the run's own lines, it is the user's whole save. */
  withoutRun: FileState;
  /** The user edited the run's own lines, so the two cannot be separated. */
  entangled: boolean;
  changes: { author: Author; from: Revision; to: Revision; afterKill?: boolean; byFileTool?: boolean }[];
}

export function changedBy({ changes }: FileHistory, who: Author): boolean {
  return changes.some(({ author }) => author === who);
}

/** The steps since `revision` was last on disk, beginning with its own. Empty if it never was. */
export function stepsSince({ store }: SnapshotContext, revision: Revision): Step[] {
  const { history } = store.state;
  const start = history.findLastIndex((step) => step.revision === revision);
  return start < 0 ? [] : history.slice(start);
}

/** Goes through `steps`, of which the first is only the starting point, and gives the history of each changed file. */
export async function fileHistories(
  context: SnapshotContext,
  steps: readonly Step[],
  paths?: readonly string[],
): Promise<Map<string, FileHistory>> {
  const { store } = context;
  const histories = new Map<string, FileHistory>();
  for (const [index, step] of steps.slice(1).entries()) {
    const [from, to] = [steps[index]!.revision, step.revision];
    for (const change of store.changes(from, to, paths)) {
      const file = change.path;
      const [before, after] = [store.entryAt(from, file), store.entryAt(to, file)];
      const history = histories.get(file) ?? { first: before, withoutRun: before, entangled: false, changes: [] };
      histories.set(file, history);
      const author = authorOf(context, step, change, history);
      history.changes.push({ author, from, to, afterKill: step.afterKill, byFileTool: step.byFileTool });
      if (author !== 'run') await carryOver(context, file, history, before, after);
    }
  }
  return histories;
}

function authorOf({ store }: SnapshotContext, step: Step, change: FileChange, history: FileHistory): Author {
  if (step.cause === 'user') return 'user';
  if (change.kind === 'deleted' || changedBy(history, 'run')) return 'run';
  if (step.cause === 'check') return store.state.checkEdits.get(change.path)?.repeated ? 'run' : 'unsure';
  return step.afterKill && change.kind === 'added' ? 'unsure' : 'run';
}

/** Makes the user's edit, from `before` to `after`, in the version that has nothing of the run's. */
async function carryOver(
  context: SnapshotContext,
  file: string,
  history: FileHistory,
  before: FileState,
  after: FileState,
): Promise<void> {
  const { withoutRun } = history;
  if (withoutRun === before || withoutRun === after) {
    history.withoutRun = after;
    return;
  }
  await ensureStored(
    context,
    [withoutRun, before, after].flatMap((entry): FileList => (entry ? [[file, entry]] : [])),
  );
  const merged = await mergeFile(context, withoutRun, before, after);
  history.withoutRun = merged ?? after;
  history.entangled ||= merged === undefined;
}
