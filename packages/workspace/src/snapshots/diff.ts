import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { fileNameToBytes } from '@signoff/core/system';
import { SOURCE_EXTENSIONS } from '@signoff/ecosystems';
import { withScratch } from '../files/scratch.js';
import { isSecret } from '../files/secret-files.js';
import { git, joinLines } from '../git/git.js';
import { contentOf, ensureStored, entriesAt } from './contents.js';
import type { SnapshotContext } from './context.js';
import { type FileList, idOf, modeOf, objectId } from './file-entry.js';

type Range = { from: Revision; to: Revision; paths?: readonly string[] };

/** For reading. Secret files are named, and their contents left out. */
export async function diff(context: SnapshotContext, range: Range): Promise<string> {
  const [before, after] = await sides(context, range);
  const secret = [...before, ...after].filter(([file, entry]) =>
    isSecret(file, () => String(contentOf(context, entry))),
  );
  // A secret file that is moved or copied keeps its id.
  const secretIds = new Set(
    secret.filter(([, entry]) => contentOf(context, entry).length).map(([, entry]) => idOf(entry)),
  );
  const copies = after.filter(([, entry]) => secretIds.has(idOf(entry)));
  const hidden = new Set([...secret, ...copies].map(([file]) => file));
  const shown = (side: FileList): FileList => side.filter(([file]) => !hidden.has(file));
  const text = await gitDiff(context, shown(before), shown(after), ['--find-renames']);
  const notes = context.store.changes(range.from, range.to, [...hidden]).map(({ path: file, kind }) => {
    const name = file.replace(/\p{Cc}/gu, '?');
    return `diff --git a/${name} b/${name}\nSecret file ${kind}; its contents are left out.\n`;
  });
  return text.toString() + notes.join('');
}

export async function patch(context: SnapshotContext, range: Range): Promise<Buffer> {
  const [before, after] = await sides(context, range);
  return gitDiff(context, before, after, ['--binary', '--full-index', '--no-renames']);
}

async function sides(context: SnapshotContext, { from, to, paths }: Range): Promise<[FileList, FileList]> {
  const files = context.store.changes(from, to, paths).map((change) => change.path);
  const both: [FileList, FileList] = [entriesAt(context, from, files), entriesAt(context, to, files)];
  await ensureStored(context, both.flat());
  return both;
}

/** Gives git two trees of just the changed files, so that neither the user's settings nor their attributes apply. */
async function gitDiff(context: SnapshotContext, before: FileList, after: FileList, flags: string[]): Promise<Buffer> {
  if (before.length + after.length === 0) return Buffer.alloc(0);
  return withScratch('diff', (objects) => {
    for (const [, entry] of [...before, ...after]) writeObject(objects, 'blob', contentOf(context, entry));
    // One NUL byte in a comment would otherwise hide a whole source file from the reviewers.
    const attributes = path.join(objects, 'attributes');
    fs.writeFileSync(attributes, joinLines(SOURCE_EXTENSIONS.map((extension) => `*.${extension} diff`)));
    const settings = flags.includes('--binary') ? [] : [`core.attributesFile=${attributes}`];
    const trees = [before, after].map((side) => writeTree(objects, side));
    const env = { GIT_DIR: context.store.gitDir, GIT_OBJECT_DIRECTORY: objects, XDG_CONFIG_HOME: objects };
    return git(['diff-tree', '-r', '-p', ...flags, ...trees], {
      cwd: objects,
      settings,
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
