import { plural } from '@signoff/core';
import type { TeamEvent } from '@signoff/supervisor';
import type { BatchEvent } from '@signoff/runs';
import type { JobFlags } from '../flags.js';
import { eventLogger } from '../logs.js';
import { jsonLine, plainLine } from '../view/plain.js';
import { Screen } from '../view/screen.js';
import { Style } from '../view/style.js';
import { footerLines, jobLine } from './lines.js';
import { Tally } from './tally.js';

export interface Display {
  onEvent: (event: BatchEvent) => void;
  stop: () => void;
}

/** A line for each job that ends and, on a terminal, those under way below. */
function progress(): Display {
  const style = new Style(process.stderr);
  const tally = new Tally();
  const screen = new Screen(process.stderr, style, () => footerLines(tally, style));
  const warned = new Set<string>();

  function linesOf(event: BatchEvent): string[] | undefined {
    switch (event.type) {
      case 'batch_start':
        return [`${plural(event.jobs, 'job')}${event.endedEarlier ? `, ${event.endedEarlier} ended earlier` : ''}`];
      case 'job_start':
        return tally.jobs === undefined && !style.rich ? [`${plainLine(event.job)} started`] : [];
      case 'job_left':
        return [`${style.mark('warn')} ${plainLine(`${event.job} is handed on: ${event.reason}`)}`];
      case 'job_end':
        return [`${tally.jobs ? `[${tally.ended}/${tally.jobs}] ` : ''}${jobLine(event.report, style)}`];
      case 'progress':
        return event.job === undefined ? [plainLine(event.message)] : undefined;
      case 'warning':
        // What is true of the machine, such as a missing sandbox, would be said for every job.
        if (event.job !== undefined && warned.has(event.message)) return undefined;
        warned.add(event.message);
        return [`${style.mark('warn')} ${plainLine(`${event.job ? `${event.job}: ` : ''}${event.message}`)}`];
      default:
        return undefined;
    }
  }
  return {
    onEvent(event) {
      tally.update(event);
      const lines = linesOf(event);
      if (lines) screen.print(lines);
    },
    stop: () => screen.stop(),
  };
}

/** Progress or logs on stderr, and with --events every event on stdout. */
export async function displayFor({ logLevel, events }: JobFlags): Promise<Display> {
  const log = logLevel ? await eventLogger(logLevel) : undefined;
  const shown: Display = log ? { onEvent: (event) => log(event as TeamEvent), stop: () => {} } : progress();
  return {
    onEvent(event) {
      shown.onEvent(event);
      if (events) process.stdout.write(jsonLine(event));
    },
    stop: shown.stop,
  };
}
