import type { Revision } from '@signoff/core';
import type { RevisionFiles } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';

/** Reads each file at most once. */
export async function filesAt(workspace: Workspace, revision: Revision): Promise<RevisionFiles> {
  const files = await workspace.filesAt(revision);
  const known = new Set(files);
  const texts = new Map<string, Promise<string>>();
  const read = async (path: string): Promise<string> => (await workspace.readAt(revision, path))?.toString() ?? '';
  return {
    files,
    has: (path) => known.has(path),
    async text(path) {
      if (known.has(path) && !texts.has(path)) texts.set(path, read(path));
      return texts.get(path) ?? '';
    },
  };
}
