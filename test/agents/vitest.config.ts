import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { include: ['test/agents/*.test.ts'], testTimeout: 10 * 60_000 },
});
