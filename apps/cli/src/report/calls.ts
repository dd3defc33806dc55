import { isRecord } from '@signoff/core';
import type { CallEntry } from '@signoff/supervisor';

/** A call's arguments as a person reads them: text as its lines, and not as one line of JSON. */
export function argumentsOf({ arguments: text }: CallEntry): string {
  try {
    const input: unknown = JSON.parse(text);
    if (!isRecord(input)) return text;
    const given = Object.entries(input).filter(([, value]) => value !== null);
    const shown = given.map(([name, value]) => {
      const words = typeof value === 'string' ? value.replace(/\n$/, '') : JSON.stringify(value);
      return words.includes('\n') ? `${name}:\n${words.replace(/^/gm, '  ')}` : `${name}: ${words}`;
    });
    return shown.join('\n');
  } catch {
    // A long call is stored with its middle cut out.
    return text;
  }
}
