import { plural } from '@signoff/core';
import { findRun, undoRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { jsonLine, plain } from '../view/index.js';

const listed = (files: readonly string[]): string => files.map((file) => `  ${plain(file)}\n`).join('');

export async function undo(id: string, { json }: { json?: boolean }): Promise<number> {
  const run = await findRun(id);
  const { runId } = run;
  const { restored, conflicts, left } = await undoRun(run);
  if (json) process.stdout.write(jsonLine({ runId, restored, conflicts, left }));
  if (conflicts.length > 0) {
    process.stderr.write(
      `Nothing was undone, because it would overwrite later work in:\n${listed(conflicts)}` +
        `To take the run's changes out by hand, see: signoff show ${runId} --patch\n`,
    );
    return EXIT.notSignedOff;
  }
  if (left.length > 0)
    process.stderr.write(
      `Left as they are, because they changed during a check or after the run was killed, and may be your work:\n${listed(left)}`,
    );
  const done =
    restored.length > 0
      ? `Put back ${plural(restored.length, 'file')}:\n${listed(restored)}`
      : `Nothing to undo: no change of run ${runId} is on disk.\n`;
  if (!json) process.stdout.write(done);
  return EXIT.ok;
}
