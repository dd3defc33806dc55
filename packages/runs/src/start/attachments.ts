import { readFile, stat } from 'node:fs/promises';
import { type Image, SetupError } from '@signoff/core';
import { MAX_IMAGE_BYTES, imageFrom } from '@signoff/core/system';

/** Reads the file that --attach names. */
export async function readAttachment(file: string): Promise<Image> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new SetupError(`There is no file ${file} to attach. Check the path.`);
  if (stats.size > MAX_IMAGE_BYTES) {
    throw new SetupError(
      `${file} is too large to attach: the limit is ${MAX_IMAGE_BYTES / 1e6} MB. Crop it or scale it down.`,
    );
  }
  const bytes = await readFile(file).catch(() => {
    throw new SetupError(`${file} cannot be read, so it cannot be attached. Check its permissions.`);
  });
  const image = imageFrom(bytes);
  if (image) return image;
  throw new SetupError(
    `${file} is not a PNG, JPEG, GIF or WebP image, so it cannot be attached. Give text in the task, or with --task-file.`,
  );
}
