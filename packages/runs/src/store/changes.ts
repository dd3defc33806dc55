import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { redactor, secretValues } from '@signoff/core';
import { type Journal, currentRevision, entriesOf, startOf } from '@signoff/supervisor';
import { type Step, type Workspace, openWorkspace, withoutRun } from '@signoff/workspace';
import { snapshotsFolder } from '../home.js';
import { existingFolder } from '../folder.js';
import type { StoredRun } from './stored-runs.js';

const CAUSES = { turn: 'agent', check: 'check', outside: 'user' } as const;

/** A run's revisions, beginning with its first, and who made each. */
export function stepsOf(journal: Journal): Step[] {
  const steps = entriesOf(journal, 'revision').map(({ revision, cause }) => ({ revision, cause: CAUSES[cause] }));
  return [{ revision: startOf(journal).revision, cause: 'user' }, ...steps];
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

/** The change for `git apply`, without the edits that the user made during the run. */
export function patchOf(run: StoredRun): Promise<Buffer> {
  const { journal } = run;
  const { base, revision: atStart } = startOf(journal);
  return withSnapshots(run, async (workspace) => {
    // A run that starts from a change already made is there to judge the user's edits, and a copy has none.
    const from = base === atStart && !run.isolation ? await withoutRun(workspace, stepsOf(journal)) : base;
    return workspace.patch(from, currentRevision(journal));
  });
}
