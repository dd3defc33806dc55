import fs from 'node:fs/promises';
import path from 'node:path';
import type { CoverageReport, CoverageRun, WasRun } from '../contracts/coverage.js';

/** The lines of every file in `folder` whose name starts with `prefix`, each once. Hooks write one file a process. */
export async function recordedLines(folder: string, prefix: string): Promise<Set<string>> {
  const lines = new Set<string>();
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.startsWith(prefix)) continue;
    const text = await fs.readFile(path.join(folder, entry.name), 'utf8');
    // What follows the last line break was cut short by the end of its process.
    for (const line of text.split('\n').slice(0, -1)) lines.add(line);
  }
  return lines;
}

/** What the hooks of an interpreter recorded of one watched file. */
export interface RecordedFile {
  ran: Set<number>;
  /** The lines that can run, where the interpreter says. */
  runnable: Set<number>;
}

/**
 * Reads records that are a word, a tab and a path. The word is `loaded`, `unmeasured`, `other`, the number of a line
 * that ran, or `?` and the number of one that can.
 */
export async function readLineRecords(
  { folder, root }: CoverageRun,
  wasRun: (file: RecordedFile) => WasRun,
): Promise<CoverageReport> {
  const recorded = new Map<string, RecordedFile>();
  const unmeasured = new Set<string>();
  const otherCode: { path: string }[] = [];
  for (const record of await recordedLines(folder, 'ran.')) {
    const [word = '', absolute = ''] = record.split('\t');
    if (word === 'other') {
      otherCode.push({ path: absolute });
      continue;
    }
    const file = path.relative(root, absolute);
    const lines = recorded.get(file) ?? { ran: new Set(), runnable: new Set() };
    recorded.set(file, lines);
    if (word === 'unmeasured') unmeasured.add(file);
    else if (word.startsWith('?')) lines.runnable.add(Number(word.slice(1)));
    else if (word !== 'loaded') lines.ran.add(Number(word));
  }
  const files: CoverageReport['files'] = new Map();
  for (const [file, lines] of recorded) files.set(file, unmeasured.has(file) ? undefined : wasRun(lines));
  return { files, otherCode };
}
