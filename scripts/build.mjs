// Builds the workspace packages into the one dist/ that the root package ships.
import { chmodSync, cpSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildDeclarations } from './declarations.mjs';
import { shippedGrammars } from './grammars.mjs';

const { paths } = JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions;

// Chunks are named by their content, so old ones would pile up and be packed.
rmSync('dist', { recursive: true, force: true });

const common = {
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  alias: Object.fromEntries(Object.entries(paths).map(([name, [file]]) => [name, file])),
  format: 'esm',
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
};
const inChunks = {
  ...common,
  // Dynamic imports become chunks of their own, which keeps `signoff --help` and `import 'signoff'` quick.
  splitting: true,
  // Less to parse on import. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 120,
  // Node checks a literal such as /\p{L}/u as it loads the file, which is slow. This defers it to the first use.
  supported: { 'regexp-unicode-property-escapes': false },
  plugins: [shippedGrammars],
};
// Built apart, so that the library's chunks hold nothing that only the command uses.
await build({ ...inChunks, entryPoints: { index: 'src/index.ts', testing: 'src/testing.ts' } });
await build({ ...inChunks, entryPoints: { cli: 'apps/cli/src/main.ts', demo: 'apps/demo/src/main.ts' } });
// A Temporal worker bundles this one for its sandbox, so it shares no chunk with code that needs Node.
await build({ ...common, entryPoints: { workflow: 'packages/temporal/src/workflow/index.ts' } });
chmodSync('dist/cli.js', 0o755);

// These files run in the user's interpreters and test runners, so they are shipped as they are.
for (const language of readdirSync('packages/ecosystems/src')) {
  const scripts = `packages/ecosystems/src/${language}/scripts`;
  if (existsSync(scripts)) cpSync(scripts, `dist/ecosystems/${language}/scripts`, { recursive: true });
}
cpSync('packages/workspace/src/scripts', 'dist/workspace/scripts', { recursive: true });

await buildDeclarations(paths);
