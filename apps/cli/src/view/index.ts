import type { RunResult } from '@signoff/supervisor';
import { storedRun } from './stored.js';
import { type Output, Style, writeLines } from './style.js';

export { jsonLine, plain, plainLine } from './plain.js';
export { watch } from './watch.js';

/** Prints how a run ended and what to do next. Long lists are cut: `signoff show` has them whole. */
export async function printResult(result: RunResult, stream: Output): Promise<void> {
  const [{ summaryLines }, run] = await Promise.all([import('./summary.js'), storedRun(result.runId)]);
  writeLines(stream, await summaryLines(result, run, { style: new Style(stream), maxItems: 15 }));
}
