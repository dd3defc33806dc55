// Writes the package's types: only the declarations that its exports need, so that a user's compiler never reads the
// rest, or the types of the libraries behind them.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

const ALL = path.resolve('dist/all-types');

/** The bundler follows relative paths, and `paths` leads to the sources and not to their declarations. */
function makeImportsRelative(name, paths) {
  const file = path.join(ALL, name);
  const relative = (_match, quote, specifier) => {
    const target = path.relative(path.dirname(name), paths[specifier][0]).replaceAll(path.sep, '/');
    return `${quote}./${target.replace(/\.ts$/, '.js')}${quote}`;
  };
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(['"])(@signoff\/[\w/-]+)\1/g, relative));
}

export async function buildDeclarations(paths) {
  const emit = ['--noEmit', 'false', '--noCheck', '--declaration', '--emitDeclarationOnly', '--outDir', ALL];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'src', ...emit], { stdio: 'inherit' });
  for (const name of readdirSync(ALL, { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.d.ts')) makeImportsRelative(name, paths);
  }
  await build({
    input: { index: path.join(ALL, 'src/index.d.ts'), testing: path.join(ALL, 'src/testing.d.ts') },
    external: (specifier) => !specifier.startsWith('.') && !path.isAbsolute(specifier),
    plugins: [dts({ dtsInput: true, tsconfig: false })],
    // Declarations that are left out may name others that were stripped as @internal.
    shimMissingExports: true,
    logLevel: 'silent',
    output: { dir: 'dist/types' },
  });
  rmSync(ALL, { recursive: true });
}
