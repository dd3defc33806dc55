import type { Ask } from '@signoff/core';
import type { RunResult, TeamEvent } from '@signoff/supervisor';
export { plain } from './plain.js';
export const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;
export function watch(): { onEvent: (event: TeamEvent) => void; ask: Ask; stop: () => void } {
  return { onEvent: () => {}, ask: () => ({ approved: false }), stop: () => {} };
}
export async function printResult(result: RunResult, stream: NodeJS.WriteStream): Promise<void> {
  stream.write(`${result.status}\n`);
}
