import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { SetupError } from '@signoff/core';
import { findRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { contentsOf } from '../report/contents.js';
import { htmlReport } from '../report/html/page.js';
import { markdownReport } from '../report/markdown/document.js';
import { plainLine } from '../view/plain.js';

function troubleWith(out: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return `it is a folder. Name a file, such as --out ${path.join(out, 'report.html')}`;
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return `there is no folder ${path.dirname(out)}. Create it, or give another path after --out.`;
  return `${message}. Give another path after --out.`;
}

export async function report(id: string, { out }: { out: string }): Promise<number> {
  if (!out.trim() || out === '-')
    throw new SetupError('--out needs the name of a file, such as report.html or report.md.');
  const contents = await contentsOf(await findRun(id, 'read'));
  const text = /\.(md|markdown)$/i.test(out) ? markdownReport(contents) : htmlReport(contents);
  await writeFile(out, text).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot write the report to ${out}: ${troubleWith(out, error)}`);
  });
  process.stderr.write(`Wrote ${plainLine(out)}\n`);
  return EXIT.ok;
}
