import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { isWithin, lstat } from '@signoff/core/system';
import { globIn, readFileIn } from '../files/folder-reader.js';
import type { Tracker } from '../snapshots/tracker.js';
import type { Executor } from '../workspace/executor.js';
import type { TreeCopy } from '../workspace/workspace.js';
import { copyTree, linkIfFree, writeInCopy } from './copy-tree.js';

export interface Version {
  tracker: Tracker;
  executor: Executor;
  revision: Revision;
  /** An empty folder that lasts as long as the version. */
  scratch: string;
}

/** A copy that the sandbox shows at the workspace's own path. */
export async function boundCopy({ tracker, executor, revision, scratch }: Version): Promise<TreeCopy> {
  const { root, layout } = tracker;
  const copy = path.join(scratch, 'tree');
  await copyTree(tracker, revision, copy);
  for (const link of layout.dependencies.filter((folder) => lstat(path.join(root, folder))?.isSymbolicLink())) {
    linkIfFree(fs.readlinkSync(path.join(root, link)), path.join(copy, link));
  }
  const exec: TreeCopy['exec'] = (command, options) => executor.run(command, { ...options, purpose: 'check', copy });
  return { ...filesOf(tracker, copy), root, exec };
}

export function filesOf({ root, layout }: Tracker, copy: string): Omit<TreeCopy, 'root' | 'exec'> {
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
