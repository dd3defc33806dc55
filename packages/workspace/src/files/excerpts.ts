// Chooses the files that an author would read first, so that its briefing can save it those steps.
import path from 'node:path';
import type { Excerpt } from '@signoff/core';
import { decodeTextFile, lstat, realPath, splitLines } from '@signoff/core/system';
import { isSource, isTestFile } from '@signoff/ecosystems';
import { readFileIn } from './folder-reader.js';
import { mayBeSecret } from './secret-files.js';

const SMALL_FILE_LENGTH = 6000;
const MAX_TOTAL_LENGTH = 16_000;
const MAX_EXCERPTS = 8;
const MAX_FILES_READ = 40;
const MAX_FILE_BYTES = 1024 * 1024;
const LINES_AROUND = 20;
/** A word with a dot or a slash in it, and the line that may follow: `src/a.py:12`. */
const WORD = /([\p{L}\d_./@+[\]-]+)(?::(\d+))?/gu;

interface Place {
  file: string;
  line?: number;
}

/** The files that a text names, by their path or by a name that only one file has. */
function placesIn(text: string, root: string, files: readonly string[]): Place[] {
  const byName = new Map<string, string | undefined>();
  for (const file of files) byName.set(path.basename(file), byName.has(path.basename(file)) ? undefined : file);
  for (const file of files) byName.set(file, file);
  return [...text.replaceAll(`${root}/`, ' ').matchAll(WORD)].flatMap(([, word = '', line]) => {
    const name = word.replace(/^\.\/|\.$/g, '');
    const file = /[./]/.test(name) ? byName.get(name) : undefined;
    return file ? [{ file, line: line ? Number(line) : undefined }] : [];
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

/** A small file whole, or the lines around the place in a larger one. */
function excerptOf(text: string, { file, line }: Place): Excerpt | undefined {
  if (text.length <= SMALL_FILE_LENGTH) return { path: file, text };
  const lines = splitLines(text);
  if (line === undefined || line > lines.length) return undefined;
  const [first, last] = [Math.max(1, line - LINES_AROUND), Math.min(lines.length, line + LINES_AROUND)];
  const part = lines.slice(first - 1, last).join('\n');
  return part.length <= SMALL_FILE_LENGTH ? { path: file, text: part, lines: { first, last } } : undefined;
}

function covers({ path: shown, lines }: Excerpt, { file, line }: Place): boolean {
  return shown === file && (!lines || line === undefined || (line >= lines.first && line <= lines.last));
}

/** The files that `mentions` names, the source that named tests are about, and all source of a tiny project. */
export async function excerpts(root: string, files: readonly string[], mentions: string): Promise<Excerpt[]> {
  const sources = files.filter(isSource);
  const named = placesIn(mentions, root, files).slice(0, MAX_FILES_READ);
  const tested = named.flatMap(({ file }) => (isTestFile(file) ? testedBy(file, sources) : []));
  const others = [...tested, ...(isTinyProject(root, sources) ? sources : [])];

  const chosen: Excerpt[] = [];
  let room = MAX_TOTAL_LENGTH;
  for (const place of [...named, ...others.map((file) => ({ file }))]) {
    if (chosen.length === MAX_EXCERPTS) break;
    if (chosen.some((excerpt) => covers(excerpt, place))) continue;
    const text = await readText(root, place.file);
    const excerpt = text ? excerptOf(text, place) : undefined;
    if (!excerpt || excerpt.text.length > room) continue;
    chosen.push(excerpt);
    room -= excerpt.text.length;
  }
  return chosen;
}
