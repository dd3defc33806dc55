import { messageOf } from '@signoff/core';
import { currentRevision, startOf } from '@signoff/supervisor';
import { diffOf, type StoredRun } from '@signoff/runs';
import parseDiff from 'parse-diff';

export interface ChangedFile {
  path: string;
  added: number;
  removed: number;
  /** What the lines do not show, such as `new`, `binary` or `renamed from old.py`. */
  remarks: string[];
  /** The file's hunks, as git wrote them. */
  hunks: string;
}

export interface Changes {
  files: ChangedFile[];
  /** Why there is no diff, although something changed. */
  problem?: string;
}

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** git writes the unusual bytes of a name as C escapes. */
function unquoted(name = ''): string {
  return name.replace(/((?:\\[0-7]{3})+)|\\(.)/g, (_all, octal: string | undefined, letter: string) => {
    if (!octal) return ESCAPES[letter] ?? letter;
    return Buffer.from(octal.match(/\d+/g)!.map((byte) => parseInt(byte, 8))).toString();
  });
}

function occurrences(text: string, part: string): number {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) found += 1;
  return found;
}

/** Only the header is parsed, and lines are just counted, so that a huge diff costs little. */
function fileOf(section: string): ChangedFile {
  const start = section.indexOf('\n@@ ');
  const [header, hunks] = start < 0 ? [section, ''] : [section.slice(0, start), section.slice(start + 1)];
  const [file] = parseDiff(header);
  // With no hunks, the names come from a first line that is only unambiguous when they are the same.
  const same = /^diff --git "?a\/(.+?)"? "?b\/\1"?\n/.exec(`${header}\n`)?.[1];
  const named = (side: string): string | undefined => new RegExp(`\nrename ${side} "?(.*?)"?(\n|$)`).exec(header)?.[1];
  const remarks = [
    file?.new && 'new',
    file?.deleted && 'deleted',
    named('from') && `renamed from ${unquoted(named('from'))}`,
    header.includes('\nnew mode ') && `mode ${file?.oldMode} to ${file?.newMode}`,
    header.includes('\nBinary files ') && 'binary',
    header.includes('\nSecret file ') && 'secret, so not shown',
  ].filter((remark) => typeof remark === 'string');
  const path = unquoted(same ?? named('to') ?? file?.to);
  return { path, added: occurrences(hunks, '\n+'), removed: occurrences(hunks, '\n-'), remarks, hunks };
}

export function filesIn(diff: string): ChangedFile[] {
  return diff ? diff.split(/\n(?=diff --git )/).map(fileOf) : [];
}

/** The run's change. Without its snapshots, only the names that the result has. */
export async function changesOf(run: StoredRun | undefined, names: readonly string[]): Promise<Changes> {
  const files = names.map((path) => ({ path, added: 0, removed: 0, remarks: [], hunks: '' }));
  if (!run) return { files };
  if (startOf(run.journal).base === currentRevision(run.journal)) return { files: [] };
  return diffOf(run).then(
    (diff) => ({ files: filesIn(diff) }),
    (error: unknown) => ({ files, problem: `The diff cannot be read: ${messageOf(error)}` }),
  );
}
