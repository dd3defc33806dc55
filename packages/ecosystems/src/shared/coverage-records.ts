import fs from 'node:fs/promises';
import path from 'node:path';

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
