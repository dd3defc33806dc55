import { SetupError } from '@signoff/core';
import {
  configSettings,
  isFinal,
  localRunner,
  mergeSettings,
  readBatchFile,
  runBatch,
  trustedSettings,
  type BatchRunner,
  type Settings,
} from '@signoff/runs';
import { loadClient } from '@signoff/temporal';
import { DEFAULT_LOCAL_CONCURRENCY, DEFAULT_TEMPORAL_CONCURRENCY, concurrencyOf } from '../batch/concurrency.js';
import { displayFor } from '../batch/display.js';
import { summaryLines } from '../batch/lines.js';
import { type JobFlags, configOf, settingsFromFlags } from '../flags.js';
import { summaryStream } from '../logs.js';
import { EXIT, interruption } from '../process.js';
import { jsonLine } from '../view/plain.js';
import { Style, writeLines } from '../view/style.js';

type Flags = JobFlags & { concurrency?: number; temporal?: string; taskQueue?: string; fresh?: boolean };

async function runnerFor(flags: Flags, settings: Settings): Promise<BatchRunner> {
  const { temporal: address, taskQueue } = flags;
  const config = configOf(flags);
  if (address === undefined) {
    if (taskQueue !== undefined) throw new SetupError('--task-queue needs --temporal ADDRESS.');
    // A fault in these would otherwise fail every job, one by one.
    await trustedSettings(config);
    return localRunner({
      config,
      flags: settings,
      concurrency: concurrencyOf(flags.concurrency, DEFAULT_LOCAL_CONCURRENCY),
    });
  }
  // A closed terminal is no reason to cancel what the workers do. The next call picks the batch up.
  process.on('SIGHUP', () => process.exit(EXIT.interrupted));
  return (await loadClient()).temporalRunner({
    address,
    taskQueue,
    concurrency: concurrencyOf(flags.concurrency, DEFAULT_TEMPORAL_CONCURRENCY),
    settings: mergeSettings(await configSettings(config), settings),
  });
}

export async function batch(path: string, flags: Flags): Promise<number> {
  const { budgetTokens: tokens, budgetUsd: usd, ...settings } = await settingsFromFlags(flags);
  const file = await readBatchFile(path);
  const runner = await runnerFor(flags, settings);
  const signal = interruption();
  const { onEvent, stop } = await displayFor(flags);
  const options = { fresh: flags.fresh, total: { tokens, usd }, signal, onEvent };
  const result = await runBatch(file, runner, options).finally(stop);

  if (flags.json) process.stdout.write(jsonLine(result));
  if (flags.events) process.stdout.write(jsonLine({ type: 'batch_end', result }));
  const stream = summaryStream(flags);
  if (stream)
    writeLines(stream, summaryLines(result, result.jobs.filter((job) => !isFinal(job)).length, new Style(stream)));
  if (result.jobs.every(({ status }) => status === 'finished')) return EXIT.ok;
  return signal.aborted ? EXIT.interrupted : EXIT.notSignedOff;
}
