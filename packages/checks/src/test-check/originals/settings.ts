import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@signoff/core';

type Table = Record<string, unknown>;

const PACKAGE_KEYS = ['jest', 'mocha', 'ava', 'tap', 'c8', 'nyc', 'config', 'wireit'].map((key) => [key]);
const TOML_KEYS: Record<string, string[][]> = {
  'pyproject.toml': ['pytest', 'coverage', 'tox'].map((tool) => ['tool', tool]),
  'Cargo.toml': [
    ['test'],
    ['profile'],
    ['package', 'autotests'],
    ...['test', 'doctest', 'harness'].map((key) => ['lib', key]),
  ],
};
const INI_SECTION = /^\[(tool:pytest|coverage:|tox:|testenv)/;

export function isMixedSettings(file: string): boolean {
  return /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|setup\.cfg)$/.test(file);
}

/**
 * A manifest as it is now, with the test settings that it had before. The rest, such as new dependencies and entry
 * points, belongs to the new source. `scripts` names the package scripts that are part of the test command.
 */
export async function withOldSettings(
  file: string,
  old: string,
  now: string,
  scripts: readonly string[],
): Promise<string> {
  const name = path.posix.basename(file);
  if (name === 'setup.cfg') return withOldSections(old, now);
  const tomlKeys = TOML_KEYS[name];
  const format = tomlKeys ? await import('smol-toml') : JSON;
  const read = (text: string): Table => {
    const value: unknown = text.trim() ? format.parse(text.replace(/^\ufeff/, '')) : {};
    return isRecord(value) ? value : {};
  };
  const hooks = scripts.flatMap((script) => [script, `pre${script}`, `post${script}`]);
  try {
    const [before, after] = [read(old), read(now)];
    const keys = tomlKeys ?? [...PACKAGE_KEYS, ...hooks.map((script) => ['scripts', script])];
    const differing = keys.filter((key) => !isDeepStrictEqual(valueAt(before, key), valueAt(after, key)));
    for (const key of differing) setAt(after, key, valueAt(before, key));
    if (differing.length === 0) return now;
    // The test script may check the file's formatting.
    return tomlKeys ? format.stringify(after) : `${JSON.stringify(after, null, /^[ \t]+/m.exec(now)?.[0])}\n`;
  } catch {
    // One of the two does not parse, so no runner took settings from it.
    return now;
  }
}

function valueAt(table: unknown, keys: readonly string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), table);
}

function setAt(table: Table, [key = '', ...rest]: readonly string[], value: unknown): void {
  const inner = table[key];
  if (rest.length > 0) setAt(isRecord(inner) ? inner : (table[key] = {}), rest, value);
  else if (value === undefined) delete table[key];
  else table[key] = value;
}

function withOldSections(old: string, now: string): string {
  const sections = (text: string, forTests: boolean): string =>
    text
      .split(/^(?=\[)/m)
      .filter((section) => INI_SECTION.test(section) === forTests)
      .join('')
      .trim();
  return sections(old, true) === sections(now, true) ? now : `${sections(now, false)}\n\n${sections(old, true)}\n`;
}
