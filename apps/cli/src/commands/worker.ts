import { signoffHome, trustedSettings } from '@signoff/runs';
import { loadWorker } from '@signoff/temporal';
import { DEFAULT_LOCAL_CONCURRENCY, concurrencyOf } from '../batch/concurrency.js';
import { displayFor } from '../batch/display.js';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { EXIT, interruption } from '../process.js';

export async function worker(
  flags: JobFlags & { temporal: string; concurrency?: number; taskQueue?: string },
): Promise<number> {
  const { temporal: address, taskQueue } = flags;
  const concurrency = concurrencyOf(flags.concurrency, DEFAULT_LOCAL_CONCURRENCY);
  const own = { config: configOf(flags), flags: await settingsFromFlags(flags) };
  await trustedSettings(own.config);
  const { serve } = await loadWorker();
  const signal = interruption();
  const { onEvent, stop } = await displayFor(flags);
  const message = `Serving jobs from ${address}, ${concurrency} at a time, with the store ${signoffHome()}`;
  const onReady = (): void => onEvent({ type: 'progress', message });
  await serve({ ...own, address, taskQueue, concurrency, signal, onEvent, onReady }).finally(stop);
  return EXIT.ok;
}
