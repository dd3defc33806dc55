import type { BaseProject, Scanner, Scanning } from '../contracts/scanning.js';
import { blankOut } from '../shared/scanners.js';
import { biome, eslint, oxlint } from './lint/linters.js';
import { settings } from './lint/settings.js';
import { tsc } from './lint/tsc.js';
import { builtInRules } from './security/scanner.js';

/** A project uses a linter if it has its settings file at the root, or its key in package.json. */
const LINTERS = [
  { linter: eslint, file: /^(eslint\.config\.\w+|\.eslintrc(\.\w+)?)$/, key: /"eslintConfig"\s*:/ },
  { linter: biome, file: /^\.?biome\.jsonc?$/, key: /"@biomejs\/biome"\s*:/ },
  { linter: oxlint, file: /^(\.oxlintrc\.jsonc?|oxlint\.config\.\w+)$/, key: /"oxlint"\s*:/ },
];

const COMMENT_START = /\/[/*]|^\s*(\*|(es|ox)lint[- ]|@ts-)/;
const SUPPRESSION =
  /(?:es|ox)lint(?=-disable|-env|\s|$)|biome-ignore|(?<=\/\*\s*)(?:globals?|exported)\b|@ts-nocheck/gi;
const EXPECTED_TYPE_ERROR = /@ts-(?:ignore|expect-error)/gi;

async function linters(project: BaseProject): Promise<Scanner[]> {
  const manifest = await project.readText('package.json');
  const used = LINTERS.filter(({ file, key }) => project.files.some((path) => file.test(path)) || key.test(manifest));
  return used.length > 0 ? [...used.map(({ linter }) => linter), tsc] : [oxlint, tsc];
}

function disableSuppressions(line: string, inTestFile: boolean): string {
  const start = line.search(COMMENT_START);
  if (start < 0) return line;
  let comment = line.slice(start).replace(SUPPRESSION, blankOut);
  // A test that passes a wrong type on purpose has no other way to say so.
  if (!inTestFile) comment = comment.replace(EXPECTED_TYPE_ERROR, blankOut);
  return line.slice(0, start) + comment;
}

export const scanning: Scanning = {
  language: 'typescript',
  titles: ['JavaScript', 'TypeScript'],
  files: /\.([cm]?[jt]s|[jt]sx)$/,
  linters,
  securityScanners: [builtInRules],
  settings,
  disableSuppressions,
};
