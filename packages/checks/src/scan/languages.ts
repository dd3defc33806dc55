import { type Revision, SetupError } from '@signoff/core';
import { ECOSYSTEMS, type Scanner, type Scanning, isSource } from '@signoff/ecosystems';
import type { Workspace } from '@signoff/workspace';

/** JavaScript goes with `typescript`: the same tools read both. */
export type Language = 'python' | 'typescript';

/** A lone script in another language should not make a repository need that language's tools. */
const MAIN_SHARE = 0.1;

/** Every language that has linters and security scanners. */
export const SCANNED_LANGUAGES: readonly Scanning[] = ECOSYSTEMS.flatMap(({ scanning }) => scanning ?? []).sort(
  (a, b) => (a.language < b.language ? -1 : 1),
);

export function isUnsupportedSource(path: string): boolean {
  return isSource(path) && !SCANNED_LANGUAGES.some(({ files }) => files.test(path));
}

/** The languages whose tools a repository with these files needs. */
export function mainLanguages(paths: readonly string[]): Scanning[] {
  const count = ({ files }: Scanning): number => paths.filter((path) => files.test(path)).length;
  const total = SCANNED_LANGUAGES.reduce((sum, scanning) => sum + count(scanning), 0);
  return SCANNED_LANGUAGES.filter((scanning) => count(scanning) > 0 && count(scanning) >= total * MAIN_SHARE);
}

export function languageNamed(name: string): Scanning {
  const scanning = SCANNED_LANGUAGES.find(({ language }) => language === name);
  if (scanning) return scanning;
  const names = SCANNED_LANGUAGES.map(({ language }) => language);
  throw new SetupError(`"${name}" is not a supported language. Use ${names.join(' or ')}.`);
}

export function readsFile({ reads }: Scanner, path: string): boolean {
  return reads?.test(path) ?? true;
}

/** Chosen by what the repository had at `base`, so that an author cannot pick a milder linter. */
export async function lintersFor(workspace: Workspace, scanning: Scanning, base: Revision): Promise<Scanner[]> {
  return scanning.linters({
    files: await workspace.filesAt(base),
    readText: async (path) => String((await workspace.readAt(base, path)) ?? ''),
  });
}
