import { parseJestReport } from './jest.js';
import type { Runner } from './runner.js';

export const vitest: Runner = {
  name: 'vitest',
  command: /(^|[\s/])vitest(\.mjs)?(\s|$)/,
  node: {
    script: /\/(\.bin\/vitest|vitest\/vitest\.mjs)$/,
    arguments: `({ files, bail }) => [
      '--reporter=default', '--reporter=json', '--outputFile.json=' + report.path('vitest'),
      ...(bail && !process.argv.some((word) => word.startsWith('--bail')) ? ['--bail=1'] : []),
      ...(files && !process.argv.includes('--passWithNoTests') ? ['--passWithNoTests=true'] : []),
      ...(files ?? []),
    ]`,
  },
  selects: true,
  parse: parseJestReport,
};
