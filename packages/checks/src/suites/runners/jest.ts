import { z } from 'zod';
import type { Report, ReportedTest } from '../results.js';
import type { Runner } from './runner.js';

const assertion = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.string(),
  failing: z.boolean().nullish(),
  failureMessages: z.array(z.string()).nullish(),
});
const schema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(assertion),
    }),
  ),
});

/** Jest's JSON report, which vitest writes too. */
export function parseJestReport(text: string): Report {
  const tests = schema.parse(JSON.parse(text)).testResults.flatMap(({ name: file, ...suite }) => {
    const results = suite.assertionResults.map((test): ReportedTest => ({
      file,
      name: [...test.ancestorTitles, test.title].filter(Boolean).join(' > '),
      status: test.status === 'failed' ? 'failed' : test.status === 'passed' && !test.failing ? 'passed' : 'skipped',
      message: test.failureMessages?.join('\n') || undefined,
    }));
    if (suite.status !== 'failed' || results.some((test) => test.status === 'failed')) return results;
    // When a set-up hook throws, vitest calls the tests skipped.
    return [
      ...results.map((test): ReportedTest => (test.status === 'skipped' ? { ...test, status: 'unrun' } : test)),
      { file, name: '', status: 'failed', broken: true, message: suite.message || undefined } as const,
    ];
  });
  return { tests, complete: true };
}

export const jest: Runner = {
  name: 'jest',
  command: /(^|[\s/])(jest(\.js)?|react-scripts test)(\s|$)/,
  node: {
    script: /\/(\.bin\/jest|jest(-cli)?\/bin\/jest(\.js)?|react-scripts\/scripts\/test(\.js)?)$/,
    arguments: `({ files }) => [
      '--json', '--outputFile=' + report.path('jest'),
      ...(files ? ['--passWithNoTests', '--coverage=false', ...files.map((file) => file.replace(/[^\\w/-]/g, '.'))] : []),
    ]`,
  },
  selects: true,
  parse: parseJestReport,
};
