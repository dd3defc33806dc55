import { NO_USAGE, type Usage, addUsage } from '@signoff/core';
import type { BatchEvent } from '@signoff/runs';

/** Where a batch, or a worker, stands. */
export class Tally {
  /** What each job under way is doing. */
  readonly running = new Map<string, { doing: string; since: number }>();
  /** Unknown on a worker. */
  jobs: number | undefined;
  ended = 0;
  notSignedOff = 0;
  usage: Usage = NO_USAGE;

  update(event: BatchEvent): void {
    switch (event.type) {
      case 'batch_start':
        this.jobs = event.jobs;
        this.ended = event.endedEarlier;
        break;
      case 'job_start':
        this.running.set(event.job, { doing: '', since: Date.now() });
        break;
      case 'job_left':
        this.running.delete(event.job);
        break;
      case 'job_end':
        this.running.delete(event.job);
        this.ended += 1;
        if (event.report.status !== 'finished') this.notSignedOff += 1;
        this.usage = addUsage(this.usage, event.report.usage);
        break;
      default: {
        const job = this.running.get(event.job ?? '');
        if (job) job.doing = doingOf(event) ?? job.doing;
      }
    }
  }
}

function doingOf(event: BatchEvent): string | undefined {
  if (event.type === 'turn_start') return `${event.agent}, round ${event.round} of ${event.maxRounds}`;
  if (event.type === 'check_start') return event.check;
  if (event.type === 'retry') return `retrying: ${event.reason}`;
  return event.type === 'progress' ? event.message : undefined;
}
