// Which of the old tests a change may have weakened, and which files to run to find out.
import path from 'node:path';
import { type TestEdit, compareTestCode, isInTestFolder, isTestFile, steersTests } from '@signoff/ecosystems';
import { moduleName } from '../../mutation/exercised-faults.js';
import { filesAt } from '../../suites/revision-files.js';
import type { PassingRevision } from '../context.js';
import type { TestChange } from '../test-changes/test-changes.js';

const MAX_FILES_SEARCHED = 200;
const MAX_FILES_SERVED = 3;

export interface EditedFile {
  change: TestChange;
  /** Absent for data and settings, and for code that cannot be read as tests. */
  edit?: TestEdit;
  /** False if the old tests are sure to check what they did. */
  mayWeaken: boolean;
}

async function editOf(passing: PassingRevision, change: TestChange): Promise<EditedFile> {
  const changed = passing.change.file(change.path);
  const before = change.original?.toString() ?? '';
  const after = (await changed?.after())?.toString() ?? '';
  const edit = await compareTestCode(change.path, before, after);
  // Of new files, only those that a runner loads by itself can reach the old tests.
  const isNew = change.kind === 'added' && (change.role === 'tests' || !steersTests(change.path));
  if (isNew || before === after) return { change, edit, mayWeaken: false };
  if (edit) return { change, edit, mayWeaken: !edit.onlyAdds };
  // New lines in data or snapshots are new cases. In settings they may be anything.
  const lines = change.role === 'support' && isInTestFolder(change.path) ? await changed?.lines() : undefined;
  const onlyGrew = lines !== undefined && lines.added.length > 0 && lines.removed.length === 0;
  return { change, mayWeaken: !onlyGrew };
}

export async function editedFiles(passing: PassingRevision, changes: readonly TestChange[]): Promise<EditedFile[]> {
  const edited: EditedFile[] = [];
  for (const change of changes.filter(({ role }) => role !== 'inline')) edited.push(await editOf(passing, change));
  return edited;
}

/** How many folders, from the top, two paths have in common. */
function nearness(one: string, other: string): number {
  const folders = path.posix.dirname(other).split('/');
  const own = path.posix.dirname(one).split('/');
  const differing = own.findIndex((name, depth) => name !== folders[depth]);
  return differing < 0 ? own.length : differing;
}

/** The revision's test files that have run, with those first that use the most of `words`, and then the nearest. */
export async function testFilesUsing(
  { workspace, revision, run }: PassingRevision,
  words: readonly string[],
  near: string,
): Promise<{ file: string; uses: number }[]> {
  const project = await filesAt(workspace, revision);
  const reported = new Set(run.tests.flatMap(({ file }) => file ?? []));
  const files = project.files.filter((file) => (reported.size > 0 ? reported.has(file) : isTestFile(file)));
  const nearestFirst = files.toSorted((a, b) => nearness(near, b) - nearness(near, a));
  const ranked = [];
  for (const file of nearestFirst.slice(0, MAX_FILES_SEARCHED)) {
    const text = `${file}\n${await project.text(file)}`;
    ranked.push({ file, uses: words.filter((word) => text.includes(word)).length });
  }
  return ranked.toSorted((a, b) => b.uses - a.uses);
}

/** For a helper, data or settings, a few of the test files that depend on it stand for all. */
export async function testFilesServedBy(passing: PassingRevision, { change, edit }: EditedFile): Promise<string[]> {
  const ranked = await testFilesUsing(passing, [moduleName(change.path), ...(edit?.words ?? [])], change.path);
  return ranked.slice(0, MAX_FILES_SERVED).map(({ file }) => file);
}
