import type { FileRules } from '../contracts/files.js';

export const files: FileRules = {
  sourceExtensions: ['rs'],
  tests: [/(^|\/)tests\.rs$/],
  testsByFolder: /\.rs$/,
  runnerSettings: [/(^|\/)nextest\.toml$/],
  buildCache: 'target',
};
