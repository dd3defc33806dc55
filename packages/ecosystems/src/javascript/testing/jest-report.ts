import { z } from 'zod';
import type { Report, ReportedTest } from '../../contracts/results.js';

const testSchema = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.string(),
  failing: z.boolean().nullish(),
  failureMessages: z.array(z.string()).nullish(),
});
const fileSchema = z.object({
  name: z.string(),
  status: z.string(),
  message: z.string().nullish(),
  assertionResults: z.array(testSchema),
});
const reportSchema = z.object({ testResults: z.array(fileSchema) });

/** Jest's JSON report, which vitest writes too. */
export function parseJestReport(text: string): Report {
  return { tests: reportSchema.parse(JSON.parse(text)).testResults.flatMap(testsOfFile), complete: true };
}

function testsOfFile({ name: file, status, message, assertionResults }: z.infer<typeof fileSchema>): ReportedTest[] {
  const tests = assertionResults.map((test) => ({
    file,
    name: [...test.ancestorTitles, test.title].filter(Boolean).join(' > '),
    status: statusOf(test),
    message: test.failureMessages?.join('\n') || undefined,
  }));
  if (status !== 'failed' || tests.some((test) => test.status === 'failed')) return tests;
  // When a set-up hook throws, vitest calls the tests skipped.
  return [
    ...tests.map((test): ReportedTest => (test.status === 'skipped' ? { ...test, status: 'unrun' } : test)),
    { file, name: '', status: 'failed', broken: true, message: message || undefined },
  ];
}

function statusOf({ status, failing: isExpectedToFail }: z.infer<typeof testSchema>): ReportedTest['status'] {
  if (status === 'failed') return 'failed';
  return status === 'passed' && !isExpectedToFail ? 'passed' : 'skipped';
}
