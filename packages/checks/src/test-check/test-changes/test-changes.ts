import path from 'node:path';
import type { FileChange } from '@signoff/core';
import { splitLines } from '@signoff/core/system';
import {
  BORROWED_TEST,
  inlineTestsOf,
  isTestFile,
  isTestSupport,
  mixedManifestOf,
  leafName,
  type Step,
  type TestResult,
} from '@signoff/ecosystems';
import type { TreeCopy, Workspace } from '@signoff/workspace';
import { type Change, type ChangedFile, textOf } from '../../change/change.js';
import { filesAt } from '../../suites/revision-files.js';
import { type FileRole, roleOf } from './file-role.js';
import { followingMoves } from './moved-imports.js';
import { type ProjectAtStart, projectAtStart } from './project-at-start.js';
import { onlyAdds } from './test-text.js';

/** A change to something that decides what the tests check, as opposed to the code under test. */
export interface TestChange extends FileChange {
  /** `inline` is a source file with tests inside it. */
  role: 'tests' | 'support' | 'inline';
  /** What the file holds while the original tests run. Null leaves it out. */
  original: Buffer | string | null;
  oldText: string;
  /** Set when import lines follow a module that has moved. `original` has those lines. With `only`, it is the new file. */
  followsMove?: 'only' | 'among other edits';
}

export async function findTestChanges(
  workspace: Workspace,
  change: Change,
  { steps, tests }: { steps: readonly Step[]; tests: readonly TestResult[] },
): Promise<TestChange[]> {
  const project = await filesAt(workspace, change.base);
  const start = await projectAtStart(project, steps, tests);

  const roles = new Map<ChangedFile, FileRole>();
  for (const file of change.files) roles.set(file, await roleOf(file, start));
  const source = change.files.filter(
    (file) => ['source', 'inline'].includes(roles.get(file)!) && !isTestSupport(file.path),
  );
  const withMovedImports = followingMoves(source, project);

  const found: TestChange[] = [];
  for (const [file, role] of roles) {
    if (role === 'source') continue;
    const before = await file.before();
    const described = { path: file.path, kind: file.kind, oldText: before?.toString() ?? '' };
    if (role === 'tests' || role === 'support') {
      const lines = await withMovedImports(file);
      found.push({ ...described, role, ...(lines ? await afterMove(file, lines) : { original: before ?? null }) });
      continue;
    }

    // Only a part of this file belongs to the tests, and that part may be as it was.
    const newText = (await file.after())?.toString() ?? '';
    const original =
      role === 'inline'
        ? inlineTestsOf(file.path)?.withTestsOf(described.oldText, newText)
        : await manifestWithOldSettings({ ...described, newText }, start, change);
    if (original === undefined || original === newText) continue;
    found.push({ ...described, role: role === 'inline' ? 'inline' : 'support', original });
  }
  return found;
}

/** `lines` are the file's old ones, with the imports that follow a move. */
async function afterMove(
  file: ChangedFile,
  lines: readonly string[],
): Promise<Pick<TestChange, 'original' | 'followsMove'>> {
  const after = await file.after();
  const text = lines.join('\n');
  if (after && text === splitLines(textOf(after)).join('\n')) return { original: after, followsMove: 'only' };
  return { original: `${text}\n`, followsMove: 'among other edits' };
}

async function manifestWithOldSettings(
  { path: file, oldText, newText }: { path: string; oldText: string; newText: string },
  { steps }: ProjectAtStart,
  change: Change,
): Promise<string | undefined> {
  const folder = path.posix.dirname(file);
  const ownSteps = steps.filter((step) => !step.builds && step.folder === folder);
  const filesThatWere = (kind: ChangedFile['kind'], forTests: boolean): string[] =>
    change.files
      .filter((each) => each.kind === kind && (isTestFile(each.path) || isTestSupport(each.path)) === forTests)
      .map((each) => path.posix.relative(folder, each.path));
  return mixedManifestOf(file)?.withOldTestSettings({
    path: file,
    oldText,
    newText,
    scripts: ownSteps.flatMap((step) => step.script ?? []),
    newTestFiles: filesThatWere('added', true),
    deletedFiles: filesThatWere('deleted', false),
  });
}

/** The changes that take something away from their file's original, or alter it. */
export async function notOnlyAddedTo(changes: readonly TestChange[], change: Change): Promise<TestChange[]> {
  const found: TestChange[] = [];
  for (const testChange of changes) {
    const newText = textOf(await change.file(testChange.path)?.after());
    if (!onlyAdds(String(testChange.original ?? ''), newText)) found.push(testChange);
  }
  return found;
}

/** Takes `undone` back in a copy of the revision. */
export async function restoreOriginals(copy: TreeCopy, change: Change, undone: readonly TestChange[]): Promise<void> {
  // A link or a file may have taken the place of a test folder.
  const folders = new Set(undone.flatMap((testChange) => foldersAbove(testChange.path)));
  const inTheWay = change.files.filter((file) => file.kind === 'added' && folders.has(file.path));
  for (const file of inTheWay) await copy.writeFile(file.path, null);
  for (const testChange of undone) await copy.writeFile(testChange.path, testChange.original);
}

function foldersAbove(file: string): string[] {
  const folder = path.posix.dirname(file);
  return folder === '.' ? [] : [folder, ...foldersAbove(folder)];
}

/** The changed files that a test was in. Where the runner names none, they are found by the test's name. */
export function changesHolding(test: TestResult, changes: readonly TestChange[]): TestChange[] {
  if (test.file) return changes.filter((change) => change.path === test.file);
  if (test.name.includes(BORROWED_TEST)) return changes.filter((change) => change.role === 'inline');
  if (test.broken) return [];

  const name = leafName(test);
  const spellings = [`'${name}'`, `"${name}"`, `\`${name}\``, ` ${name}(`];
  const holdsTest = (change: TestChange): boolean =>
    name.startsWith(`${change.path} - `) || spellings.some((spelling) => change.oldText.includes(spelling));
  return changes.filter((change) => change.role !== 'support' && holdsTest(change));
}
