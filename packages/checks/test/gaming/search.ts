import { changeOf } from '../../src/change/change.js';
import { findGaming } from '../../src/gaming/find-gaming.js';
import { filesAt } from '../../src/suites/revision-files.js';
import { openWorkspace } from '@signoff/workspace';
import { repository } from '../../../../test/support/folder.js';

/** What is found when the files `after` are written over a project. */
export async function search(before, after) {
  const repo = repository(before);
  const workspace = await openWorkspace(repo.root, { sandbox: 'off' });
  const base = await workspace.snapshot();
  for (const [name, content] of Object.entries(after)) repo.put(name, content);
  const change = await changeOf(workspace, { base, revision: await workspace.snapshot() });
  return findGaming(change, await filesAt(workspace, base), new Set());
}
