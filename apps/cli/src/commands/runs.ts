import path from 'node:path';
import { oneLine } from '@signoff/core';
import { startOf } from '@signoff/supervisor';
import { listRuns, type StoredRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { ago, dollars } from '../view/figures.js';
import { jsonLine, plain, plainLine } from '../view/plain.js';
import { Style, writeLines } from '../view/style.js';
import { titleOf, toneOfStatus } from '../view/words.js';

function listed({ runId, status, spec, journal, result, startedAt, updatedAt }: StoredRun): object {
  const { inputTokens, outputTokens, costUsd } = result.usage;
  return {
    runId,
    status,
    kind: spec?.kind ?? null,
    task: startOf(journal).task,
    repo: spec?.repo ?? null,
    startedAt: new Date(startedAt).toISOString(),
    updatedAt: new Date(updatedAt).toISOString(),
    rounds: result.rounds,
    changedFiles: result.changedFiles,
    inputTokens,
    outputTokens,
    costUsd,
  };
}

function table(stored: readonly StoredRun[], style: Style): string[] {
  const rows = stored.map((run) => [
    run.runId,
    style.tone(toneOfStatus(run.status), plainLine(run.status)),
    ago(run.startedAt),
    dollars(run.result.usage.costUsd),
    oneLine(plain(path.basename(run.spec?.repo ?? '-')), 14),
    oneLine(plain(titleOf(run)), 100),
  ]);
  const head = ['ID', 'STATUS', 'STARTED', 'COST', 'FOLDER', 'TASK'].map(style.ink.bold);
  return style.table([head, ...rows], { cut: true });
}

export async function runs({ json }: { json?: boolean }): Promise<number> {
  const stored = await listRuns((message) => process.stderr.write(`signoff: ${plain(message)}\n`));
  if (json) process.stdout.write(jsonLine(stored.map(listed)));
  else if (stored.length === 0) process.stdout.write('There are no runs yet. Start one with: signoff run "TASK"\n');
  else writeLines(process.stdout, table(stored, new Style(process.stdout)));
  return EXIT.ok;
}
