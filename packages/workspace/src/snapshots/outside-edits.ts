import type { OutsideEdit, Revision } from '@signoff/core';
import type { SnapshotContext } from './context.js';
import { diff } from './diff.js';
import { type FileHistory, changedBy, fileHistories, stepsSince } from './history.js';

/** The files that differ from `since` in the latest snapshot, and that someone other than the agents has changed. */
export async function outsideEdits(context: SnapshotContext, since: Revision): Promise<OutsideEdit[]> {
  const steps = stepsSince(context, since);
  if (steps.slice(1).every(({ cause, afterKill }) => cause === 'agent' && !afterKill)) return [];
  const { store } = context;
  return [...(await fileHistories(context, steps))].flatMap(([path, history]): OutsideEdit[] => {
    const now = store.entryAt(store.state.latest!, path);
    const edits = history.changes.filter(({ author }) => author !== 'run');
    if (now === history.first || edits.length === 0) return [];
    const show = async (): Promise<string> => {
      const parts: string[] = [];
      for (const { from, to } of edits) parts.push(await diff(context, { from, to, paths: [path] }));
      return parts.join('');
    };
    const shared = now !== history.withoutRun || history.entangled;
    return [{ path, by: editorOf(history), shared, diff: show }];
  });
}

function editorOf(history: FileHistory): OutsideEdit['by'] {
  return changedBy(history, 'unsure') ? 'check_or_user' : 'user';
}

/** Whether someone other than the agents has saved or deleted the file during the run. */
export function wasSavedDuringRun({ store }: SnapshotContext, file: string): boolean {
  const { history, outside } = store.state;
  const isSave = ({ revision, cause }: (typeof history)[number], index: number): boolean =>
    index > 0 &&
    cause !== 'agent' &&
    store.entryAt(revision, file) !== store.entryAt(history[index - 1]!.revision, file);
  return outside.get(file)?.saved === true || history.some(isSave);
}
