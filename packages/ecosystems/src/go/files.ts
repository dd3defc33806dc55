import type { FileRules } from '../contracts/files.js';

export const files: FileRules = {
  sourceExtensions: ['go'],
  tests: [/_test\.go$/],
  neverCompiledTo: true,
  reports: [/(^|\/)(c|cover|coverage)\.out$/],
};
