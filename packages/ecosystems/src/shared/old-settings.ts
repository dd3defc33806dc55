import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@signoff/core';
import type { ManifestVersions } from '../contracts/test-parts.js';

type Table = Record<string, unknown>;
type Texts = Pick<ManifestVersions, 'oldText' | 'newText'>;

/** The way to a value, such as `['tool', 'pytest']`. */
export type KeyPath = readonly string[];

interface Format {
  parse(text: string): unknown;
  stringify(table: Table): string;
}

/** The new JSON, with the old values at `keys`. It keeps its indentation, which a test script may check. */
export function withOldJsonKeys(texts: Texts, keys: readonly KeyPath[]): string {
  const indentation = /^[ \t]+/m.exec(texts.newText)?.[0];
  const stringify = (table: Table): string => `${JSON.stringify(table, null, indentation)}\n`;
  return withOldKeys(texts, keys, { parse: JSON.parse, stringify });
}

/** The new TOML, with the old values at `keys`. */
export async function withOldTomlKeys(texts: Texts, keys: readonly KeyPath[]): Promise<string> {
  return withOldKeys(texts, keys, await import('smol-toml'));
}

/** The new INI file, with the old sections whose heading matches. */
export function withOldIniSections({ oldText, newText }: Texts, heading: RegExp): string {
  const sectionsOf = (text: string, matching: boolean): string =>
    text
      .split(/^(?=\[)/m)
      .filter((section) => heading.test(section) === matching)
      .join('')
      .trim();
  const oldSections = sectionsOf(oldText, true);
  if (oldSections === sectionsOf(newText, true)) return newText;
  return `${sectionsOf(newText, false)}\n\n${oldSections}\n`;
}

function withOldKeys({ oldText, newText }: Texts, keys: readonly KeyPath[], format: Format): string {
  const before = parseTable(oldText, format);
  const after = parseTable(newText, format);
  // No runner takes settings from a file that does not parse.
  if (!before || !after) return newText;

  const differing = keys.filter((key) => !isDeepStrictEqual(valueAt(before, key), valueAt(after, key)));
  for (const key of differing) setAt(after, key, valueAt(before, key));
  return differing.length === 0 ? newText : format.stringify(after);
}

function parseTable(text: string, format: Format): Table | undefined {
  if (text.trim() === '') return {};
  try {
    const value = format.parse(text.replace(/^\ufeff/, ''));
    return isRecord(value) ? value : {};
  } catch {
    return undefined;
  }
}

function valueAt(table: unknown, keys: KeyPath): unknown {
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), table);
}

function setAt(table: Table, [key = '', ...rest]: KeyPath, value: unknown): void {
  if (rest.length > 0) {
    const inner = isRecord(table[key]) ? table[key] : {};
    table[key] = inner;
    setAt(inner, rest, value);
  } else if (value === undefined) {
    delete table[key];
  } else {
    table[key] = value;
  }
}
