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
    if (event.type === 'batch_start') {
      this.jobs = event.jobs;
      this.ended = event.endedEarlier;
    } else if (event.type === 'job_start') this.running.set(event.job, { doing: '', since: Date.now() });
    else if (event.type === 'job_left') this.running.delete(event.job);
    else if (event.type === 'job_end') {
      this.running.delete(event.job);
      this.ended++;
      if (event.report.status !== 'finished') this.notSignedOff++;
      this.usage = addUsage(this.usage, event.report.usage);
    } else {
      const job = this.running.get(event.job ?? '');
      if (job) job.doing = doingOf(event) ?? job.doing;
    }
  }
}

function doingOf(event: BatchEvent): string | undefined {
  if (event.type === 'turn_start') return `${event.agent}, round ${event.round} of ${event.maxRounds}`;
  if (event.type === 'check_start') return event.check;
  if (event.type === 'retry') return `retrying: ${event.reason}`;
  return event.type === 'progress' ? event.message : undefined;
}
