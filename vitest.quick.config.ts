import { defineConfig } from 'vitest/config';
import whole from './vitest.config.js';

/** The tests that need no build and no program but Node. */
export default defineConfig({
  ...whole,
  test: {
    ...whole.test,
    include: [
      'packages/{core,ecosystems,supervisor}/test/**/*.test.ts',
      'packages/checks/test/{mutation/mutants,security/security-rules}.test.ts',
      'packages/tools/test/editing/*.test.ts',
      'apps/cli/test/view/{changes,plain}.test.ts',
      'test/imports.test.ts',
    ],
  },
});
