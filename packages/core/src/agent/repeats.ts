import type { ToolCall } from '../models/model.js';
import { isRecord } from '../tools/strict-schema.js';

export const REPEAT_LIMIT = 5;

/** Spacing, key order and nulls for optional keys do not make a call a different one. */
function identity({ name, arguments: text }: ToolCall): string {
  try {
    const input: unknown = JSON.parse(text);
    const given = isRecord(input) ? Object.entries(input).filter(([, value]) => value !== null) : [];
    return name + JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1)));
  } catch {
    return name + text;
  }
}

/** Counts how often each call has come with no write between. */
export class Repeats {
  readonly #counts = new Map<string, number>();
  readonly #writes = new Set<string>();

  count(call: ToolCall): number {
    const key = identity(call);
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count;
  }

  /** Only a write or command that is new to this turn is progress: an old one may be part of the loop. */
  wrote(call: ToolCall): void {
    const key = identity(call);
    if (this.#writes.has(key)) return;
    this.#writes.add(key);
    this.#counts.clear();
    this.#counts.set(key, 1);
  }
}
