import { startOf } from '@signoff/supervisor';
import { findRun, patchOf, type StoredRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { historyLines } from '../view/history.js';
import { textLines } from '../view/lines.js';
import { jsonLine, plainLine } from '../view/plain.js';
import { Style, writeLines } from '../view/style.js';
import { LABEL_WIDTH, section, summaryLines } from '../view/summary.js';

async function showPatch(run: StoredRun, style: Style): Promise<void> {
  const patch = await patchOf(run);
  if (patch.length === 0) process.stderr.write(`Run ${run.runId} changed nothing.\n`);
  else if (process.stdout.isTTY) writeLines(process.stdout, style.diff(patch.toString().replace(/\n$/, '')));
  else process.stdout.write(patch);
}

function storyLines({ runId, spec, journal, startedAt }: StoredRun, style: Style): string[] {
  const layout = { style, indent: LABEL_WIDTH, maxItems: 15 };
  const job = spec ? `, ${spec.kind} in ${spec.repo}` : '';
  return [
    '',
    ...section(style, 'Run', [plainLine(runId + job), `started ${new Date(startedAt).toLocaleString()}`]),
    ...section(style, 'Task', textLines(startOf(journal).task, layout)),
    ...section(style, 'Rounds', historyLines(journal, layout)),
    '',
  ];
}

export async function show(id: string, { json, patch }: { json?: boolean; patch?: boolean }): Promise<number> {
  const run = await findRun(id, 'read');
  const style = new Style(process.stdout);
  if (json) process.stdout.write(jsonLine({ ...run.result, status: run.status }));
  else if (patch) await showPatch(run, style);
  else {
    const between = storyLines(run, style);
    writeLines(process.stdout, await summaryLines(run.result, run, { style, maxItems: Infinity, between }));
  }
  return EXIT.ok;
}
