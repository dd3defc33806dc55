import type { Revision } from '@signoff/core';
import type { Tree } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';

export type { Tree };

export async function treeAt(workspace: Workspace, revision: Revision): Promise<Tree> {
  const files = await workspace.filesAt(revision);
  const known = new Set(files);
  const texts = new Map<string, Promise<string>>();
  return {
    files,
    has: (path) => known.has(path),
    async text(path) {
      if (known.has(path) && !texts.has(path)) {
        texts.set(
          path,
          workspace.readAt(revision, path).then((content) => content?.toString() ?? ''),
        );
      }
      return texts.get(path) ?? '';
    },
  };
}
