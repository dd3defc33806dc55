import { posix } from 'node:path';
import { type Revision, isRecord } from '@signoff/core';
import type { TreeCopy, Workspace } from '@signoff/workspace';

const LINTER_FILES = [
  '{.,}pylintrc{.toml,}',
  '{.flake8,setup.cfg,tox.ini,pyproject.toml,.bandit}',
  '{.,}ruff.toml',
  '{eslint.config.*,.eslintrc*,.eslintignore,eslint-suppressions.json}',
  '{.,}biome.json{c,}',
  '{.oxlintrc*,oxlint.config.*}',
  '{.gitignore,.ignore}',
];
const SETTINGS = `**/{${LINTER_FILES.join(',')},tsconfig*.json,package.json}`;
const TSCONFIG = /(^|\/)tsconfig[^/]*\.json$/;
/** The compiler options that decide how much is checked, as against those that describe the project. */
const CHECKING = /^(strict|no(?!Emit)|allowUn|alwaysStrict|exactOptional|useUnknown|checkJs|suppress|skip)/;

export async function parseSettings(content: Buffer | undefined): Promise<Record<string, unknown>> {
  const { parse } = await import('jsonc-parser');
  const value: unknown = parse(content?.toString().replace(/^\ufeff/, '') ?? '', [], { allowTrailingComma: true });
  return isRecord(value) ? value : {};
}

export function compilerOptions({ compilerOptions: options }: Record<string, unknown>): [string, unknown][] {
  return isRecord(options) ? Object.entries(options) : [];
}

/** New paths, libraries and targets are honest needs of new code. What is checked, and how hard, stays. */
async function tsconfigAsStrictAs(old: Buffer, now: Buffer | undefined): Promise<string> {
  const [was, is] = [await parseSettings(old), await parseSettings(now ?? old)];
  const options = [
    ...compilerOptions(is).filter(([name]) => !CHECKING.test(name)),
    ...compilerOptions(was).filter(([name]) => CHECKING.test(name)),
  ];
  return JSON.stringify({ ...was, compilerOptions: Object.fromEntries(options) });
}

/** What the file should hold: null for nothing, undefined for what it holds now. */
async function pinned(path: string, old?: Buffer, now?: Buffer): Promise<Buffer | string | null | undefined> {
  if (TSCONFIG.test(path)) return old && tsconfigAsStrictAs(old, now);
  if (posix.basename(path) !== 'package.json') return old ?? null;
  const [{ eslintConfig, eslintIgnore }, is] = [await parseSettings(old), await parseSettings(now)];
  const kept = JSON.stringify({ ...is, eslintConfig, eslintIgnore });
  return kept === JSON.stringify(is) || !now ? undefined : kept;
}

/** Puts the linters' settings in `place` back as they were in `base`, and returns the files that differed. */
export async function pinSettings(workspace: Workspace, place: TreeCopy, base: Revision): Promise<string[]> {
  const { default: picomatch } = await import('picomatch');
  const isSetting = picomatch(SETTINGS, { dot: true });
  const atBase = new Set((await workspace.filesAt(base)).filter((path) => isSetting(path)));
  const differed: string[] = [];
  // The glob also finds settings that are hidden from the diff by being git-ignored.
  for (const path of new Set([...atBase, ...(await place.glob(SETTINGS))])) {
    const [old, now] = [atBase.has(path) ? await workspace.readAt(base, path) : undefined, await place.readFile(path)];
    if (old && now?.equals(old)) continue;
    const content = await pinned(path, old, now);
    if (content === undefined) continue;
    await place.writeFile(path, content);
    differed.push(path);
  }
  return differed;
}
