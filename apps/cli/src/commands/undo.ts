import { plural } from '@signoff/core';
import { findRun, undoApply, undoRun } from '@signoff/runs';
import { EXIT } from '../process.js';
import { fileList, jsonLine, plain } from '../view/plain.js';

export async function undo(id: string, { json }: { json?: boolean }): Promise<number> {
  const run = await findRun(id, 'undo');
  const { runId } = run;
  const undone = await (run.isolation ? undoApply(run) : undoRun(run));
  const { restored, conflicts, left, kept, earlier, warnings = [] } = undone;
  const earlierVersions = earlier ? `The versions from before the run changed them are in ${plain(earlier)}\n` : '';
  if (json) process.stdout.write(jsonLine({ runId, restored, conflicts, left, kept, earlier }));
  for (const warning of warnings) process.stderr.write(`${plain(warning)}\n`);
  if (conflicts.length > 0) {
    process.stderr.write(
      `Nothing was undone, because it would overwrite later work in:\n${fileList(conflicts)}` +
        `To take the run's changes out by hand, see: signoff show ${runId} --patch\n${earlierVersions}`,
    );
    return EXIT.notSignedOff;
  }
  if (left.length > 0) process.stderr.write(`Left as they are, because they may be your work:\n${fileList(left)}`);
  process.stderr.write(earlierVersions);
  const done =
    restored.length > 0
      ? `Put back ${plural(restored.length, 'file')}:\n${fileList(restored)}`
      : `Nothing to undo: no change of run ${runId} is on disk.\n`;
  if (!json) process.stdout.write(done);
  if (kept) process.stderr.write(`What was there until now is kept in ${plain(kept)}\n`);
  return EXIT.ok;
}
