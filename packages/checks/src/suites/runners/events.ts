import { z } from 'zod';
import type { Report, ReportedTest } from '../results.js';

const event = z.object({
  event: z.enum(['found', 'start', 'stop', 'passed', 'failed', 'skipped', 'end']),
  file: z.string().optional(),
  name: z.string().default(''),
  message: z.string().optional(),
  broken: z.boolean().optional(),
  skippedIn: z.string().optional(),
});

/** The lines of `text` that are JSON of the given shape. A killed runner leaves half a line. */
export function jsonLines<Shape>(text: string, schema: z.ZodType<Shape>): Shape[] {
  return text.split('\n').flatMap((line) => {
    try {
      return line.startsWith('{') ? [schema.parse(JSON.parse(line))] : [];
    } catch {
      return [];
    }
  });
}

/** Reads what our own reporters write: a JSON line for each step as it happens, so that a hang leaves a report too. */
export function parseEvents(text: string): Report {
  const tests: ReportedTest[] = [];
  const waiting = new Map<string, ReportedTest>();
  const running = new Set<string>();
  let complete = false;
  for (const { event: kind, ...test } of jsonLines(text, event)) {
    const key = [test.file, test.name].filter(Boolean).join('::');
    if (kind === 'end') complete = true;
    else if (kind === 'found') waiting.set(key, { ...test, status: 'unrun' });
    else if (kind === 'start') running.add(key);
    else running.delete(key);
    if (kind === 'passed' || kind === 'failed' || kind === 'skipped') {
      waiting.delete(key);
      tests.push({ ...test, status: kind });
    }
  }
  return { tests: [...tests, ...waiting.values()], complete, running: [...running] };
}
