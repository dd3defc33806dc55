import { listInline, plural } from '@signoff/core';
import { type Applied, type StoredRun, applyRun, findRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { fileList, jsonLine, plainLine } from '../view/plain.js';
import { verdictOf } from '../view/words.js';

function warningsOf({ result, status }: StoredRun, { merged, untested }: Applied): string[] {
  const warnings: string[] = [];
  if (status !== 'finished') warnings.push(`This run was not signed off (${status}): ${verdictOf(result, status).why}`);
  const others = untested.filter((file) => !merged.includes(file));
  const reasons = [
    merged.length > 0 && `your edits were merged into ${listInline(merged, 5)}`,
    others.length > 0 && `the run's copy differs in ${listInline(others, 5)}`,
  ].filter(Boolean);
  if (reasons.length > 0)
    warnings.push(`These are not the files that were tested: ${reasons.join(', and ')}. Check them: signoff verify`);
  return warnings;
}

export async function apply(id: string, { json }: { json?: boolean }): Promise<number> {
  const run = await findRun(id, 'apply');
  const { runId } = run;
  const outcome = await applyRun(run);
  const { applied, conflicts } = outcome;
  const warnings = applied.length > 0 ? warningsOf(run, outcome) : [];
  if (json) process.stdout.write(jsonLine({ runId, signedOff: run.status === 'finished', ...outcome, warnings }));
  if (conflicts.length > 0) {
    process.stderr.write(
      `Nothing was applied, because the run's changes conflict with yours in:\n${fileList(conflicts)}` +
        `To merge them by hand: signoff show ${runId} --patch | git apply --reject\n`,
    );
    return EXIT.notSignedOff;
  }
  const done =
    applied.length > 0
      ? `Applied ${plural(applied.length, 'file')}:\n${fileList(applied)}To take that back: signoff undo ${runId}\n`
      : `Nothing to apply: the folder has all that run ${runId} changed.\n`;
  if (!json) process.stdout.write(done);
  for (const warning of warnings) process.stderr.write(`Warning: ${plainLine(warning)}\n`);
  return EXIT.ok;
}
