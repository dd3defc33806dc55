import fs from 'node:fs';
import path from 'node:path';
import { lstat } from '@signoff/core/system';
import type { TreeCopy } from '../workspace.js';
import { type CopyRequest, copyTree, fileAccess, linkIfFree } from './copy-tree.js';

/** A copy that the sandbox shows at the workspace's own path. */
export async function boundCopy({ tracker, executor, revision, scratch, without }: CopyRequest): Promise<TreeCopy> {
  const { root, layout } = tracker;
  const copy = path.join(scratch, 'tree');
  await copyTree(tracker, revision, copy, without);
  for (const folder of layout.dependencies) {
    const installed = path.join(root, folder);
    if (lstat(installed)?.isSymbolicLink()) linkIfFree(fs.readlinkSync(installed), path.join(copy, folder));
  }
  return {
    ...fileAccess(tracker, copy),
    root,
    exec: (command, options) => executor.run(command, { ...options, purpose: 'check', copy }),
  };
}
