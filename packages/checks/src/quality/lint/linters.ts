import type { Revision } from '@signoff/core';
import type { Workspace } from '@signoff/workspace';
import type { Language } from '../languages.js';
import type { Scanner } from '../scan/scanner.js';
import { biome, eslint, oxlint } from './javascript.js';
import { flake8, pylint, ruff } from './python.js';
import { tsc } from './tsc.js';

interface OwnLinter {
  language: Language;
  scanner: Scanner;
  /** A file at the root that shows that the repository uses it. */
  file: RegExp;
  /** Or a mention in a shared file. */
  mention: [file: string, pattern: RegExp];
}

const OWN: OwnLinter[] = [
  {
    language: 'python',
    scanner: ruff,
    file: /^\.?ruff\.toml$/,
    mention: ['pyproject.toml', /^\s*\[+tool\.ruff[.\]]/m],
  },
  {
    language: 'typescript',
    scanner: eslint,
    file: /^(eslint\.config\.\w+|\.eslintrc(\.\w+)?)$/,
    mention: ['package.json', /"eslintConfig"\s*:/],
  },
  {
    language: 'typescript',
    scanner: biome,
    file: /^\.?biome\.jsonc?$/,
    mention: ['package.json', /"@biomejs\/biome"\s*:/],
  },
  {
    language: 'typescript',
    scanner: oxlint,
    file: /^(\.oxlintrc\.jsonc?|oxlint\.config\.\w+)$/,
    mention: ['package.json', /"oxlint"\s*:/],
  },
];
const DEFAULT: Record<Language, Scanner[]> = { python: [pylint, flake8], typescript: [oxlint] };
const ALWAYS: Record<Language, Scanner[]> = { python: [], typescript: [tsc] };

/** Chosen by what the repository had at `base`, so that an author cannot pick a milder linter. */
export async function lintersFor(workspace: Workspace, language: Language, base: Revision): Promise<Scanner[]> {
  const files = await workspace.filesAt(base);
  const own: Scanner[] = [];
  for (const { scanner, file, mention } of OWN.filter((linter) => linter.language === language)) {
    const shared = files.includes(mention[0]) ? String(await workspace.readAt(base, mention[0])) : '';
    if (files.some((path) => file.test(path)) || mention[1].test(shared)) own.push(scanner);
  }
  return [...(own.length > 0 ? own : DEFAULT[language]), ...ALWAYS[language]];
}
