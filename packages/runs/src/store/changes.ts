import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Revision, redactor, secretValues } from '@signoff/core';
import { type Journal, type RevisionEntry, currentRevision, entriesOf, startOf } from '@signoff/supervisor';
import { openWorkspace, type Workspace } from '@signoff/workspace';
import { snapshotsFolder } from '../home.js';
import { existingFolder } from '../folder.js';
import type { StoredRun } from './stored-runs.js';

/** One change to one file, as the journal attributes it. */
export interface Touch {
  cause: RevisionEntry['cause'];
  from: Revision;
  to: Revision;
}

/** Each file's changes during a run, in order. */
export async function touchesOf(workspace: Workspace, journal: Journal): Promise<Map<string, Touch[]>> {
  const touches = new Map<string, Touch[]>();
  let from = startOf(journal).revision;
  for (const { revision: to, cause } of entriesOf(journal, 'revision')) {
    for (const { path } of await workspace.changes(from, to))
      touches.set(path, [...(touches.get(path) ?? []), { cause, from, to }]);
    from = to;
  }
  return touches;
}

/** Opens a run's snapshots for reading, also when its folder has since been moved or deleted. */
export async function withSnapshots<T>(
  { runId, spec }: StoredRun,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const repo = spec && (await existingFolder(spec.repo).catch(() => undefined));
  const folder = repo ?? (await mkdtemp(path.join(tmpdir(), 'signoff-')));
  try {
    return await use(await openWorkspace(folder, { sandbox: 'off', snapshots: snapshotsFolder(runId) }));
  } finally {
    if (!repo) await rm(folder, { recursive: true, force: true });
  }
}

/** The change as reviewers saw it: readable, and with no secrets. */
export function diffOf(run: StoredRun): Promise<string> {
  return withSnapshots(run, async (workspace) => {
    const diff = await workspace.diff(startOf(run.journal).base, currentRevision(run.journal));
    return redactor([...secretValues(process.env), ...workspace.secrets()])(diff);
  });
}

/** The change for `git apply`, without the files that only someone outside the run edited. */
export function patchOf(run: StoredRun): Promise<Buffer> {
  const { journal } = run;
  const { base, revision: atStart } = startOf(journal);
  const final = currentRevision(journal);
  return withSnapshots(run, async (workspace) => {
    const shared = base === atStart && entriesOf(journal, 'revision').some(({ cause }) => cause === 'outside');
    if (!shared) return workspace.patch(base, final);
    const own = [...(await touchesOf(workspace, journal))].filter(([, touches]) =>
      touches.some(({ cause }) => cause !== 'outside'),
    );
    return own.length > 0
      ? workspace.patch(
          base,
          final,
          own.map(([path]) => path),
        )
      : Buffer.alloc(0);
  });
}
