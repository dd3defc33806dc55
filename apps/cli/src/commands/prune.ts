import { SetupError, plural } from '@signoff/core';
import { DAY_MS, pruneConversations, pruneRuns } from '@signoff/runs';
import { EXIT } from '../process.js';
import { jsonLine } from '../view/index.js';

export async function prune({
  olderThan,
  keep,
  json,
}: {
  olderThan: number;
  keep: number;
  json?: boolean;
}): Promise<number> {
  if (olderThan < 0) throw new SetupError('--older-than takes a number of days, 0 or more.');
  if (!Number.isInteger(keep) || keep < 0) throw new SetupError('--keep takes a whole number, 0 or more.');
  const deleted = await pruneRuns({ days: olderThan, keep });
  pruneConversations(Date.now() - olderThan * DAY_MS);
  process.stdout.write(json ? jsonLine({ deleted }) : `Deleted ${plural(deleted.length, 'run')}.\n`);
  return EXIT.ok;
}
