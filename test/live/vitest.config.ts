import { defineConfig } from 'vitest/config';

// Unlike the main suite, this one keeps the environment: it is meant to reach a real model.
export default defineConfig({
  test: { include: ['test/live/*.test.ts'], testTimeout: 60 * 60_000, disableConsoleIntercept: true },
});
