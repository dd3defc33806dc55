import { plural } from '@signoff/core';
import { findRun, undoApply, undoRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { fileList, jsonLine } from '../view/plain.js';

export async function undo(id: string, { json }: { json?: boolean }): Promise<number> {
  const run = await findRun(id, 'undo');
  const { runId } = run;
  const { restored, conflicts, left } = await (run.isolation ? undoApply(run) : undoRun(run));
  if (json) process.stdout.write(jsonLine({ runId, restored, conflicts, left }));
  if (conflicts.length > 0) {
    process.stderr.write(
      `Nothing was undone, because it would overwrite later work in:\n${fileList(conflicts)}` +
        `To take the run's changes out by hand, see: signoff show ${runId} --patch\n`,
    );
    return EXIT.notSignedOff;
  }
  if (left.length > 0)
    process.stderr.write(
      `Left as they are, because they changed during a check or after the run was killed, and may be your work:\n${fileList(left)}`,
    );
  const done =
    restored.length > 0
      ? `Put back ${plural(restored.length, 'file')}:\n${fileList(restored)}`
      : `Nothing to undo: no change of run ${runId} is on disk.\n`;
  if (!json) process.stdout.write(done);
  return EXIT.ok;
}
