import fs from 'node:fs/promises';
import path from 'node:path';
import type { Coverage, CoverageReport, CoverageRun, Statement } from '../contracts/coverage.js';
import { recordedLines } from '../shared/coverage-records.js';
import { kindOf } from '../shared/syntax-nodes.js';

/** As in `example.com/calc/add.go:3.24,5.2 1 0`: a file, a span, its statements, and how often it ran. */
const PROFILE_LINE = /^(.+):(\d+)\.(\d+),(\d+)\.(\d+) \d+ (\d+)$/;

interface Block {
  start: [line: number, column: number];
  end: [line: number, column: number];
  ran: boolean;
}

/** The import path of the package in `folder`, by the nearest go.mod. */
async function packageIn(folder: string, run: CoverageRun): Promise<string | undefined> {
  const module = /^\s*module\s+"?([^\s"]+)/m.exec(await run.readText(path.posix.join(folder, 'go.mod')))?.[1];
  if (module || folder === '.') return module;
  const parent = await packageIn(path.posix.dirname(folder), run);
  return parent && `${parent}/${path.posix.basename(folder)}`;
}

/** The watched files, by the names that a profile has for them. */
async function filesByProfileName(run: CoverageRun): Promise<Map<string, string>> {
  const packages = new Map<string, string | undefined>();
  const files = new Map<string, string>();
  for (const file of run.files) {
    const { dir, base } = path.posix.parse(file);
    if (!packages.has(dir)) packages.set(dir, await packageIn(dir || '.', run));
    if (packages.get(dir)) files.set(`${packages.get(dir)}/${base}`, file);
  }
  return files;
}

function holds({ start, end }: Block, { line, column }: Statement): boolean {
  // A profile counts columns from 1.
  const compareTo = ([otherLine, otherColumn]: Block['start']): number => line - otherLine || column + 1 - otherColumn;
  return compareTo(start) >= 0 && compareTo(end) < 0;
}

async function read(run: CoverageRun): Promise<CoverageReport | undefined> {
  const profile = await recordedLines(run.folder, 'profile.');
  if (profile.size === 0) return undefined;
  const watched = await filesByProfileName(run);
  const blocksByFile = new Map<string, Block[]>();
  for (const line of profile) {
    const [, name = '', ...fields] = PROFILE_LINE.exec(line) ?? [];
    const file = watched.get(name);
    if (!file) continue;
    const [startLine = 0, startColumn = 0, endLine = 0, endColumn = 0, count = 0] = fields.map(Number);
    const blocks = blocksByFile.get(file) ?? [];
    blocks.push({ start: [startLine, startColumn], end: [endLine, endColumn], ran: count > 0 });
    blocksByFile.set(file, blocks);
  }

  const files: CoverageReport['files'] = new Map();
  for (const [file, blocks] of blocksByFile) {
    files.set(file, (statement) => {
      // Each test binary lists every block.
      const holding = blocks.filter((block) => holds(block, statement));
      return holding.length > 0 ? holding.some(({ ran }) => ran) : undefined;
    });
  }
  return { files };
}

export const coverage: Coverage = {
  name: 'go',
  files: /\.go$/,
  classify(node) {
    const kind = kindOf(node);
    if (/^block$|_case$/.test(kind)) return 'block';
    // Go measures only what is inside functions.
    const isInBody = /^(statement_list|block)$|_case$/.test(kindOf(node.parent()));
    return isInBody && /_statement$|^(short_)?var_declaration$/.test(kind) ? 'statement' : undefined;
  },
  async prepare(run) {
    const packages = new Set([...(await filesByProfileName(run)).keys()].map((name) => path.posix.dirname(name)));
    await fs.writeFile(path.join(run.folder, 'packages'), [...packages].join(','));
  },
  read,
};
