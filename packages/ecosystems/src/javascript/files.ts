import type { FileRules } from '../contracts/files.js';

export const NODE_MODULES = 'node_modules';
export const TOOL_STATE = /^\.(cache|tmp|vite|vite-temp|vitest.*|pnpm-task-run-state.*)$/;

export const files: FileRules = {
  sourceExtensions: ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts', 'vue', 'svelte'],
  tests: [/(^|\/)([^/]*[._-](test|spec|test-d)|test-[^/]*|tests?)\.[cm]?[jt]sx?$/],
  testsByFolder: /\.[cm]?[jt]sx?$/,
  runnerSettings: [
    /(^|\/)(vitest|jest|ava)\.([\w-]+\.)*(config|workspace|projects|setup)\.([\w-]+\.)*([cm]?[jt]sx?|json)$/,
    /(^|\/)(setupTests|test[-.]setup|(vitest|jest)-setup)\.[cm]?[jt]sx?$/,
    /(^|\/)(\.mocharc(\.\w+)?|mocha\.opts|\.taprc)$/,
  ],

  dependencyFolder: {
    name: NODE_MODULES,
    toolState: TOOL_STATE,
    bookkeeping: /^\.pnpm-workspace-state/,
    code: /(\/package\.json|\.node|\.wasm|\/[^./]+)$/,
  },
  cacheFolders: ['.nyc_output', '.turbo', '.parcel-cache', '.vite', '.vite-temp', '.pnpm-store'],
  cacheFiles: [/(^|\/)\.eslintcache$/, /\.tsbuildinfo$/],
  outputFolders: /^(playwright-report|\.(next|nuxt|output|svelte-kit|tap))$/,
  outputFoldersIfIgnored: /^(es|esm|cjs|types|dist-\w+)$/,
};
