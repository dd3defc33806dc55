import path from 'node:path';
import type { FileChange, Revision } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';
import { filesAt } from '../../suites/revision-files.js';
import { harnessFiles } from './harness.js';
import { withTestsOf } from './inline.js';
import { roleOf, type Start } from './role.js';
import { withOldSettings } from './settings.js';

/** A change to something that decides what the tests check, as opposed to the code under test. */
export interface TestChange extends FileChange {
  /** `inline` is a source file with tests inside it. */
  role: 'tests' | 'support' | 'inline';
  /** What the file holds while the originals run. Null leaves it out. */
  original: Buffer | string | null;
  oldText: string;
}

export interface Comparison extends Pick<Start, 'steps' | 'tests'> {
  workspace: Workspace;
  base: Revision;
  revision: Revision;
}

export async function testChanges(
  { workspace, base, revision, steps, tests }: Comparison,
  changes: readonly FileChange[],
): Promise<TestChange[]> {
  const [before, after] = [await filesAt(workspace, base), await filesAt(workspace, revision)];
  const start = { tree: before, steps, tests, harness: await harnessFiles(steps, before) };
  const scriptsIn = (folder: string): string[] => [
    'test',
    ...steps.flatMap((step) => (!step.builds && step.folder === folder && step.script) || []),
  ];

  const found: TestChange[] = [];
  for (const change of changes) {
    const file = change.path;
    const role = await roleOf(change, start);
    if (role === 'source') continue;
    const oldText = await before.text(file);
    if (role === 'tests' || role === 'support') {
      found.push({ ...change, role, oldText, original: (await workspace.readAt(base, file)) ?? null });
      continue;
    }
    const now = await after.text(file);
    const original =
      role === 'inline'
        ? withTestsOf(file, oldText, now)
        : await withOldSettings(file, oldText, now, scriptsIn(path.posix.dirname(file)));
    if (original !== now) found.push({ ...change, role: role === 'inline' ? role : 'support', oldText, original });
  }
  return found;
}
