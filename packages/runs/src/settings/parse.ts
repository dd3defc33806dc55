import { SetupError, isRecord } from '@signoff/core';
import { decodeText } from '@signoff/core/system';
import { checkNesting } from './nesting.js';
import { type Settings, settingsSchema } from './schema.js';

const MAX_BYTES = 1_000_000;

export function checkSize(bytes: number, file: string): void {
  if (bytes > MAX_BYTES)
    throw new SetupError(`${file} is larger than the 1 MB that settings may be. Is it the right file?`);
}

/** Throws a SetupError that names each problem in `source`, with a suggestion for a misspelt key. */
export async function checkSettings(
  value: unknown,
  source: string,
  label?: (key: string) => string,
): Promise<Settings> {
  const parsed = settingsSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { explain } = await import('./explain.js');
  const problems = explain(parsed.error.issues, Object.keys(settingsSchema.shape), label);
  throw new SetupError(problems.map((problem) => (source ? `${source}: ${problem}` : problem)).join('\n'));
}

/** JSON, with comments and trailing commas. */
export async function parseJsonObject(bytes: Buffer, file: string): Promise<Record<string, unknown>> {
  checkSize(bytes.length, file);
  const jsonc = await import('jsonc-parser');
  const text = decodeText(bytes);
  await checkNesting(text, `${file}: `);
  const errors: import('jsonc-parser').ParseError[] = [];
  const value: unknown = jsonc.parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split(/\r\n|[\r\n]/).length;
    const problem = jsonc
      .printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new SetupError(
      `${file}, line ${line}: ${problem}. Settings are JSON, with keys and text in straight double quotes.`,
    );
  }
  if (value !== undefined && !isRecord(value))
    throw new SetupError(`${file} must hold one JSON object, as in { "name": "value" }.`);
  return value ?? {};
}

export async function parseSettings(bytes: Buffer, file: string): Promise<Settings> {
  return checkSettings(await parseJsonObject(bytes, file), file);
}
