import path from 'node:path';
import { isSharedSettings, isTestSupport } from '@signoff/ecosystems';
import type { Step } from '@signoff/ecosystems';
import type { RevisionFiles } from '@signoff/ecosystems';

const INTERPRETER = /(^|\/)(node|tsx|ts-node|bun|deno|(ba|z|da)?sh|python[\d.]*|ruby|perl|php|bats|tape)$/;
const LOADS_FILE = /^(-r|--require|--import|--loader|-c|--config|--file|-f|-p|--setup\w*)$/;
const LOADING_SETTING =
  /(?:setupFiles\w*|globalSetup|testEnvironment|testRunner|\brequire|pytest_plugins)['"]?\s*[:=]\s*(\[[^\]]*\]|\([^)]*\)|.*)|\s-p[ =]?([\w.]+)/g;
const ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '.py'];

/** Files that steer the tests under any name: what the test command starts, and what the runner's settings load. */
export async function harnessFiles(steps: readonly Step[], tree: RevisionFiles): Promise<Set<string>> {
  const found = new Set<string>();
  const add = (folder: string, name: string): void => {
    const spellings = [name.replace('<rootDir>/', ''), name.replaceAll('.', '/')];
    const files = spellings.flatMap((spelling) => ENDINGS.map((ending) => path.posix.join(folder, spelling + ending)));
    for (const file of files) if (tree.has(file)) found.add(file);
  };

  for (const { words, folder } of steps.filter((step) => !step.builds)) {
    const [program = '', ...rest] = words.filter((word) => !/^\w+=/.test(word)).flatMap((word) => word.split('='));
    if (program.includes('/')) add(folder, program);
    for (const name of { make: ['Makefile', 'makefile', 'GNUmakefile'], just: ['justfile'], nox: ['noxfile.py'] }[
      program
    ] ?? []) {
      add(folder, name);
    }
    const operands = rest.filter((word, index) => !word.startsWith('-') && !LOADS_FILE.test(rest[index - 1] ?? ''));
    if (INTERPRETER.test(program) && !rest.includes('-m') && operands[0]) add(folder, operands[0]);
    for (const [index, word] of rest.entries()) {
      if (LOADS_FILE.test(word) && !/tsc|lint/.test(program)) add(folder, rest[index + 1] ?? '');
    }
  }

  const isSettings = (file: string): boolean =>
    isSharedSettings(file) || (isTestSupport(file) && /conf|rc\b|\.(ini|toml)$/.test(path.posix.basename(file)));
  for (const file of [...found, ...tree.files.filter(isSettings).slice(0, 200)]) {
    // In a package.json, `require` is also a condition of `exports`.
    const text = (await tree.text(file)).replace(/"require"\s*:\s*"[^"]*"/g, '');
    for (const [, list = '', plugin] of text.matchAll(LOADING_SETTING)) {
      const names = plugin ? [plugin] : [...list.matchAll(/['"]([^'"]+)['"]/g)].map(([, name = '']) => name);
      for (const name of names) add(path.posix.dirname(file), name);
    }
  }
  return found;
}
