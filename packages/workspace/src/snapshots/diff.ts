import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { bytesOf } from '@signoff/core/system';
import { withScratch } from '../files/scratch.js';
import { isSecret } from '../files/secret-files.js';
import { contentOf, contentsAt, gather } from './contents.js';
import { type Entry, idOf, modeOf, objectId } from './entry.js';
import type { Sources } from './first-snapshot.js';
import { git } from '../git/git.js';

type Side = [file: string, entry: Entry][];
type Range = { from: Revision; to: Revision; paths?: readonly string[] };

/** For reading. Secret files are named, and their contents left out. */
export async function diff(sources: Sources, range: Range): Promise<string> {
  const [before, after] = await sides(sources, range);
  const secret = [...before, ...after].filter(([file, entry]) =>
    isSecret(file, () => String(contentOf(sources, entry))),
  );
  // A secret file that is moved or copied keeps its id.
  const secretIds = new Set(
    secret.filter(([, entry]) => contentOf(sources, entry).length).map(([, entry]) => idOf(entry)),
  );
  const copies = after.filter(([, entry]) => secretIds.has(idOf(entry)));
  const hidden = new Set([...secret, ...copies].map(([file]) => file));
  const shown = (side: Side): Side => side.filter(([file]) => !hidden.has(file));
  const text = await gitDiff(sources, shown(before), shown(after), ['--find-renames']);
  const notes = sources.store.changes(range.from, range.to, [...hidden]).map(({ path: file, kind }) => {
    const name = file.replace(/\p{Cc}/gu, '?');
    return `diff --git a/${name} b/${name}\nSecret file ${kind}; its contents are left out.\n`;
  });
  return text.toString() + notes.join('');
}

export async function patch(sources: Sources, range: Range): Promise<Buffer> {
  const [before, after] = await sides(sources, range);
  return gitDiff(sources, before, after, ['--binary', '--full-index', '--no-renames']);
}

async function sides(sources: Sources, { from, to, paths }: Range): Promise<[Side, Side]> {
  const files = sources.store.changes(from, to, paths).map((change) => change.path);
  const both: [Side, Side] = [contentsAt(sources, from, files), contentsAt(sources, to, files)];
  await gather(sources, both.flat());
  return both;
}

/** Gives git two trees of just the changed files, so that neither the user's settings nor their attributes apply. */
async function gitDiff(sources: Sources, before: Side, after: Side, flags: string[]): Promise<Buffer> {
  if (before.length + after.length === 0) return Buffer.alloc(0);
  return withScratch('diff', (objects) => {
    for (const [, entry] of [...before, ...after]) writeObject(objects, 'blob', contentOf(sources, entry));
    // One NUL byte in a comment would otherwise hide a whole source file from the reviewers.
    const attributes = path.join(objects, 'attributes');
    fs.writeFileSync(attributes, 'py js mjs cjs jsx ts mts cts tsx go rs rb sh '.replace(/(\w+) /g, '*.$1 diff\n'));
    const settings = flags.includes('--binary') ? [] : ['-c', `core.attributesFile=${attributes}`];
    const trees = [before, after].map((side) => writeTree(objects, side));
    const env = { GIT_DIR: sources.store.gitDir, GIT_OBJECT_DIRECTORY: objects, XDG_CONFIG_HOME: objects };
    return git([...settings, 'diff-tree', '-r', '-p', ...flags, ...trees], {
      cwd: objects,
      env: { ...env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1' },
    });
  });
}

function writeTree(objects: string, files: Side): string {
  const children = new Map<string, Side>();
  for (const [file, entry] of files) {
    const name = file.slice(0, file.indexOf('/') + 1) || file;
    if (!children.has(name)) children.set(name, []);
    children.get(name)!.push([file.slice(name.length), entry]);
  }
  const inGitOrder = [...children].sort(([one], [other]) => Buffer.compare(bytesOf(one), bytesOf(other)));
  const rows = inGitOrder.flatMap(([name, below]) => {
    const [[, entry]] = below as [Side[number]];
    const [label, id] = name.endsWith('/')
      ? [`40000 ${name.slice(0, -1)}`, writeTree(objects, below)]
      : [`${modeOf(entry)} ${name}`, idOf(entry)];
    return [bytesOf(`${label}\0`), Buffer.from(id, 'hex')];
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
