import { isRecord } from '@signoff/core';
import type { ScannerSettings } from '../../contracts/scanning.js';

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

const linterFiles: ScannerSettings = {
  names: [
    'eslint.config.*',
    '.eslintrc*',
    '.eslintignore',
    'eslint-suppressions.json',
    '{.,}biome.json{c,}',
    '.oxlintrc*',
    'oxlint.config.*',
  ],
};

/** New paths, libraries and targets are honest needs of new code. What is checked, and how hard, stays. */
const tsconfig: ScannerSettings = {
  names: ['tsconfig*.json'],
  async restore(before, after) {
    if (!before) return after;
    const old = await parseSettings(before);
    const current = await parseSettings(after ?? before);
    const options = [
      ...compilerOptions(current).filter(([name]) => !CHECKING.test(name)),
      ...compilerOptions(old).filter(([name]) => CHECKING.test(name)),
    ];
    return JSON.stringify({ ...old, compilerOptions: Object.fromEntries(options) });
  },
};

const manifest: ScannerSettings = {
  names: ['package.json'],
  async restore(before, after) {
    const { eslintConfig, eslintIgnore } = await parseSettings(before);
    const current = await parseSettings(after);
    const restored = JSON.stringify({ ...current, eslintConfig, eslintIgnore });
    return after && restored !== JSON.stringify(current) ? restored : after;
  },
};

export const settings = [linterFiles, tsconfig, manifest];
