import { createHash } from 'node:crypto';
import type { TestResult } from '@signoff/ecosystems';
import { z } from 'zod';
import { withoutForeignFrames } from './describe-run.js';

/** What differs between two runs of one failure: places in files, addresses, times and temporary names. */
const INCIDENTAL = /\S*\/\S*|(?::|line )\d+|0x[\da-f]+|\d+\.\d+|[\da-f-]{8,}|\d+ ?ms\b/gi;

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
  /** The loose files and empty folders that a failed run made in the user's folder. */
  leftovers: z.array(z.string()).optional(),
  /** By id, how each test that may go on failing failed. */
  symptoms: z.record(z.string(), z.string()).optional(),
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

/** Equal for two failures of a test that are the same. */
export function symptomOf({ message = '' }: TestResult): string {
  const essence = withoutForeignFrames(message)
    .replace(INCIDENTAL, '')
    .replace(/[\s,;()'"]/g, '');
  return createHash('sha256').update(essence).digest('hex').slice(0, 12);
}

/** An id is `file::name`, with a number after it for a namesake. */
function nameIn({ id, file }: Pick<TestResult, 'id' | 'file'>): string {
  const name = file ? id.slice(`${file}::`.length) : id;
  return name.replace(/ \(#\d+\)$/, '');
}
