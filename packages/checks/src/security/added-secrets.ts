import type { Issue, ScanReport } from '@signoff/ecosystems';
import type { Change } from '../change/change.js';
import { secretsIn } from '../scan/secrets.js';

const MAX_FILE_MB = 20;

/** Secrets in changed files of any kind, but for those that were only moved. No issue holds the value. */
export async function addedSecrets(change: Change): Promise<ScanReport> {
  const notes = new Set<string>();
  function searchable(path: string, content: Buffer = Buffer.alloc(0)): string {
    if (content.length <= MAX_FILE_MB * 2 ** 20) return content.toString('latin1');
    notes.add(`Not searched for secrets, as it is over ${MAX_FILE_MB} MB: ${path}.`);
    return '';
  }

  const oldCopies = new Map<string, number>();
  for (const file of change.files) {
    for (const { value } of secretsIn(searchable(file.path, await file.before()))) {
      oldCopies.set(value, (oldCopies.get(value) ?? 0) + 1);
    }
  }

  const issues: Issue[] = [];
  for (const file of change.files) {
    const text = searchable(file.path, await file.after());
    let line = 1;
    let countedTo = 0;
    for (const { what, value, index } of secretsIn(text).sort((a, b) => a.index - b.index)) {
      line += text.slice(countedTo, index).split('\n').length - 1;
      countedTo = index;
      const copies = oldCopies.get(value) ?? 0;
      oldCopies.set(value, copies - 1);
      const message = `${what} is written in the file. Remove it, and read it from the environment.`;
      if (copies <= 0) issues.push({ path: file.path, line, rule: 'secret', risk: 'high', message });
    }
  }
  return { issues, notes: [...notes] };
}
