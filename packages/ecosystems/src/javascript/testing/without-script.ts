import path from 'node:path';
import { SetupError } from '@signoff/core';
import { findProgram, shellQuote } from '@signoff/core/system';
import type { Project } from '../../contracts/project.js';
import { makeTestTarget } from '../../shared/makefile.js';
import { mentions } from '../../shared/mentions.js';
import { testFilesIn } from '../../shared/test-files.js';
import { files } from '../files.js';
import { npmProgram } from '../lint/npm-program.js';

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
const NODE_STRIPS_TYPES = 'node -e "process.exit(process.features.typescript ? 0 : 1)"';

export function usesNodeTest(project: Project): Promise<boolean> {
  return mentions(project, testFilesIn(files, project), /node:test/);
}

export function usesBunTest(project: Project): Promise<boolean> {
  return mentions(project, testFilesIn(files, project), /['"]bun:test['"]/);
}

/** The command for a project with no test script. `example` stands for the tests while there are none. */
export async function commandWithoutScript(project: Project, example: string): Promise<string> {
  const found = testFilesIn(files, project);
  const target = found.length > 0 && project.has('package.json') ? await makeTestTarget(project) : undefined;
  if (target) return `make ${target}`;
  if (await usesBunTest(project)) return 'bun test';
  const [vitest, tsx] = ['node_modules/.bin/vitest', 'node_modules/.bin/tsx'];
  if (project.installed(vitest) && !(await usesNodeTest(project))) return `${vitest} run`;

  const tests = found.length > 0 ? found : [example];
  const testFlags = `--test ${tests.map(shellQuote).join(' ')}`;
  if (!tests.some((file) => /\.[cm]?tsx?$/.test(file))) return `node ${testFlags}`;
  if (project.installed(tsx)) return `${tsx} ${testFlags}`;
  if (project.hasProgram('tsx')) return `tsx ${testFlags}`;
  const compiler = findCompiler(project.root);
  if (compiler) return compileAndTest(compiler, tests);
  if (await project.succeeds(NODE_STRIPS_TYPES)) return `node ${testFlags}`;
  throw new SetupError(
    'Nothing here can run TypeScript tests. Run `npm install --save-dev tsx`, or pass --test "CMD".',
  );
}

/** TypeScript's compiler: the project's, one on PATH, or one installed beside Signoff. */
function findCompiler(root: string): string[] | undefined {
  const tsc = npmProgram('tsc', 'typescript', '--save-dev');
  const found = findProgram('tsc', [...tsc.projectFolders(root), process.env.PATH].join(path.delimiter));
  return found ? [found] : tsc.besideSignoff?.();
}

/**
 * Compiles to a temporary folder, which borrows the project's packages, and runs the tests there.
 * It is one command line, and no script of ours, because the coder is told to run it too.
 */
function compileAndTest(compiler: readonly string[], tests: readonly string[]): string {
  const settings = { compilerOptions: { ...COMPILER_OPTIONS, rootDir: '%s' }, include: ['%s/**/*.*ts'] };
  const compiled = tests.map((file) => `"$out"/${shellQuote(file.replace(/ts$/, 'js'))}`);
  return [
    'out=$(mktemp -d)/signoff-ts',
    'mkdir "$out"',
    'ln -s "$PWD/node_modules" "$out/node_modules"',
    '{ [ ! -f package.json ] || cp package.json "$out"; }',
    `printf ${shellQuote(JSON.stringify(settings))} "$PWD" "$PWD" >"$out/tsconfig.json"`,
    `${compiler.map(shellQuote).join(' ')} -p "$out"`,
    `node --enable-source-maps --test ${compiled.join(' ')}`,
  ].join(' && ');
}
