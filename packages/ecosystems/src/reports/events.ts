import { z } from 'zod';
import type { Report, ReportedTest } from '../contracts/results.js';

const eventSchema = z.object({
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
  for (const { event, ...test } of jsonLines(text, eventSchema)) {
    const id = [test.file, test.name].filter(Boolean).join('::');
    switch (event) {
      case 'found':
        waiting.set(id, { ...test, status: 'unrun' });
        break;
      case 'start':
        running.add(id);
        break;
      case 'stop':
        running.delete(id);
        break;
      case 'end':
        complete = true;
        break;
      default:
        running.delete(id);
        waiting.delete(id);
        tests.push({ ...test, status: event });
    }
  }
  return { tests: [...tests, ...waiting.values()], complete, running: [...running] };
}
