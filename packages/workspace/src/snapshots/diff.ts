import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { fileNameToBytes } from '@signoff/core/system';
import { readableText } from '../files/readable.js';
import { withScratch } from '../files/scratch.js';
import { isSecret } from '../files/secret-files.js';
import { git } from '../git/git.js';
import { contentOf, ensureStored, entriesAt } from './contents.js';
import type { SnapshotContext } from './context.js';
import { type FileEntry, type FileList, idOf, modeOf, objectId } from './file-entry.js';

type Range = { from: Revision; to: Revision; paths?: readonly string[] };
type Sides = [before: FileList, after: FileList];
/** What git is to take a file's contents to be. */
type Render = (file: string, entry: FileEntry) => Buffer;

/** For reading. Text is shown whatever its encoding. Secret files are named, and their contents left out. */
export async function diff(context: SnapshotContext, range: Range): Promise<string> {
  const both = await sides(context, range);
  const hidden = secretFiles(context, both);
  const shown = both.map((side) => side.filter(([file]) => !hidden.has(file))) as Sides;
  const render = forReading(context, shown);
  const text = await gitDiff(context, shown, render, ['--find-renames']);
  const secrets = context.store.changes(range.from, range.to, [...hidden]);
  return [
    text.toString(),
    ...secrets.map(({ path: file, kind }) => note(file, `Secret file ${kind}; its contents are left out.`)),
    ...reencoded(shown, render).map((file) =>
      note(file, 'The text is the same, but its bytes are encoded differently.'),
    ),
  ].join('');
}

export async function patch(context: SnapshotContext, range: Range): Promise<Buffer> {
  const asStored: Render = (_file, entry) => contentOf(context, entry);
  return gitDiff(context, await sides(context, range), asStored, ['--binary', '--full-index', '--no-renames']);
}

async function sides(context: SnapshotContext, { from, to, paths }: Range): Promise<Sides> {
  const files = context.store.changes(from, to, paths).map((change) => change.path);
  const both: Sides = [entriesAt(context, from, files), entriesAt(context, to, files)];
  await ensureStored(context, both.flat());
  return both;
}

function secretFiles(context: SnapshotContext, [before, after]: Sides): Set<string> {
  const secretAmong = (files: FileList): FileList =>
    files.filter(([file, entry]) => isSecret(file, () => String(contentOf(context, entry))));
  // A secret file that is moved keeps its id. A new one does not count, or a copy under such a name could hide any file.
  const old = secretAmong(before);
  const oldIds = new Set(old.filter(([, entry]) => contentOf(context, entry).length).map(([, entry]) => idOf(entry)));
  const moved = after.filter(([, entry]) => oldIds.has(idOf(entry)));
  return new Set([...old, ...secretAmong(after), ...moved].map(([file]) => file));
}

function forReading(context: SnapshotContext, both: Sides): Render {
  const textOf = (file: string, entry: FileEntry): string | undefined => readableText(file, contentOf(context, entry));
  const [before, after] = [new Map(both[0]), new Map(both[1])];
  const hasText = (file: string): boolean =>
    [before.get(file), after.get(file)].some((entry) => entry && textOf(file, entry) !== undefined);
  return (file, entry) => {
    // Git calls a file binary if either side has a NUL, and would then leave out the side that is text.
    const text = textOf(file, entry) ?? (hasText(file) ? '[binary contents]\n' : `\0${idOf(entry)}`);
    return Buffer.from(text);
  };
}

/** The files whose bytes changed in a way that their text does not show. */
function reencoded([before, after]: Sides, render: Render): string[] {
  const earlier = new Map(before);
  return after.flatMap(([file, entry]) => {
    const old = earlier.get(file);
    return old && idOf(old) !== idOf(entry) && render(file, old).equals(render(file, entry)) ? [file] : [];
  });
}

function note(file: string, sentence: string): string {
  const name = file.replace(/\p{Cc}/gu, '?');
  return `diff --git a/${name} b/${name}\n${sentence}\n`;
}

/** Gives git two trees of just the changed files, so that neither the user's settings nor their attributes apply. */
async function gitDiff(context: SnapshotContext, both: Sides, render: Render, flags: string[]): Promise<Buffer> {
  if (both.flat().length === 0) return Buffer.alloc(0);
  return withScratch('diff', (objects) => {
    const written = (side: FileList): FileList =>
      side.map(([file, entry]) => [file, `${modeOf(entry)} ${writeObject(objects, 'blob', render(file, entry))}`]);
    const trees = both.map((side) => writeTree(objects, written(side)));
    const env = { GIT_DIR: context.store.gitDir, GIT_OBJECT_DIRECTORY: objects, XDG_CONFIG_HOME: objects };
    return git(['diff-tree', '-r', '-p', ...flags, ...trees], {
      cwd: objects,
      env: { ...env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' },
    });
  });
}

function writeTree(objects: string, files: FileList): string {
  const children = new Map<string, FileList>();
  for (const [file, entry] of files) {
    const name = file.slice(0, file.indexOf('/') + 1) || file;
    if (!children.has(name)) children.set(name, []);
    children.get(name)!.push([file.slice(name.length), entry]);
  }
  const inGitOrder = [...children].sort(([one], [other]) =>
    Buffer.compare(fileNameToBytes(one), fileNameToBytes(other)),
  );
  const rows = inGitOrder.flatMap(([name, below]) => {
    const [[, entry]] = below as [FileList[number]];
    const [label, id] = name.endsWith('/')
      ? [`40000 ${name.slice(0, -1)}`, writeTree(objects, below)]
      : [`${modeOf(entry)} ${name}`, idOf(entry)];
    return [fileNameToBytes(`${label}\0`), Buffer.from(id, 'hex')];
  });
  return writeObject(objects, 'tree', Buffer.concat(rows));
}

function writeObject(objects: string, type: 'blob' | 'tree', content: Buffer): string {
  const id = objectId(type, content);
  const whole = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
  fs.mkdirSync(path.join(objects, id.slice(0, 2)), { recursive: true });
  const { deflateSync } = process.getBuiltinModule('node:zlib');
  fs.writeFileSync(path.join(objects, id.slice(0, 2), id.slice(2)), deflateSync(whole, { level: 0 }));
  return id;
}
