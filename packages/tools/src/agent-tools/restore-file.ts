import path from 'node:path';
import { type Tool, defineTool, listLines } from '@signoff/core';
import { z } from 'zod';
import { isInside, lstat } from '@signoff/core/system';
import type { LocalWorkspace, WriteScope } from '@signoff/workspace';
import { locate, notFound } from './locate.js';

const MAX_NAMED = 20;

export function restoreFile(workspace: LocalWorkspace, scope?: WriteScope): Tool {
  return defineTool({
    name: 'restore_file',
    description:
      'Puts a file or folder back as it was when the task began: edits are undone, a deleted file returns and a new ' +
      'one is removed. Use this instead of git checkout, restore or stash.',
    effect: 'write',
    input: z.object({ path: z.string().describe("Relative to the repository's root.") }),
    async run({ path: given }) {
      if (given.trim() === '') throw new Error('Name the file or folder to put back.');
      const now = await workspace.snapshot();
      const { store } = workspace.tracker;
      const first = store.state.first!;
      // A link that the agent made is itself the thing to take back, wherever it leads.
      const named = path.resolve(workspace.root, given);
      const asWritten = path.relative(workspace.root, named);
      const isChanged = isInside(workspace.root, named) && store.changes(first, now, [asWritten]).length > 0;
      const file = isChanged ? asWritten : locate(workspace, given).file;
      const changes = store.changes(first, now, [file]);
      if (changes.length === 0) {
        if (!lstat(named)) throw await notFound(workspace, file);
        return `${file || '.'} has no changes to take back.`;
      }
      const refused = changes.find((change) => scope && !scope.allows(change.path));
      if (refused) throw new Error(`${refused.path} was not changed. ${scope?.rule}`);
      await workspace.restore(first, [file]);
      const lines = changes.map((change) =>
        change.kind === 'added' ? `Removed ${change.path}, which was new.` : `Put ${change.path} back as it was.`,
      );
      return listLines(lines, MAX_NAMED).join('\n');
    },
  });
}
