import { cpSync } from 'node:fs';
import path from 'node:path';

/**
 * An esbuild plugin that ships each `@ast-grep/lang-*` grammar inside dist/. As dependencies they would bring
 * megabytes of C source, and an install script that pnpm stops at, though it only checks for the prebuilt library.
 */
export const shippedGrammars = {
  name: 'shipped-grammars',
  setup(build) {
    build.onResolve({ filter: /^@ast-grep\/lang-/ }, ({ path: name }) => {
      const from = path.join('node_modules', name);
      const folder = `grammars/${path.basename(name)}`;
      const to = path.join(build.initialOptions.outdir, folder);
      for (const part of ['prebuilds', 'LICENSE']) {
        cpSync(path.join(from, part), path.join(to, part), { recursive: true });
      }
      cpSync(path.join(from, 'index.js'), path.join(to, 'index.cjs'));
      return { path: `./${folder}/index.cjs`, external: true };
    });
  },
};
