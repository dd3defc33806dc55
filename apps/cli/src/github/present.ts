// A run in GitHub Actions. The runner obeys any line of output that looks like a workflow command, and tests and
// models write much of that output. So commands are switched off while it is printed, and all of it goes to one
// stream: the runner reads the two streams side by side, and would not keep their order.
import { randomUUID } from 'node:crypto';
import { appendFile } from 'node:fs/promises';
import { SetupError, listLines, messageOf, oneLine } from '@signoff/core';
import { type JobRunOptions, findRun } from '@signoff/runs';
import type { RunResult } from '@signoff/supervisor';
import { pathInRepository } from '@signoff/workspace';
import { EXIT, exitCodeOf, interruption } from '../process.js';
import { contentsOf } from '../report/contents.js';
import { markdownReport } from '../report/markdown/document.js';
import { fence, folded } from '../report/markdown/text.js';
import { jsonLine, printResult, watch } from '../view/index.js';
import { type Annotation, annotationsOf, withinLimits, workflowCommand } from './annotations.js';

/** With the report, this stays well under the 1 MiB that a step's summary may have. */
const MAX_LISTED = 1000;

type Run = (options: JobRunOptions) => Promise<RunResult>;

async function withCommandsOff(output: NodeJS.WriteStream, run: Run): Promise<RunResult> {
  const token = randomUUID();
  output.write(`::stop-commands::${token}\n`);
  try {
    const view = watch({ output });
    const result = await run({ signal: interruption(), onEvent: view.onEvent, ask: view.ask }).finally(view.stop);
    await printResult(result, output);
    return result;
  } finally {
    output.write(`::${token}::\n`);
  }
}

function wholeList(annotations: readonly Annotation[]): string {
  const lines = annotations.map(({ title, message, path, line, endLine }) => {
    const place = [path, line].filter(Boolean).join(':') + (endLine ? `-${endLine}` : '');
    return `${place && `${place}: `}${title}: ${oneLine(message, 200)}`;
  });
  return folded(`All ${annotations.length} annotations`, fence(listLines(lines, MAX_LISTED).join('\n')));
}

async function addToSummary(markdown: string, output: NodeJS.WriteStream): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  await appendFile(file, `\n${markdown}\n`).catch((error: unknown) => {
    const message = `Cannot add the report to the file that GITHUB_STEP_SUMMARY names: ${messageOf(error)}`;
    output.write(workflowCommand({ level: 'warning', title: 'No summary', message }));
  });
}

/** With `json`, stdout has the result alone, and the rest goes to stderr, where the runner reads commands too. */
export async function presentOnGitHub(run: Run, { json }: { json?: boolean }): Promise<number> {
  const output = json ? process.stderr : process.stdout;
  try {
    const result = await withCommandsOff(output, run);
    const stored = await findRun(result.runId, 'read');
    const folder = stored.spec && (await pathInRepository(stored.spec.repo));
    const annotations = annotationsOf(result);
    const shown = withinLimits(annotations);
    for (const annotation of shown) output.write(workflowCommand(annotation, folder));

    const rest = annotations.length > shown.length ? `\n${wholeList(annotations)}` : '';
    await addToSummary(markdownReport(await contentsOf(stored)) + rest, output);
    // The older form of a command, `##[name]`, counts anywhere in a line.
    if (json) process.stdout.write(jsonLine(result).replaceAll('##[', '#\\u0023['));
    return exitCodeOf(result);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    output.write(workflowCommand({ level: 'error', title: 'Could not run', message: error.message }));
    await addToSummary(`## Signoff could not run\n\n${fence(error.message)}`, output);
    return EXIT.wrongUse;
  }
}
