// An import line that only follows a module to its new place is no change to what a test checks.
import path from 'node:path';
import { splitLines } from '@signoff/core/system';
import { IMPORT_KEYWORDS, importResolver, isImportLine, isSource, type RevisionFiles } from '@signoff/ecosystems';
import { type ChangedFile, textOf } from '../../change/change.js';

/** The share of a deleted file's lines that a new file must have, to be that file in another place. */
const MIN_SHARED_LINES = 0.5;

/**
 * Returns a function that gives the old lines of a test file, with its new import lines where those only follow a
 * move. It gives undefined where none does. `source` are the changed files that hold code under test.
 */
export function followingMoves(
  source: readonly ChangedFile[],
  start: RevisionFiles,
): (file: ChangedFile) => Promise<string[] | undefined> {
  const modules = source.filter((file) => isSource(file.path));
  const deleted = new Map(modules.filter(({ kind }) => kind === 'deleted').map((file) => [file.path, file]));
  const added = modules.filter(({ kind }) => kind === 'added');
  if (deleted.size === 0 || added.length === 0) return () => Promise.resolve(undefined);

  const resolveOld = importResolver(start.files);
  const resolveNew = importResolver([
    ...start.files.filter((file) => !deleted.has(file)),
    ...added.map((file) => file.path),
  ]);
  const newPlaces = new Map<string, Promise<string | undefined>>();

  function newPlaceOf(file: string): Promise<string | undefined> | undefined {
    const gone = deleted.get(file);
    if (gone && !newPlaces.has(file)) newPlaces.set(file, mostAlike(gone, added));
    return newPlaces.get(file);
  }

  /** The one of `newLines` that means the same modules as `line`, all of which have moved. */
  async function follower(line: string, newLines: readonly string[], importer: string): Promise<string | undefined> {
    const from = resolveOld(line, importer);
    const to: string[] = [];
    for (const file of from) {
      const place = await newPlaceOf(file);
      if (place === undefined) return undefined;
      to.push(place);
    }
    const placeWords = new Set([...IMPORT_KEYWORDS, ...[...from, ...to].flatMap(tokensOf)]);
    const rest = (text: string): string =>
      tokensOf(withoutExtensions(text))
        .filter((token) => !placeWords.has(token))
        .join(' ');
    return newLines.find(
      (newLine) => rest(newLine) === rest(line) && resolveNew(newLine, importer).some((file) => to.includes(file)),
    );
  }

  return async (file) => {
    if (file.kind !== 'modified') return undefined;
    const changed = await file.lines();
    const newImports = changed.added.map(({ text }) => text).filter(isImportLine);
    const followers = new Map<number, string>();
    for (const { number, text } of changed.removed.filter((line) => isImportLine(line.text))) {
      const found = await follower(text, newImports, file.path);
      if (found !== undefined) followers.set(number, found);
    }
    if (followers.size === 0) return undefined;
    return splitLines(textOf(await file.before())).map((line, index) => followers.get(index + 1) ?? line);
  };
}

/** An import may leave the extension out, or name that of the compiled file. */
function withoutExtensions(line: string): string {
  return line.replace(/\.\w+(?=['"])/g, (extension) => (isSource(`module${extension}`) ? '' : extension));
}

/** Words and signs, without those that paths are put together with. */
function tokensOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+|[^\s./\\:'"-]/gu) ?? [];
}

/** The new file that has most of a deleted one's lines. Of equals, one of the same name. */
async function mostAlike(deleted: ChangedFile, added: readonly ChangedFile[]): Promise<string | undefined> {
  const linesOf = (content: Buffer | undefined): string[] =>
    splitLines(textOf(content)).flatMap((line) => (line.trim() === '' || isImportLine(line) ? [] : [line.trim()]));
  const oldLines = linesOf(await deleted.before());
  const isNamesake = (file: ChangedFile): boolean =>
    path.posix.basename(file.path) === path.posix.basename(deleted.path);

  let best: { path: string; share: number } | undefined;
  for (const file of [...added.filter(isNamesake), ...added.filter((each) => !isNamesake(each))]) {
    const newLines = new Set(linesOf(await file.after()));
    const share = oldLines.length === 0 ? 1 : oldLines.filter((line) => newLines.has(line)).length / oldLines.length;
    if (share >= MIN_SHARED_LINES && share > (best?.share ?? 0)) best = { path: file.path, share };
    if (share === 1) break;
  }
  return best?.path;
}
