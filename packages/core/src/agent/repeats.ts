import { createHash } from 'node:crypto';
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

/** Timings and addresses, which differ between two runs of a command that gets nowhere. */
const NOISE = /\d+\.\d+ ?s(ec\w*)?\b|[\d.]+ ?ms\b|duration\w*:? [\d.]+|\d\d:\d\d:\d\d[.,\d]*|0x[\da-f]{6,}/gi;

/** Counts how often each call has come with no write between, and with nothing new in its result. */
export class Repeats {
  readonly #counts = new Map<string, number>();
  readonly #writes = new Set<string>();
  readonly #results = new Set<string>();

  count(call: ToolCall): number {
    const key = identity(call);
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count;
  }

  /** Returns the call's count, which starts again if it has never had this result before. */
  answered(call: ToolCall, result: string): number {
    const key = identity(call);
    const outcome = createHash('sha256')
      .update(key + result.replace(NOISE, ''))
      .digest('base64');
    if (!this.#results.has(outcome)) this.#counts.set(key, 1);
    this.#results.add(outcome);
    return this.#counts.get(key) ?? 1;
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
