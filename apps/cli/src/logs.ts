import { format } from 'node:util';
import type { TeamEvent } from '@signoff/supervisor';
import type { JobFlags } from './flags.js';

const LEVELS: Partial<Record<TeamEvent['type'], 'warn' | 'debug' | 'trace'>> = {
  warning: 'warn',
  retry: 'warn',
  changed: 'warn',
  tool_call: 'debug',
  tool_result: 'debug',
  usage: 'debug',
  text: 'trace',
};

/** Writes events to stderr as JSON logs. They arrive with secrets already hidden. */
export async function eventLogger(level: string): Promise<(event: TeamEvent) => void> {
  const { destination, pino } = await import('pino');
  const logger = pino({ name: 'signoff', level }, destination({ fd: 2, sync: true }));
  // Node and some dependencies would write their own warnings between the lines, as plain text.
  const warn = (message: string): void => logger.warn({ type: 'warning', message }, 'warning');
  process.removeAllListeners('warning').on('warning', ({ message }) => warn(message));
  console.warn = console.error = (...parts: unknown[]) => warn(format(...parts));
  return (event) => logger[LEVELS[event.type] ?? 'info'](event, event.type);
}

/** Where the summary in words goes: never to a stream that holds JSON, and so nowhere if both do. */
export function summaryStream({ json, events, logLevel }: JobFlags): NodeJS.WriteStream | undefined {
  if (!json && !events) return process.stdout;
  return logLevel ? undefined : process.stderr;
}
