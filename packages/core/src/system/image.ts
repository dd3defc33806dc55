import type { Image } from '../models/model.js';

/** The largest that every provider takes: Anthropic's limit is 5 MB of base64. */
export const MAX_IMAGE_BYTES = 3_750_000;

/** The formats that models take, by their first bytes in hexadecimal. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
};

/** Undefined unless the bytes are a PNG, JPEG, GIF or WebP image. */
export function imageFrom(bytes: Buffer): Image | undefined {
  const start = bytes.toString('hex', 0, 12);
  const [mediaType] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  return mediaType === undefined ? undefined : { mediaType, data: bytes.toString('base64') };
}
