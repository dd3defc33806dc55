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
      "one is removed. The user's own edits stay. Use this instead of git checkout, restore or stash.",
    effect: 'write',
    input: z.object({ path: z.string().describe("Relative to the repository's root.") }),
    async run({ path: given }, { startRevision }) {
      if (given.trim() === '') throw new Error('Name the file or folder to put back.');
      const now = await workspace.snapshot();
      const { store } = workspace.tracker;
      const start =
        store.state.history.findLast(({ revision }) => revision === startRevision)?.revision ?? store.state.first!;
      // A link that the agent made is itself the thing to take back, wherever it leads.
      const named = path.resolve(workspace.root, given);
      const asWritten = path.relative(workspace.root, named);
      const isChanged = isInside(workspace.root, named) && store.changes(start, now, [asWritten]).length > 0;
      const file = isChanged ? asWritten : locate(workspace, given).file;
      const changed = store.changes(start, now, [file]).map((change) => change.path);
      const edits = (await workspace.outsideEdits(start)).filter((edit) => changed.includes(edit.path));
      const isUsersAlone = (name: string): boolean => edits.some((edit) => edit.path === name && !edit.shared);
      const refused = changed.find((name) => scope && !scope.allows(name) && !isUsersAlone(name));
      if (refused) throw new Error(`${refused} was not changed. ${scope?.rule}`);

      const restored = await workspace.takeBack(start, [file]);
      const lines = restored.map((name) =>
        store.entryAt(store.state.latest!, name) ? `Put ${name} back as it was.` : `Removed ${name}, which was new.`,
      );
      for (const edit of edits) lines.push(`The user's own edits to ${edit.path} stay. They are not yours to remove.`);
      if (lines.length > 0) return listLines(lines, MAX_NAMED).join('\n');
      if (!lstat(path.join(workspace.root, file))) throw await notFound(workspace, file);
      return `${file || '.'} has no changes to take back.`;
    },
  });
}
