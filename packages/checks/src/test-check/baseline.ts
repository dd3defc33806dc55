import type { TestResult } from '@signoff/ecosystems';
import { z } from 'zod';

/** Journals hold this, so its spelling stays and new fields are optional. */
const storedBaseline = z.object({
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
  /** Whether the test command failed. */
  failed: z.boolean().optional(),
  /** Set when the tests ran in a throwaway copy, because the user's folder held a change already. */
  inCopy: z.boolean().optional(),
});

/** What the tests did at the start. */
export interface Baseline extends Omit<z.infer<typeof storedBaseline>, 'tests'> {
  tests: TestResult[];
}

/** Plain JSON, without messages or anything else that can be worked out again. */
export function storeBaseline(baseline: Baseline): unknown {
  return storedBaseline.parse(baseline);
}

export function readBaseline(data: unknown): Baseline | undefined {
  const stored = storedBaseline.safeParse(data).data;
  return stored && { ...stored, tests: stored.tests.map((test) => ({ ...test, name: nameIn(test) })) };
}

/** An id is `file::name`, with a number after it for a namesake. */
function nameIn({ id, file }: Pick<TestResult, 'id' | 'file'>): string {
  const name = file ? id.slice(`${file}::`.length) : id;
  return name.replace(/ \(#\d+\)$/, '');
}
