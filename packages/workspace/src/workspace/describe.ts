import path from 'node:path';
import { clip, plural } from '@signoff/core';
import { isWithin, realPath } from '@signoff/core/system';
import { readFileIn } from '../files/folder-reader.js';
import { outline } from '../files/outline.js';
import { mayBeSecret } from '../files/secret-files.js';

const MOST_LINES = 80;
const LONGEST_GUIDE = 12_000;

export async function describe(root: string, files: readonly string[]): Promise<string> {
  if (files.length === 0) return 'The repository is empty.';
  const parts = [`The repository has ${plural(files.length, 'file')}:\n${outline(files, MOST_LINES)}`];
  const guide = realPath(path.join(root, 'AGENTS.md'));
  // It may be a link, and a link may lead anywhere.
  if (guide && isWithin(root, guide) && !mayBeSecret(guide) && !guide.includes('/.git/')) {
    const text = (await readFileIn(root, guide))?.toString().trim();
    if (text) parts.push(`AGENTS.md, the repository's own guide:\n${clip(text, LONGEST_GUIDE)}`);
  }
  const nested = files.filter((file) => file.endsWith('/AGENTS.md')).slice(0, 10);
  if (nested.length > 0) parts.push(`Read these before working in their folders: ${nested.join(', ')}`);
  return parts.join('\n\n');
}
