import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: [
      '{packages,apps}/*/test/**/*.test.ts',
      'test/*.test.ts',
      'test/public/*.test.ts',
      'bench/eval/test/*.test.ts',
    ],
    setupFiles: ['test/support/isolate.ts'],
    // Tests start real runners and servers. The limit only catches a hang; speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    // Many tests wait for a process or a timer, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
  },
});
