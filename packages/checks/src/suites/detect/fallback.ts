import { SetupError } from '@signoff/core';
import { shellQuote } from '@signoff/core/system';
import { javascriptTests } from './javascript.js';
import type { Machine } from './machine.js';
import type { Tree } from './tree.js';

const COMPILER_OPTIONS = {
  module: 'nodenext',
  target: 'es2022',
  noCheck: true,
  allowJs: true,
  sourceMap: true,
  rewriteRelativeImportExtensions: true,
  types: [],
  outDir: '.',
};

/** Compiles to a temporary folder, which borrows the project's packages, and runs the tests there. */
function compileAndTest(compiler: readonly string[], tests: readonly string[]): string {
  const settings = JSON.stringify({
    compilerOptions: { ...COMPILER_OPTIONS, rootDir: '%s' },
    include: ['%s/**/*.*ts'],
  });
  return [
    'out=$(mktemp -d)/signoff-ts',
    'mkdir "$out"',
    'ln -s "$PWD/node_modules" "$out/node_modules"',
    '{ [ ! -f package.json ] || cp package.json "$out"; }',
    `printf ${shellQuote(settings)} "$PWD" "$PWD" >"$out/tsconfig.json"`,
    `${compiler.map(shellQuote).join(' ')} -p "$out"`,
    `node --enable-source-maps --test ${tests.map((file) => `"$out"/${shellQuote(file.replace(/ts$/, 'js'))}`).join(' ')}`,
  ].join(' && ');
}

/** The command for JavaScript or TypeScript tests in a project with no test script. */
export async function nodeCommand(
  language: 'javascript' | 'typescript',
  tree: Tree,
  machine: Machine,
): Promise<string> {
  const local = (name: string): string =>
    machine.installed(`node_modules/.bin/${name}`) ? `node_modules/.bin/${name}` : name;
  const tests = javascriptTests(tree);
  const usesNodeTest = (await Promise.all(tests.slice(0, 20).map((file) => tree.text(file))))
    .join()
    .includes('node:test');
  if (!usesNodeTest && machine.installed('node_modules/.bin/vitest')) return `${local('vitest')} run`;
  const example = `example.test.${language === 'typescript' ? 'ts' : 'js'}`;
  const files = tests.length > 0 ? tests : [example];
  const list = files.map(shellQuote).join(' ');
  if (!files.some((file) => /\.[cm]?tsx?$/.test(file))) return `node --test ${list}`;
  if (await machine.program('tsx')) return `${local('tsx')} --test ${list}`;
  if (machine.compiler) return compileAndTest(machine.compiler, files);
  if (await machine.succeeds('node -e "process.exit(process.features.typescript ? 0 : 1)"'))
    return `node --test ${list}`;
  throw new SetupError(
    'Nothing here can run TypeScript tests. Run `npm install --save-dev tsx`, or pass --test "CMD".',
  );
}
