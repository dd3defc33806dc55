import { SetupError, isRecord } from '@signoff/core';
import { type Settings, settingsSchema } from './schema.js';

export const LARGEST_SETTINGS = 1_000_000;

/** Text as editors save it: UTF-8 with or without a BOM, UTF-16 with one, or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Throws a SetupError that names each fault in `source`, with a suggestion for a misspelt key. */
export async function checkSettings(
  value: unknown,
  source: string,
  label?: (key: string) => string,
): Promise<Settings> {
  const parsed = settingsSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { explain } = await import('./explain.js');
  const faults = explain(parsed.error.issues, Object.keys(settingsSchema.shape), label);
  throw new SetupError(faults.map((fault) => (source ? `${source}: ${fault}` : fault)).join('\n'));
}

/** JSON, with comments and trailing commas. */
export async function parseSettings(bytes: Buffer, file: string): Promise<Settings> {
  if (bytes.length > LARGEST_SETTINGS)
    throw new SetupError(`${file} is larger than the 1 MB that settings may be. Is it the right file?`);
  const jsonc = await import('jsonc-parser');
  const text = decodeText(bytes);
  const errors: import('jsonc-parser').ParseError[] = [];
  const value: unknown = jsonc.parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split(/\r\n|[\r\n]/).length;
    const fault = jsonc
      .printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new SetupError(
      `${file}, line ${line}: ${fault}. Settings are JSON, with keys and text in straight double quotes.`,
    );
  }
  if (value !== undefined && !isRecord(value))
    throw new SetupError(`${file} must hold one JSON object, such as { "maxRounds": 10 }.`);
  return checkSettings(value ?? {}, file);
}
