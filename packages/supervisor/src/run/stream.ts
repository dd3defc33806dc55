import { EventEmitter, on } from 'node:events';
import type { TeamEvent } from '../result/events.js';
import type { RunOptions } from './run.js';

type Watching = Pick<RunOptions, 'signal' | 'onEvent'>;

/** The events of the run that `start` begins. Leaving the loop early cancels it. */
export async function* eventsOf<Output>(
  options: Watching,
  start: (watching: Watching) => Promise<unknown>,
): AsyncGenerator<TeamEvent<Output>, void> {
  const left = new AbortController();
  const queue = new EventEmitter();
  const events = on(queue, 'event', { close: ['end'] }) as AsyncIterable<[TeamEvent<Output>]>;
  const running = start({
    signal: AbortSignal.any([left.signal, ...(options.signal ? [options.signal] : [])]),
    onEvent(event) {
      queue.emit('event', event);
      options.onEvent?.(event);
    },
  });
  const close = (): boolean => queue.emit('end');
  running.then(close, close);
  try {
    for await (const [event] of events) {
      // Whoever reads the end may resume the run at once, so its locks have to be free by then.
      if (event.type === 'run_end') await running;
      yield event;
    }
  } finally {
    left.abort();
    await running;
  }
}
