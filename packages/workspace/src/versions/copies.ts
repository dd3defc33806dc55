import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { isWithin, lstat } from '@signoff/core/system';
import { globIn, readFileIn } from '../files/folder-reader.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { Executor } from '../workspace/executor.js';
import type { VersionPlace } from '../workspace/workspace.js';
import { copyTree, writeInCopy } from './copy-tree.js';
import { linkIfAbsent, relocate } from './relocate.js';

export interface Version {
  tracker: Tracker;
  executor: Executor;
  revision: Revision;
  /** An empty folder that lasts as long as the version. */
  scratch: string;
}

/** A copy that the sandbox shows at the workspace's own path. */
export async function boundCopy({ tracker, executor, revision, scratch }: Version): Promise<VersionPlace> {
  const { root, layout } = tracker;
  const copy = path.join(scratch, 'tree');
  await copyTree(tracker, revision, copy);
  for (const link of layout.dependencies.filter((folder) => lstat(path.join(root, folder))?.isSymbolicLink())) {
    linkIfAbsent(fs.readlinkSync(path.join(root, link)), path.join(copy, link));
  }
  const exec: VersionPlace['exec'] = (command, options) =>
    executor.run(command, { ...options, purpose: 'check', copy });
  return { ...filesOf(tracker, copy), root, exec };
}

/** A copy at a path of its own, arranged so that nothing in it leads back to the workspace's code. */
export async function movedCopy({ tracker, executor, revision, scratch }: Version): Promise<VersionPlace> {
  const { root, repository } = tracker;
  const realTop = repository?.top ?? root;
  const top = path.join(scratch, 'tree', path.basename(realTop));
  const copy = path.join(top, path.relative(realTop, root));
  const hooks = path.join(scratch, 'python');
  await copyTree(tracker, revision, copy);
  relocate(tracker, { top, copy, hooks });

  const original = new RegExp(`(?<![\\w./-])${root.replace(/[^\w/]/g, '\\$&')}(?![\\w.-])`, 'g');
  const move = (text: string): string => text.replace(original, () => copy);
  const exec: VersionPlace['exec'] = (command, options) => {
    const { PATH = '', PYTHONPATH = '', NODE_PATH } = process.env;
    const given = { PATH, PYTHONPATH, ...(NODE_PATH ? { NODE_PATH } : {}), ...options.env };
    const env = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, move(value)]));
    env.PYTHONPATH = [hooks, env.PYTHONPATH].filter(Boolean).join(path.delimiter);
    const moved = typeof command === 'string' ? move(command) : command.map(move);
    return executor.run(moved, { ...options, env, purpose: 'check', copy });
  };
  return { ...filesOf(tracker, copy), root: copy, exec };
}

function filesOf({ root, layout }: Tracker, copy: string): Omit<VersionPlace, 'root' | 'exec'> {
  const lent = [...layout.dependencies, ...layout.unwatched];
  return {
    readFile(file) {
      const isLent = lent.some((folder) => isWithin(folder, path.normalize(file))) && !lstat(path.join(copy, file));
      return readFileIn(isLent ? root : copy, file);
    },
    glob: (pattern) => globIn(copy, pattern),
    writeFile: async (file, content) => writeInCopy(copy, file, content),
  };
}
