import fs from 'node:fs';
import path from 'node:path';
import type { Revision } from '@signoff/core';
import { isWithin, lstat } from '../files/disk.js';
import { globIn, readFileIn } from '../files/folder-reader.js';
import { withScratch } from '../files/scratch.js';
import type { Tracker } from '../snapshots/tracker.js';
import { copyTree, writeInCopy } from './copy-tree.js';
import type { Executor } from './executor.js';
import { relocate } from './relocate.js';
import type { VersionPlace } from './workspace.js';

export function inVersion<T>(
  tracker: Tracker,
  executor: Executor,
  revision: Revision,
  use: (place: VersionPlace) => Promise<T>,
): Promise<T> {
  const { root, repository } = tracker;
  return withScratch('version', async (scratch) => {
    const realTop = repository?.top ?? root;
    const top = path.join(scratch, 'tree', path.basename(realTop));
    const copy = path.join(top, path.relative(realTop, root));
    fs.mkdirSync(copy, { recursive: true });
    await tracker.inTurn(async () => {
      await tracker.look();
      await copyTree(tracker, revision, copy);
    });
    const { dependencies, unwatched } = tracker.layout;
    const files = {
      readFile: (file: string) => {
        const isLent = [...dependencies, ...unwatched].some((folder) => isWithin(folder, path.normalize(file)));
        return readFileIn(isLent && !lstat(path.join(copy, file)) ? root : copy, file);
      },
      glob: (pattern: string) => globIn(copy, pattern),
      writeFile: async (file: string, content: Buffer | string | null) => writeInCopy(copy, file, content),
    };

    if (executor.sandbox.bindsCopies) {
      for (const link of dependencies.filter((folder) => lstat(path.join(root, folder))?.isSymbolicLink())) {
        const target = path.join(copy, link);
        if (lstat(path.dirname(target)) && !lstat(target))
          fs.symlinkSync(fs.readlinkSync(path.join(root, link)), target);
      }
      return use({
        ...files,
        root,
        exec: (command, options) => executor.run(command, { ...options, purpose: 'check', copy }),
      });
    }

    const hooks = path.join(scratch, 'python');
    relocate(tracker, top, copy, hooks);
    const move = (text: string): string => text.replaceAll(`${root}/`, `${copy}/`);
    const exec: VersionPlace['exec'] = (command, options) => {
      const given = { PATH: process.env.PATH ?? '', PYTHONPATH: process.env.PYTHONPATH ?? '', ...options.env };
      const env = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, move(value)]));
      env.PYTHONPATH = [hooks, env.PYTHONPATH].filter(Boolean).join(path.delimiter);
      const moved = typeof command === 'string' ? move(command) : command.map(move);
      return executor.run(moved, { ...options, env, purpose: 'check', copy });
    };
    return use({ ...files, root: copy, exec });
  });
}
