import type { TeamEvent } from '@signoff/supervisor';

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
  return (event) => logger[LEVELS[event.type] ?? 'info'](event, event.type);
}
