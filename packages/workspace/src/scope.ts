import type { Revision } from '@signoff/core';
import { local } from './local-workspace.js';
import { overrule } from './snapshots/restore.js';
import type { Workspace, WriteScope } from './workspace.js';

/** Runs `action`, then takes back what it changed outside `scope`, however it ended. That is kept for the user. */
export async function withinScope<T>(
  workspace: Workspace,
  scope: WriteScope,
  action: () => Promise<T>,
): Promise<{ result: T; takenBack: string[] }> {
  const before = await workspace.snapshot();
  let result: T;
  try {
    result = await action();
  } catch (error) {
    await takeBack(workspace, scope, before);
    throw error;
  }
  return { result, takenBack: await takeBack(workspace, scope, before) };
}

/** Puts the files outside `scope` back as they are in `revision`, and names those that had changed. */
async function takeBack(workspace: Workspace, scope: WriteScope, revision: Revision): Promise<string[]> {
  const changes = await workspace.changes(revision, await workspace.snapshot());
  const forbidden = changes.map(({ path }) => path).filter((path) => !scope.allows(path));
  if (forbidden.length > 0) await overrule(local(workspace).tracker, revision, forbidden);
  return forbidden;
}
