// An author must not pass a check by silencing it, with a comment or with a scanner's settings.
import type { Revision } from '@signoff/core';
import { type ScannerSettings, type Scanning, isTestFile } from '@signoff/ecosystems';
import type { TreeCopy, Workspace } from '@signoff/workspace';
import { SCANNED_LANGUAGES } from './languages.js';
import { type Anchor, SAME_LINE, anchorAt, unmatched } from './unmatched.js';

/** The text of files by path, as Latin-1 so that every byte survives a rewrite. */
export type Sources = ReadonlyMap<string, string>;

interface Suppression extends Anchor {
  index: number;
  /** The line with the comment made harmless. */
  disabled: string;
}

/** Scanners pass over the files that these name. */
const IGNORE_FILES: ScannerSettings = { names: ['.gitignore', '.ignore'] };

function suppressionsIn(scanning: Scanning, sources: Sources): Suppression[] {
  const found: Suppression[] = [];
  for (const [path, text] of sources) {
    const lines = text.split('\n');
    const inTestFile = isTestFile(path);
    for (const [index, line] of lines.entries()) {
      const disabled = scanning.disableSuppressions(line, inTestFile);
      if (disabled !== line) found.push({ ...anchorAt(path, lines, index), index, disabled });
    }
  }
  return found;
}

/** Only the files that have one of `suppressions`, without those. */
function rewrittenWithout(sources: Sources, suppressions: Suppression[]): Sources {
  const files = new Map<string, string[]>();
  for (const { path, index, disabled } of suppressions) {
    const lines = files.get(path) ?? sources.get(path)?.split('\n') ?? [];
    lines[index] = disabled;
    files.set(path, lines);
  }
  return new Map([...files].map(([path, lines]) => [path, lines.join('\n')]));
}

/**
 * The files to rewrite so that only the suppression comments that both versions have are in force.
 * An old one on an edited line is disabled on both sides, so that what it hid can still be seen to be old.
 */
export function disableNewSuppressions(
  scanning: Scanning,
  before: Sources,
  after: Sources,
): { before: Sources; after: Sources } {
  const { removed, added } = unmatched(suppressionsIn(scanning, before), suppressionsIn(scanning, after), SAME_LINE);
  return { before: rewrittenWithout(before, removed), after: rewrittenWithout(after, added) };
}

/** Puts the scanners' settings in `tree` back as they were in `base`, and returns the files that differed. */
export async function restoreSettings(workspace: Workspace, tree: TreeCopy, base: Revision): Promise<string[]> {
  const { default: picomatch } = await import('picomatch');
  const baseFiles = await workspace.filesAt(base);
  const differed: string[] = [];
  for (const settings of [IGNORE_FILES, ...SCANNED_LANGUAGES.flatMap((scanning) => scanning.settings)]) {
    const glob = settings.names.length > 1 ? `**/{${settings.names.join(',')}}` : `**/${settings.names.join()}`;
    const matches = picomatch(glob, { dot: true });
    const atBase = new Set(baseFiles.filter((path) => matches(path)));
    // The glob also finds settings that are hidden from the diff by being git-ignored.
    for (const path of new Set([...atBase, ...(await tree.glob(glob))])) {
      const before = atBase.has(path) ? await workspace.readAt(base, path) : undefined;
      const after = await tree.readFile(path);
      if (before && after?.equals(before)) continue;
      const restored = settings.restore ? await settings.restore(before, after) : before;
      if (restored === after) continue;
      await tree.writeFile(path, restored ?? null);
      differed.push(path);
    }
  }
  return differed;
}
