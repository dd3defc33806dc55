import path from 'node:path';
import { clip, plural } from '@signoff/core';
import { isInside, realPath } from '@signoff/core/system';
import { readFileIn } from './folder-reader.js';
import { outline } from './outline.js';
import { mayBeSecret } from './secret-files.js';

const MAX_LINES = 80;
const MAX_GUIDE_LENGTH = 12_000;

export async function describe(root: string, files: readonly string[]): Promise<string> {
  if (files.length === 0) return 'The repository is empty.';
  const parts = [`The repository has ${plural(files.length, 'file')}:\n${outline(files, MAX_LINES)}`];
  const guide = realPath(path.join(root, 'AGENTS.md'));
  // It may be a link, and a link may lead anywhere.
  if (guide && isInside(root, guide) && !mayBeSecret(guide) && !guide.includes('/.git/')) {
    const text = (await readFileIn(root, guide))?.toString().trim();
    if (text) parts.push(`AGENTS.md, the repository's own guide:\n${clip(text, MAX_GUIDE_LENGTH)}`);
  }
  const nested = files.filter((file) => file.endsWith('/AGENTS.md')).slice(0, 10);
  if (nested.length > 0) parts.push(`Read these before working in their folders: ${nested.join(', ')}`);
  return parts.join('\n\n');
}
