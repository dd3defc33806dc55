import fs from 'node:fs';
import path from 'node:path';
import { isWithin, removeFolder } from '@signoff/core/system';
import { globMatcher, readFileIn } from '../files/folder-reader.js';
import { oneAtATime } from '../files/queue.js';
import { contentsAt, gather, writeEntry } from '../snapshots/contents.js';
import { joinRecords, splitRecords } from '../git/git.js';
import type { TreeCopy } from '../workspace/workspace.js';
import type { Version } from './copies.js';

/** In each script `$0` is the folder through which files pass in and out. */
const SCRIPTS = {
  apply: `xargs -0r rm -rf -- <"$0/gone" && { xargs -0r rmdir -p -- <"$0/folders" 2>/dev/null; cp -RPf "$0/new/." .; }`,
  write: 'mkdir -p -- "$(dirname -- "$1")" && { [ ! -L "$1" ] || rm -- "$1"; } && cat "$0/content" >"$1"',
  remove: 'rm -f -- "$1"',
  read: '[ ! -f "$1" ] || cat -- "$1" >"$0/content"',
  list: 'find . \\( -name .git -o -name node_modules \\) -prune -o ! -type d -print0 >"$0/content" || :',
};

/**
 * The workspace with the version's differences laid over it, which costs the same however large the tree is. Only the
 * kernel can read and write such layers rightly, so every access goes through the sandbox.
 */
export async function overlay({ tracker, executor, revision, scratch }: Version): Promise<TreeCopy> {
  const { root, store, layout } = tracker;
  const [layers, hatch] = [path.join(scratch, 'layers'), path.join(scratch, 'hatch')];
  for (const name of ['upper', 'work']) fs.mkdirSync(path.join(layers, name), { recursive: true });
  // The kernel lets one mount at a time use an upper layer.
  const inTurn = oneAtATime();
  const run = (script: keyof typeof SCRIPTS, file = '.', prepare?: () => void): Promise<Buffer | undefined> =>
    inTurn(async () => {
      const target = path.resolve(root, file);
      if (!isWithin(root, target)) throw new Error(`${file} is not inside this version of the tree.`);
      removeFolder(hatch);
      fs.mkdirSync(path.join(hatch, 'new'), { recursive: true });
      prepare?.();
      const job = { timeoutMs: 600_000, writable: [hatch], purpose: 'check', layers, showSecrets: true } as const;
      const { exitCode, output } = await executor.run(['/bin/sh', '-c', SCRIPTS[script], hatch, target], job);
      if (exitCode !== 0) throw new Error(`Could not ${script} ${file} in another version of the tree: ${output}`);
      return readFileIn(hatch, 'content');
    });

  const changes = store.changes(store.state.latest!, revision);
  const fresh = contentsAt(
    tracker,
    revision,
    changes.map((change) => change.path),
  );
  await gather(tracker, fresh);
  if (changes.length > 0) {
    await run('apply', '.', () => {
      const gone = changes.filter(({ kind }) => kind !== 'added').map((change) => change.path);
      fs.writeFileSync(path.join(hatch, 'gone'), joinRecords(gone));
      fs.writeFileSync(path.join(hatch, 'folders'), joinRecords(gone.map((file) => path.dirname(file))));
      for (const [file, entry] of fresh) writeEntry(tracker, file, entry, path.join(hatch, 'new', file));
    });
  }

  return {
    root,
    exec: (command, options) => inTurn(() => executor.run(command, { ...options, purpose: 'check', layers })),
    readFile: async (file) => (isWithin(root, path.resolve(root, file)) ? run('read', file) : undefined),
    async writeFile(file, content) {
      if (content === null) await run('remove', file);
      else await run('write', file, () => fs.writeFileSync(path.join(hatch, 'content'), content));
    },
    async glob(pattern) {
      const { matches } = await globMatcher(root, pattern);
      const files = splitRecords((await run('list'))!).map((file) => file.slice(2));
      return files
        .filter((file) => matches(file) && !layout.dependencies.some((folder) => isWithin(folder, file)))
        .sort();
    },
  };
}
