// Compiles TypeScript entry points on the fly, bound to the built product and not to its sources.
import path from 'node:path';
import { build } from 'esbuild';

/** What is compiled to here loads the product's own dependencies. */
export const OWN = path.join(import.meta.dirname, '../node_modules/.cache/signoff-bench');
/** What is compiled to here loads those of bench/package.json. */
export const PEERS = path.join(import.meta.dirname, 'dist');

/** Node would not find `signoff` by name from either folder. */
const builtProduct = {
  name: 'built-product',
  setup({ onResolve }) {
    onResolve({ filter: /^signoff(\/testing)?$/ }, ({ path: name }) => ({
      path: new URL(`../dist/${name === 'signoff' ? 'index' : 'testing'}.js`, import.meta.url).href,
      external: true,
    }));
  },
};

export async function bundle(outdir, entryPoints) {
  await build({
    absWorkingDir: import.meta.dirname,
    entryPoints,
    outbase: '.',
    outdir,
    bundle: true,
    packages: 'external',
    plugins: [builtProduct],
    outExtension: { '.js': '.mjs' },
    format: 'esm',
    platform: 'node',
    target: 'node20',
    logLevel: 'warning',
  });
}
