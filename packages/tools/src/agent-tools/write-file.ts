import fs from 'node:fs';
import { type Tool, defineTool, plural } from '@signoff/core';
import { z } from 'zod';
import {
  BYTE_ORDER_MARK,
  decodeTextFile,
  encodeTextFile,
  splitLines,
  lstat,
  type TextFile,
  usualLineEnding,
} from '@signoff/core/system';
import type { LocalWorkspace, WriteScope } from '@signoff/workspace';
import { refusePlaceholder } from '../editing/placeholders.js';
import { refuseGuessedBytes, refusePastedLineNumbers, syntaxWarning } from '../editing/slips.js';
import { locateForWriting } from './locate.js';
import { MAX_TEXT_BYTES, redactorFor, refuseLostSecret, save, sizeInWords } from './text.js';

export function writeFile(workspace: LocalWorkspace, scope?: WriteScope): Tool {
  return defineTool({
    name: 'write_file',
    description:
      'Creates a file and its folders, or replaces all of a file. To change part of a file, use edit_file. ' +
      'A replaced file keeps its line endings, encoding and permissions.',
    effect: 'write',
    input: z.object({
      path: z.string().describe("Relative to the repository's root."),
      content: z.string().describe('The whole file, with no line numbers and nothing left out.'),
    }),
    async run({ path, content }, { agent }) {
      const located = locateForWriting(workspace, path, scope);
      const { file, full } = located;
      const stats = lstat(full);
      if (path.endsWith('/') || (stats && !stats.isFile())) throw new Error(`${path || '.'} is not a file. Name one.`);
      if (Math.max(content.length, stats?.size ?? 0) > MAX_TEXT_BYTES) {
        throw new Error(`${file} was not written: the limit is ${sizeInWords(MAX_TEXT_BYTES)}.`);
      }
      const bytes = stats && fs.readFileSync(full);
      const old = bytes && decodeTextFile(bytes);
      if (old) refuseLostSecret(workspace, file, old.text, content);
      if (old) refuseGuessedBytes(file, old, content);
      refusePastedLineNumbers(file, old?.text ?? '', content, { isWholeFile: true });
      if (old) refusePlaceholder(file, old.text, content);
      const newBytes = old ? encodeTextFile(inStyleOf(old, content)) : Buffer.from(content);
      if (bytes?.equals(newBytes)) return `${file} already has this content, so nothing was changed.`;
      await refuseStale(workspace, agent, file, old?.text ?? bytes);
      await save(workspace, located, { from: bytes, to: newBytes });
      workspace.seen.saw(agent, file, decodeTextFile(newBytes)?.text ?? newBytes);
      const length = plural(splitLines(content).length, 'line');
      const redact = redactorFor(workspace);
      const warning = await syntaxWarning(file, redact(old?.text ?? ''), redact(content));
      if (!stats) return `Created ${file} (${length}).${warning}`;
      return `Replaced ${file} (${length}${old ? `; it had ${splitLines(old.text).length}` : ''}).${warning}`;
    },
  });
}

async function refuseStale(
  { seen }: LocalWorkspace,
  agent: string,
  file: string,
  content?: string | Buffer,
): Promise<void> {
  if (!(await seen.isStale(agent, file, content))) return;
  if (content === undefined) {
    seen.saw(agent, file, undefined);
    throw new Error(`Nothing was changed: the user has deleted ${file}. Write it again only if the task needs it.`);
  }
  throw new Error(
    `Nothing was changed: ${file} has changed since you last saw it, perhaps by the user, and this would overwrite ` +
      'that. Read it again, all of it, and keep what is new. Or change just your part with edit_file.',
  );
}

function inStyleOf(old: TextFile, content: string): TextFile {
  const hasMark = content.startsWith(BYTE_ORDER_MARK);
  const text = hasMark ? content.slice(1) : content;
  const converted = usualLineEnding(old.text) === '\r\n' ? text.replace(/\r?\n/g, '\r\n') : text;
  return { text: converted, encoding: old.encoding, hasMark: old.hasMark || hasMark };
}
