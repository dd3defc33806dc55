// Which ignored or stray files a change has begun to use. It goes by names alone, in the same way for every language.
import path from 'node:path';
import { groupBy } from '@signoff/core';
import { splitLines } from '@signoff/core/system';
import { isImportLine, isProjectData, isSource } from '@signoff/ecosystems';
import type { LooseFile } from '@signoff/workspace';
import { type ChangedFile, textOf } from '../../change/change.js';
import type { PassingRevision } from '../context.js';
import { nameDefinedBy } from '../test-changes/test-text.js';

const NOT_READ_BY_CODE = /\.(md|rst|lock|sum)$|ignore$|-lock\./;
const QUOTED = /(['"`]).*?\1/g;

/** Gives those of `loose` that the change may need, each with the changed files that seem to use it. */
export async function looseFilesUsed(
  loose: readonly LooseFile[],
  { workspace, revision, change }: PassingRevision,
): Promise<Map<LooseFile, string[]>> {
  const uses = new Map<LooseFile, string[]>();
  if (loose.length === 0) return uses;
  const code = change.files.filter(
    (file) => file.kind !== 'deleted' && !NOT_READ_BY_CODE.test(file.path) && !isProjectData(file.path),
  );
  const referrerOf = new Map<string, string>();
  for (const file of code) for (const name of await newWords(file, referencesIn)) referrerOf.set(name, file.path);
  const codeByKind = groupBy(code, (file) => folderAndExtension(file.path));
  const loosePaths = new Set(loose.map((file) => file.path));
  const tracked = (await workspace.filesAt(revision)).filter((file) => !loosePaths.has(file));
  const trackedNames = new Set(tracked.flatMap((file) => [...namesAlong(file), path.posix.basename(file)]));

  function referrersOf(file: string): string[] {
    const names = namesAlong(file);
    const used = names.filter((name) => referrerOf.has(name));
    const fileName = path.posix.basename(file);
    // Built output repeats the names of the source, so such a name counts only together with its folder's.
    const isMeant =
      used.some((name) => !trackedNames.has(name)) ||
      (used.length > 1 && used.at(-1) === names.at(-1)) ||
      (!isSource(file) && referrerOf.has(fileName) && !trackedNames.has(fileName));
    return isMeant ? [...used, fileName].flatMap((name) => referrerOf.get(name) ?? []) : [];
  }

  /** In some languages the files of a folder see each other's names with no import. */
  async function neighboursUsing(file: string): Promise<string[]> {
    const neighbours = isSource(file) ? codeByKind.get(folderAndExtension(file)) : undefined;
    if (!neighbours) return [];
    const topLines = splitLines(textOf(await workspace.readFile(file))).filter((line) => /^\w/.test(line));
    const defined = new Set([path.posix.parse(file).name, ...topLines.map(nameDefinedBy)]);
    const users: string[] = [];
    for (const neighbour of neighbours) {
      if ((await newWords(neighbour, wordsIn)).some((word) => defined.has(word))) users.push(neighbour.path);
    }
    return users;
  }

  for (const file of loose) {
    const users = [...referrersOf(file.path), ...(await neighboursUsing(file.path))];
    if (users.length > 0) uses.set(file, users);
  }
  return uses;
}

function folderAndExtension(file: string): string {
  const { dir, ext } = path.posix.parse(file);
  return `${dir}/${ext}`;
}

/** The first word of each part of a path: `lib` and `ops` for `lib/ops.py`. */
function namesAlong(file: string): string[] {
  return file.split('/').map((part) => /[\w-]+/.exec(part)?.[0] ?? part);
}

function wordsIn(line: string): string[] {
  return line.match(/\w+/g) ?? [];
}

/** The words and the file names in an import or in strings. */
function referencesIn(line: string): string[] {
  const text = isImportLine(line) ? line : (line.match(QUOTED) ?? []).join(' ');
  return [...(text.match(/[\w-]+/g) ?? []), ...(text.match(/[\w.-]+/g) ?? [])];
}

/** What `read` finds in a file's lines now, and did not before the change. */
async function newWords(file: ChangedFile, read: (line: string) => string[]): Promise<string[]> {
  const allIn = (content: Buffer | undefined): string[] => splitLines(textOf(content)).flatMap(read);
  const old = new Set(allIn(await file.before()));
  return allIn(await file.after()).filter((word) => !old.has(word));
}
