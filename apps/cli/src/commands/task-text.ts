import { createReadStream } from 'node:fs';
import { SetupError, messageOf } from '@signoff/core';
import { decodeText } from '@signoff/core/system';

const MAX_BYTES = 800_000;

async function readText(file: string): Promise<string> {
  const source = file === '-' ? 'standard input' : file;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw new SetupError(`Cannot read the task from ${source}: ${messageOf(error)}. Check the path after --task-file.`);
  }
  if (size > MAX_BYTES)
    throw new SetupError(
      `The task in ${source} is over 800 KB. Put long material in the repository, and name its file in the task.`,
    );
  const text = decodeText(Buffer.concat(chunks));
  if (text.includes('\0')) throw new SetupError(`The task in ${source} is not text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, '\n').trim();
}

/** The task, from the argument, a file or standard input. */
export async function taskText(argument: string | undefined, file: string | undefined): Promise<string> {
  if (argument !== undefined && file !== undefined)
    throw new SetupError('Give the task as an argument or with --task-file, not both.');
  if (argument !== undefined && argument !== '-') return argument;
  const source = file ?? argument ?? (process.stdin.isTTY ? undefined : '-');
  const text = source === undefined ? '' : await readText(source);
  if (!text) throw new SetupError('No task was given. Pass it in quotes, with --task-file FILE, or on standard input.');
  return text;
}
