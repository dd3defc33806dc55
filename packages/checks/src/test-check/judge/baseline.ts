import { z } from 'zod';
import type { SuiteRun } from '../../suites/results.js';

const schema = z.object({
  tests: z.array(
    z.object({
      id: z.string(),
      file: z.string().optional(),
      status: z.enum(['passed', 'failed', 'skipped', 'unrun']),
      broken: z.boolean().optional(),
    }),
  ),
  /** Whether a report is owed. Without one, the exit code is the only evidence. */
  reports: z.boolean(),
  /** Whether every test was reached. */
  whole: z.boolean(),
  /** False when the project had no tests to keep. */
  hadTests: z.boolean(),
  durationMs: z.number(),
});

/** What the tests did at the start. */
export type Baseline = Omit<z.infer<typeof schema>, 'tests'> & Pick<SuiteRun, 'tests'>;

/** Plain JSON, without messages or anything else that can be worked out again. */
export function storeBaseline(baseline: Baseline): unknown {
  return schema.parse(baseline);
}

export function readBaseline(data: unknown): Baseline | undefined {
  const stored = schema.safeParse(data).data;
  if (!stored) return undefined;
  const tests = stored.tests.map((test) => ({
    ...test,
    name: test.id.slice(test.file ? test.file.length + 2 : 0).replace(/ \(#\d+\)$/, ''),
  }));
  return { ...stored, tests };
}
