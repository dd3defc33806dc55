import { z } from 'zod';
import type { Report, ReportedTest } from '../../contracts/results.js';
import { jsonLines } from '../../reports/events.js';

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().default(''),
  Test: z.string().optional(),
  Output: z.string().default(''),
});
const STATUS: Record<string, ReportedTest['status']> = {
  run: 'unrun',
  pass: 'passed',
  fail: 'failed',
  skip: 'skipped',
};
const PROGRESS_LINE = /^(=== |\s*--- )/;
const MAX_OUTPUT = 8000;

/** Reads what `go test -json` prints. */
export function parseGoReport(text: string): Report {
  const tests = new Map<string, ReportedTest>();
  const output = new Map<string, string>();
  const openPackages = new Set<string>();
  const packagesWithFailures = new Set<string>();
  const outputOf = (name: string): string => output.get(name) ?? '';

  for (const { Action, Package, Test, Output } of jsonLines(text, eventSchema)) {
    const name = Test ? `${Package}::${Test}` : Package;
    if (!PROGRESS_LINE.test(Output)) output.set(name, (outputOf(name) + Output).slice(0, MAX_OUTPUT));
    if (Action === 'start') openPackages.add(Package);
    const status = STATUS[Action];
    if (!status) continue;
    const failed = status === 'failed';
    if (Test) {
      tests.set(name, { name, status, message: failed ? outputOf(name) : undefined });
      if (failed) packagesWithFailures.add(Package);
      continue;
    }
    openPackages.delete(Package);
    if (failed && !packagesWithFailures.has(Package)) {
      // The compiler's messages belong to no package.
      tests.set(name, { name, status, broken: true, message: outputOf('') + outputOf(name) });
    }
  }
  const running = [...tests.values()].filter((test) => test.status === 'unrun').map((test) => test.name);
  return { tests: [...tests.values()], complete: openPackages.size === 0, running };
}
