import { type Tool, defineTool, listLines } from '@signoff/core';
import { z } from 'zod';
import { listFolder, lstat } from '@signoff/core/system';
import { outline, type LocalWorkspace } from '@signoff/workspace';
import { locate, notFound } from './locate.js';
import { sizeInWords } from './text.js';

const MAX_LINES = 300;

export function listFiles(workspace: LocalWorkspace): Tool {
  return defineTool({
    name: 'list_files',
    description:
      'Lists the files in a folder and below it, without git-ignored ones. In a large tree, a subfolder is one line ' +
      'with its number of files: list it to see inside.',
    effect: 'read',
    input: z.object({ path: z.string().optional().describe("A folder. Default: the repository's root.") }),
    async run({ path = '.' }) {
      const { file: folder, full } = locate(workspace, path);
      const stats = lstat(full);
      if (!stats) throw await notFound(workspace, folder);
      if (!stats.isDirectory()) return `${folder} is a file of ${sizeInWords(stats.size)}. Use read_file to see it.`;
      const prefix = folder && `${folder}/`;
      const files = (await workspace.filesAt(await workspace.snapshot())).filter((file) => file.startsWith(prefix));
      if (files.length > 0) return outline(files, MAX_LINES, prefix);

      const names = listFolder(full)
        .filter(({ name }) => name !== '.git')
        .map((entry) => prefix + entry.name + (entry.isDirectory() ? '/' : ''));
      if (names.length === 0) return `${folder || 'The repository'} is empty.`;
      return ['Only ignored or generated files are here:', ...listLines(names.sort(), MAX_LINES)].join('\n');
    },
  });
}
