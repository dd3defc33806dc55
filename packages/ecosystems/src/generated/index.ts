// Short forms of the files that tools write, for those who would otherwise have to read every line.
import { posix } from 'node:path';
import { lockReaderFor } from './lock-formats.js';
import { summarizeLock } from './lock-summary.js';
import { notebookAsText } from './notebook.js';

export interface ShortForm {
  /** What became of the parts that a tool wrote. */
  summary: string[];
  /** The other parts, before and after. They are to be compared in full. */
  before: string;
  after: string;
}

const isNotebook = (path: string): boolean => path.endsWith('.ipynb');

export function hasShortForm(path: string): boolean {
  return isNotebook(path) || lockReaderFor(posix.basename(path)) !== undefined;
}

/** A missing file is given as empty. Undefined when either text is not what the file's name says. */
export function shortFormOf(path: string, before: string, after: string): ShortForm | undefined {
  const readLock = lockReaderFor(posix.basename(path));
  try {
    if (!readLock) {
      const summary = ['A notebook, shown as its cells, with a line in place of each output.'];
      return { summary, before: before && notebookAsText(before), after: after && notebookAsText(after) };
    }
    const [old, now] = [before, after].map((text) => (text ? readLock(text) : { entries: [], rest: '' }));
    return {
      summary: ['A lock file.', ...summarizeLock(old!.entries, now!.entries)],
      before: old!.rest,
      after: now!.rest,
    };
  } catch {
    return undefined;
  }
}

/** Whether a file says of itself, by its name or its first lines, that a tool wrote it. */
export function looksGenerated(path: string, text: string): boolean {
  const head = text.slice(0, 1000).split('\n').slice(0, 5).join('\n');
  return (
    /\.(min\.(js|css)|(js|css)\.map)$/.test(path) || /@generated\b|generated\b.*\bdo not (edit|modify)/i.test(head)
  );
}
