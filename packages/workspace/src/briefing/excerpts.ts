// Chooses the files that an author would read first, so that its briefing can save it those steps.
import path from 'node:path';
import type { Excerpt } from '@signoff/core';
import { decodeTextFile, lstat, realPath, splitLines } from '@signoff/core/system';
import { isSource, isTestFile } from '@signoff/ecosystems';
import type { Look } from '../seen-files.js';
import { readFileIn } from '../files/folder-reader.js';
import { mayBeSecret } from '../files/secret-files.js';

const SMALL_FILE_LENGTH = 6000;
const MAX_TOTAL_LENGTH = 16_000;
const MAX_EXCERPTS = 8;
const MAX_FILES_READ = 40;
const MAX_FILE_BYTES = 1024 * 1024;
const MAX_PLACES_IN_FILE = 2;
const LINES_AROUND = 20;
const DOCUMENT = /\.(md|rst|adoc)$/i;
/** A word with a dot or a slash in it, and the line that may follow: `src/a.py:12`. */
const WORD = /([\p{L}\d_./@+[\]-]+)(?::(\d+))?/gu;

interface Place {
  file: string;
  lines?: Excerpt['lines'];
}

function around(file: string, line: number): Place {
  return { file, lines: { first: Math.max(1, line - LINES_AROUND), last: line + LINES_AROUND } };
}

/** The files that a text names, by their path or by a name that only one file has. */
function placesIn(text: string, root: string, files: readonly string[]): Place[] {
  const byName = new Map<string, string | undefined>();
  for (const file of files) byName.set(path.basename(file), byName.has(path.basename(file)) ? undefined : file);
  for (const file of files) byName.set(file, file);
  return [...text.replaceAll(`${root}/`, ' ').matchAll(WORD)].flatMap(([, word = '', line]) => {
    const name = word.replace(/^\.\/|\.$/g, '');
    const file = /[./]/.test(name) ? byName.get(name) : undefined;
    if (!file) return [];
    return [line ? around(file, Number(line)) : { file }];
  });
}

/** The source files that a test is named after: `money.py` for `test_money.py`. */
function testedBy(test: string, sources: readonly string[]): string[] {
  const words = path.parse(test).name.replace(/^test[_-]|[._-]?(tests?|spec)$/i, '');
  return sources.filter((file) => path.parse(file).name === words && !isTestFile(file)).slice(0, 2);
}

function isTinyProject(root: string, sources: readonly string[]): boolean {
  if (sources.length > MAX_EXCERPTS) return false;
  return sources.reduce((sum, file) => sum + (lstat(path.join(root, file))?.size ?? 0), 0) <= SMALL_FILE_LENGTH;
}

async function readText(root: string, file: string): Promise<string | undefined> {
  const full = path.join(root, file);
  // A link may lead anywhere.
  if (mayBeSecret(file) || realPath(full) !== full || (lstat(full)?.size ?? 0) > MAX_FILE_BYTES) return undefined;
  const bytes = await readFileIn(root, file);
  return bytes && decodeTextFile(bytes)?.text;
}

/** A small file whole, or the lines of the place in a larger one. */
function excerptOf(text: string, { file, lines }: Place): Excerpt | undefined {
  if (text.length <= SMALL_FILE_LENGTH) return { path: file, text };
  const all = splitLines(text);
  if (!lines || lines.first > all.length) return undefined;
  const { first } = lines;
  const last = Math.min(all.length, lines.last);
  if (first === 1 && last === all.length) return { path: file, text };
  return { path: file, text: all.slice(first - 1, last).join('\n'), lines: { first, last } };
}

/** Whether the middle of the place is shown already. */
function covers({ path: shown, lines }: Excerpt, place: Place): boolean {
  if (shown !== place.file) return false;
  if (!lines || !place.lines) return true;
  const middle = (place.lines.first + place.lines.last) / 2;
  return middle >= lines.first && middle <= lines.last;
}

/** For a file that is named with no line: where the reader has looked in it, and the start of a document. */
function likelyPlaces({ file }: Place, looks: readonly Look[]): Place[] {
  const inFile = looks.filter((look) => look.file === file).slice(0, MAX_PLACES_IN_FILE);
  const known = inFile.map((look) => (look.how === 'match' ? around(file, look.lines.first) : look));
  return [...known, DOCUMENT.test(file) ? around(file, 1) : { file }];
}

/** Excerpts of as many of the places as fit, leaving out what is `shown` already. */
async function excerptsOf(root: string, places: readonly Place[], shown: readonly Excerpt[] = []): Promise<Excerpt[]> {
  const chosen: Excerpt[] = [];
  let room = MAX_TOTAL_LENGTH;
  for (const place of places) {
    if (chosen.length === MAX_EXCERPTS) break;
    if ([...shown, ...chosen].some((excerpt) => covers(excerpt, place))) continue;
    const text = await readText(root, place.file);
    const excerpt = text ? excerptOf(text, place) : undefined;
    if (!excerpt || excerpt.text.length > room) continue;
    chosen.push(excerpt);
    room -= excerpt.text.length;
  }
  return chosen;
}

/**
 * The files that `mentions` names, the source that named tests are about, and all source of a tiny project. Then, with
 * as much room again, what the reader has read before. Its `looks` come latest first.
 */
export async function excerpts(
  root: string,
  files: readonly string[],
  mentions: string,
  looks: readonly Look[],
): Promise<Excerpt[]> {
  const sources = files.filter(isSource);
  const named = placesIn(mentions, root, files).slice(0, MAX_FILES_READ);
  const tested = named.flatMap(({ file }) => (isTestFile(file) ? testedBy(file, sources) : []));
  const others = [...tested, ...(isTinyProject(root, sources) ? sources : [])].map((file) => ({ file }));
  const places = [...named, ...others].flatMap((place: Place) => (place.lines ? [place] : likelyPlaces(place, looks)));
  const relevant = await excerptsOf(root, places);

  const present = new Set(files);
  const read = looks.filter(({ how, file }) => how === 'read' && present.has(file)).slice(0, MAX_FILES_READ);
  return [...relevant, ...(await excerptsOf(root, read, relevant))];
}
