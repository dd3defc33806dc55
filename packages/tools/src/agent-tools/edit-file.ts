import { REDACTED, type Tool, defineTool, listInline } from '@signoff/core';
import { z } from 'zod';
import { explainLookAlike } from '../editing/invisible.js';
import { refusePlaceholder } from '../editing/placeholders.js';
import { replaceText, squeeze } from '../editing/replace-text.js';
import { refuseGuessedBytes, refusePastedLineNumbers, syntaxWarning } from '../editing/slips.js';
import { encodeTextFile, splitLines, withUnixEndings } from '@signoff/core/system';
import type { LocalWorkspace, WriteScope } from '@signoff/workspace';
import { locateForWriting } from './locate.js';
import { loadText, numbered, redactorFor, refuseLostSecret, save } from './text.js';

const MAX_SHOWN_LINES = 30;
const MAX_SHOWN_LINE_LENGTH = 240;

export function editFile(workspace: LocalWorkspace, scope?: WriteScope): Tool {
  return defineTool({
    name: 'edit_file',
    description:
      'Replaces one piece of text in a file, and leaves every other byte as it is. old_text must match exactly one ' +
      'place, so include a few neighbouring lines when the text repeats. The result shows the edited lines.',
    effect: 'write',
    input: z.object({
      path: z.string().describe("Relative to the repository's root."),
      old_text: z.string().describe('Copied from the file with its indentation, and without line numbers.'),
      new_text: z.string().describe('What takes its place, taken literally. Empty to delete.'),
      replace_all: z.boolean().optional().describe('Replace every occurrence, as when renaming.'),
    }),
    async run({ path, old_text: old, new_text: replacement, replace_all: all = false }, { agent }) {
      const located = locateForWriting(workspace, path, scope);
      const { file } = located;
      if (old === '') throw new Error('old_text is empty. Quote the lines next to the new text, or use write_file.');
      if (old === replacement) throw new Error('old_text and new_text are the same, so there is nothing to change.');
      const before = await loadText(workspace, located);
      const redact = redactorFor(workspace);
      const result = replaceText(before.text, old, replacement, all);
      if (result.outcome === 'missing') throw new Error(await explainMiss(file, redact(before.text), old, replacement));
      const places = listed(result.lines);
      if (result.outcome === 'ambiguous') {
        const remedy = result.forgiven ? 'Copy one exactly, with' : 'Set replace_all to change them all, or add';
        throw new Error(
          `Nothing was changed: ${result.forgiven ? 'apart from whitespace, ' : ''}old_text matches ` +
            `${result.lines.length} places in ${file}, at ${places}. ${remedy} neighbouring lines to pick one.`,
        );
      }
      if (result.text === before.text) {
        throw new Error(
          `Nothing was changed: to change only whitespace, copy old_text exactly from ${places} of ${file}.`,
        );
      }
      refuseLostSecret(workspace, file, before.text, result.text);
      refusePastedLineNumbers(file, before.text, replacement);
      refuseGuessedBytes(file, before, result.text);
      refusePlaceholder(file, before.text, result.text);
      // An edit leaves alone what the agent has not seen, but does not show it either.
      const wasStale = await workspace.seen.isStale(agent, file, before.text);
      const to = encodeTextFile({ ...before, text: result.text });
      await save(workspace, located, { from: encodeTextFile(before), to });
      if (!wasStale) workspace.seen.saw(agent, file, result.text);
      const warning = await syntaxWarning(file, redact(before.text), redact(result.text));
      if (result.lines.length > 1)
        return `Replaced ${result.lines.length} occurrences in ${file}, at ${places}.${warning}`;
      const how = result.forgiven ? " old_text differed in whitespace, so the file's own indentation was used." : '';
      const shown = excerpt(splitLines(redact(result.text)), result.lines[0]! - 1, splitLines(replacement).length);
      return `Edited ${file}.${how}\n${shown}`.trimEnd() + warning;
    },
  });
}

function listed(numbers: number[]): string {
  const lines = [...new Set(numbers)];
  return `${lines.length === 1 ? 'line' : 'lines'} ${listInline(lines.map(String), 10)}`;
}

function excerpt(lines: string[], start: number, count: number): string {
  const from = Math.max(0, start - 2);
  const shown = numbered(lines.slice(from, start + count + 2), from + 1, MAX_SHOWN_LINE_LENGTH);
  const half = MAX_SHOWN_LINES / 2;
  return (shown.length > MAX_SHOWN_LINES ? [...shown.slice(0, half), '...', ...shown.slice(-half)] : shown).join('\n');
}

async function explainMiss(file: string, text: string, old: string, replacement: string): Promise<string> {
  const miss = `Nothing was changed: old_text is not in ${file}.`;
  const plain = withUnixEndings(text);
  if (old.includes(REDACTED) && plain.includes(REDACTED)) {
    return `${miss} ${REDACTED} stands for a secret value that you cannot see. Quote only text before or after it.`;
  }
  if (splitLines(old).every((line) => /^\s*\d+\t/.test(line)))
    return `${miss} Leave out the line numbers and their tabs.`;
  const lookAlike = explainLookAlike(plain, withUnixEndings(old));
  if (lookAlike) return `${miss} ${lookAlike}`;
  const done =
    replacement.trim().length > 10 && plain.includes(replacement)
      ? ' new_text is there, so the edit may be made already.'
      : '';
  const [lines, sought] = [splitLines(text), splitLines(old.trim())];
  const start = await closest(lines, sought);
  if (start === undefined) return `${miss}${done} Nothing like it is there: read the file again.`;
  return `${miss}${done} These are the closest lines; copy from them exactly:\n${excerpt(lines, start, sought.length)}`;
}

async function closest(file: string[], old: string[]): Promise<number | undefined> {
  const { distance } = await import('fastest-levenshtein');
  const sample = (lines: string[]): string[] => lines.map((line) => squeeze(line).slice(0, 120));
  const [lines, sought] = [sample(file.slice(0, 50_000)), sample(old.slice(0, 6))];
  const likeness = (line: string, wanted: string): number =>
    line.includes(wanted) ? wanted.length : Math.max(0, wanted.length - distance(line, wanted));
  let best: { start?: number; score: number } = { score: sought.join('').length * 0.3 };
  for (const start of lines.keys()) {
    const score = sought.reduce((sum, wanted, at) => sum + likeness(lines[start + at] ?? '', wanted), 0);
    if (score > best.score) best = { start, score };
  }
  return best.start;
}
