import { realpath, stat } from 'node:fs/promises';
import { SetupError } from '@signoff/core';

/** The real path of a folder that the user named. */
export async function existingFolder(folder: string): Promise<string> {
  const found = await stat(folder).catch(() => undefined);
  if (!found) throw new SetupError(`There is no folder ${folder}. Check the path, or create it.`);
  if (!found.isDirectory()) throw new SetupError(`${folder} is a file. Name the folder to work in.`);
  return realpath(folder);
}
