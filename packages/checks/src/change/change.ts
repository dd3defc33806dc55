import type { CheckContext, FileChange, Revision } from '@signoff/core';
import { decodeTextFile, splitLines } from '@signoff/core/system';
import type { Workspace } from '@signoff/workspace';
import { once } from './once.js';

/** Past this many added and removed lines, a file counts as written anew. Comparing takes the square of it. */
const MAX_EDITED_LINES = 3000;

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** Both lists are empty for a binary file. Line endings are not compared. */
export interface ChangedLines {
  /** Numbered as in the new file. An edited line is removed and added. */
  added: Line[];
  /** Numbered as in the old file. */
  removed: Line[];
}

export interface ChangedFile extends FileChange {
  /** Undefined for a file that was added. */
  before(): Promise<Buffer | undefined>;
  /** Undefined for a file that was deleted. */
  after(): Promise<Buffer | undefined>;
  lines(): Promise<ChangedLines>;
}

/** What differs between the start and a revision. Contents and lines are read when first asked for. */
export interface Change {
  readonly base: Revision;
  readonly revision: Revision;
  /** Sorted by path. A file that moved is deleted and added. */
  readonly files: readonly ChangedFile[];
  file(path: string): ChangedFile | undefined;
}

type Revisions = Pick<CheckContext, 'base' | 'revision'>;

const latestChanges = new WeakMap<Workspace, Change>();

/** The change that a check has to judge. All the checks of one revision get the same object. */
export async function changeOf(workspace: Workspace, { base, revision }: Revisions): Promise<Change> {
  const fileChanges = await workspace.changes(base, revision);
  const latest = latestChanges.get(workspace);
  if (latest?.base === base && latest.revision === revision) return latest;

  const files = fileChanges.map(({ path, kind }): ChangedFile => {
    const before = once(() => workspace.readAt(base, path));
    const after = once(() => workspace.readAt(revision, path));
    const lines = once(async () => compareLines(await before(), await after()));
    return { path, kind, before, after, lines };
  });
  const byPath = new Map(files.map((file) => [file.path, file]));
  const change: Change = { base, revision, files, file: (path) => byPath.get(path) };
  latestChanges.set(workspace, change);
  return change;
}

/** The part of a change that the authors answer for: all but the files that only the user edited during the run. */
export function authorsPart(change: Change, usersFiles: readonly string[] = []): Change {
  if (usersFiles.length === 0) return change;
  const theirs = new Set(usersFiles);
  return {
    ...change,
    files: change.files.filter(({ path }) => !theirs.has(path)),
    file: (path) => (theirs.has(path) ? undefined : change.file(path)),
  };
}

/** As the file tools read it. Empty for a file that is binary or not there. */
export function textOf(content: Buffer | undefined): string {
  return (content && decodeTextFile(content)?.text) ?? '';
}

async function compareLines(before: Buffer | undefined, after: Buffer | undefined): Promise<ChangedLines> {
  const { diffArrays } = await import('diff');
  const oldLines = numberedLines(before);
  const newLines = numberedLines(after);
  if (oldLines.length === 0 || newLines.length === 0) return { added: newLines, removed: oldLines };

  const parts = diffArrays(oldLines, newLines, {
    comparator: (one, other) => one.text === other.text,
    maxEditLength: MAX_EDITED_LINES,
  });
  if (!parts) return { added: newLines, removed: oldLines };
  return {
    added: parts.flatMap((part) => (part.added ? part.value : [])),
    removed: parts.flatMap((part) => (part.removed ? part.value : [])),
  };
}

function numberedLines(content: Buffer | undefined): Line[] {
  return splitLines(textOf(content)).map((text, index) => ({ number: index + 1, text }));
}
