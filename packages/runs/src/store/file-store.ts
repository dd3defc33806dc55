import { createReadStream } from 'node:fs';
import { type FileHandle, mkdir, open, readFile, rmdir } from 'node:fs/promises';
import path from 'node:path';
import { SetupError, isRecord } from '@signoff/core';
import { type Entry, type RunStore, type StartEntry, startOf } from '@signoff/supervisor';
import { takeLock } from '@signoff/core/system';

/** The first line of a journal says which format the others have. */
const FORMAT = 1;
const NEWLINE = 0x0a;

/** There is no journal, or none that got as far as its first entry. */
export class NoSuchRunError extends SetupError {}

function journalFile(folder: string, runId: string): string {
  if (!/^\w[\w.-]{0,127}$/.test(runId))
    throw new SetupError(`"${runId}" is not a run id. Use letters, digits, "_", "." or "-".`);
  return path.join(folder, runId, 'journal.jsonl');
}

/** A crash can leave half a line. It never counted, and must not run into the next. Returns the size that is left. */
async function dropTornLine(handle: FileHandle): Promise<number> {
  const { size } = await handle.stat();
  if (size === 0 || (await handle.read(Buffer.alloc(1), 0, 1, size - 1)).buffer[0] === NEWLINE) return size;
  const whole = (await handle.readFile()).lastIndexOf(NEWLINE) + 1;
  await handle.truncate(whole);
  return whole;
}

function parseLine(line: string, number: number, file: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line);
    if (isRecord(value) && (number === 1 || typeof value.type === 'string')) return value;
  } catch {
    // Reported below.
  }
  throw new SetupError(`${file} is damaged at line ${number}. Delete that line and all after it to go on from there.`);
}

async function firstTwoLines(file: string): Promise<string> {
  let text = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    text += chunk as string;
    const end = text.indexOf('\n', text.indexOf('\n') + 1);
    if (end >= 0) return text.slice(0, end + 1);
  }
  return text;
}

async function readEntries(folder: string, runId: string, read: (file: string) => Promise<string>): Promise<Entry[]> {
  const file = journalFile(folder, runId);
  const text = await read(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw new SetupError(`Cannot read run ${runId}: ${error.message}`);
    return '';
  });
  const lines = text.split('\n').slice(0, -1);
  const [header, ...entries] = lines.map((line, index) => parseLine(line, index + 1, file));
  if (header && header.format !== FORMAT) {
    throw new SetupError(
      `Run ${runId} has format ${JSON.stringify(header.format)}, and this Signoff reads format ${FORMAT}. Upgrade Signoff.`,
    );
  }
  if (entries[0]?.type !== 'start') throw new NoSuchRunError(`There is no run ${runId} in ${folder}.`);
  return entries as unknown as Entry[];
}

async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** Keeps each run's journal in `folder/RUN_ID/journal.jsonl`, readable only by the user and synced as it grows. */
export function fileStore(folder: string): RunStore {
  return {
    async append(runId, entries) {
      const file = journalFile(folder, runId);
      const starts = entries[0]?.type === 'start';
      if (starts) await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
      const handle = await open(file, 'a+', 0o600);
      try {
        const size = await dropTornLine(handle);
        if (starts && size > JSON.stringify({ format: FORMAT }).length + 1)
          throw new SetupError(`There is a run ${runId} already. Resume it, or use another id.`);
        const lines = [...(size === 0 ? [{ format: FORMAT }] : []), ...entries];
        await handle.appendFile(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
        await handle.datasync();
      } finally {
        await handle.close();
      }
      if (starts) await Promise.all([path.dirname(file), folder].map(syncFolder));
    },

    read: (runId) => readEntries(folder, runId, (file) => readFile(file, 'utf8')),

    async lock(runId) {
      const runFolder = path.dirname(journalFile(folder, runId));
      await mkdir(runFolder, { recursive: true, mode: 0o700 });
      const busy = (): Error => new SetupError(`Run ${runId} is already under way. Wait for it to end.`);
      const release = await takeLock(path.join(runFolder, 'holder.json'), { folder: runFolder, runId }, busy);
      return async () => {
        await release();
        // The folder is empty only if there was no such run.
        await rmdir(runFolder).catch(() => {});
      };
    },
  };
}

/** The first entry alone, for which only the start of the file is read. */
export async function readStart(folder: string, runId: string): Promise<Entry & StartEntry> {
  return startOf(await readEntries(folder, runId, firstTwoLines));
}
