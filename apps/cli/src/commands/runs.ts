import path from 'node:path';
import { oneLine } from '@signoff/core';
import { startOf } from '@signoff/supervisor';
import { readRuns, runHeads, type StoredRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { ago, dollars } from '../view/figures.js';
import { jsonLine, plain, plainLine } from '../view/plain.js';
import { Style, writeLines } from '../view/style.js';
import { titleOf, toneOfStatus } from '../view/words.js';

function listed({ runId, status, spec, isolation, journal, result, startedAt, updatedAt }: StoredRun): object {
  const { inputTokens, outputTokens, costUsd } = result.usage;
  return {
    runId,
    status,
    kind: spec?.kind ?? null,
    task: startOf(journal).task,
    repo: spec?.repo ?? null,
    isolated: isolation !== undefined,
    startedAt: new Date(startedAt).toISOString(),
    updatedAt: new Date(updatedAt).toISOString(),
    rounds: result.rounds,
    changedFiles: result.changedFiles,
    inputTokens,
    outputTokens,
    costUsd,
  };
}

function row(run: StoredRun, style: Style): string[] {
  return [
    run.runId,
    style.tone(toneOfStatus(run.status), plainLine(run.status)),
    ago(run.startedAt),
    dollars(run.result.usage.costUsd),
    oneLine(plain(path.basename(run.spec?.repo ?? '-')), 14),
    plain(oneLine(titleOf(run), 100)),
  ];
}

/** Run by run, as the tasks alone may not fit in memory together. */
async function printJson(stored: AsyncIterable<StoredRun>): Promise<void> {
  const write = (text: string): Promise<unknown> => new Promise((resolve) => process.stdout.write(text, resolve));
  let separator = '';
  await write('[');
  for await (const run of stored) {
    await write(separator + jsonLine(listed(run)).trimEnd());
    separator = ',';
  }
  await write(']\n');
}

async function printTable(stored: AsyncIterable<StoredRun>): Promise<void> {
  const style = new Style(process.stdout);
  const rows: string[][] = [];
  // A piece of a string keeps all of that string in memory, unless it is copied.
  for await (const run of stored) rows.push(structuredClone(row(run, style)));
  const head = ['ID', 'STATUS', 'STARTED', 'COST', 'FOLDER', 'TASK'].map(style.ink.bold);
  if (rows.length === 0) process.stdout.write('There are no runs yet. Start one with: signoff run "TASK"\n');
  else writeLines(process.stdout, style.table([head, ...rows], { cut: true }));
}

export async function runs({ json }: { json?: boolean }): Promise<number> {
  const warn = (message: string): void => void process.stderr.write(`signoff: ${plain(message)}\n`);
  const stored = readRuns(await runHeads(warn), warn);
  await (json ? printJson(stored) : printTable(stored));
  return EXIT.ok;
}
