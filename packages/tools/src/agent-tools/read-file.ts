import fs from 'node:fs';
import { type Image, type Tool, defineTool, plural } from '@signoff/core';
import { z } from 'zod';
import { MAX_IMAGE_BYTES, imageFrom, lstat, splitLines } from '@signoff/core/system';
import type { LocalWorkspace } from '@signoff/workspace';
import { type Located, locate } from './locate.js';
import { loadText, numbered, redactorFor, shorten, sizeInWords } from './text.js';

const IMAGE_NAME = /\.(png|jpe?g|gif|webp)$/i;
const MAX_LINES = 2000;
const MAX_CHARACTERS = 40_000;
/** How much is shown of a line that is read by itself. */
const MAX_SINGLE_LINE_LENGTH = 20_000;

async function loadImage({ file, full }: Located): Promise<Image | undefined> {
  const stats = lstat(full);
  if (!stats?.isFile() || !IMAGE_NAME.test(file)) return undefined;
  if (stats.size > MAX_IMAGE_BYTES) {
    throw new Error(
      `${file} is too large to show (${sizeInWords(stats.size)}; the limit is ${MAX_IMAGE_BYTES / 1e6} MB).`,
    );
  }
  return imageFrom(await fs.promises.readFile(full));
}

export function readFile(workspace: LocalWorkspace): Tool {
  return defineTool({
    name: 'read_file',
    description:
      'Reads a text file, or shows an image. Each line comes after its number and a tab, which are not part of the file. ' +
      'A long file comes in parts, and the result says how to go on. To read several files, make several calls at once.',
    effect: 'read',
    input: z.object({
      path: z.string().describe("Relative to the repository's root."),
      offset: z.number().optional().describe('The first line to show, counting from 1.'),
      limit: z.number().optional().describe(`How many lines to show, at most ${MAX_LINES}.`),
      column: z.number().optional().describe('For a very long line: shows that line alone, from this character on.'),
    }),
    async run({ path, offset = 1, limit = MAX_LINES, column = 1 }, { agent, attach }) {
      const located = locate(workspace, path);
      const image = await loadImage(located);
      if (image && attach) {
        attach(image);
        return `${located.file} is an image.`;
      }
      const { text } = await loadText(workspace, located);
      const lines = splitLines(redactorFor(workspace)(text));
      const noteRead = (first: number, last: number): Promise<void> =>
        workspace.seen.read(agent, located.file, text, { first, last, total: lines.length });
      if (lines.length === 0) {
        await noteRead(1, 0);
        return `${located.file} is empty.`;
      }
      const first = Math.max(1, Math.floor(offset));
      if (first > lines.length) throw new Error(`${located.file} has only ${plural(lines.length, 'line')}.`);
      const line = lines[first - 1]!;
      if (column > Math.max(1, line.length))
        throw new Error(`Line ${first} has only ${plural(line.length, 'character')}.`);
      if (column > 1 || (limit === 1 && shorten(line) !== line)) {
        return `${first}\t${shorten(line, MAX_SINGLE_LINE_LENGTH, Math.max(0, Math.floor(column) - 1))}`;
      }
      const count = limit >= 1 ? Math.min(Math.floor(limit), MAX_LINES) : MAX_LINES;
      const shown: string[] = [];
      let room = MAX_CHARACTERS;
      for (const row of numbered(lines.slice(first - 1, first - 1 + count), first)) {
        room -= row.length + 1;
        if (room <= 0) break;
        shown.push(row);
      }
      const last = first + shown.length - 1;
      await noteRead(first, last);
      if (last < lines.length)
        shown.push(`[Lines ${first}-${last} of ${lines.length}. For more, use offset ${last + 1}.]`);
      return shown.join('\n');
    },
  });
}
