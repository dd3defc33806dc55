import type { RunResult } from '@signoff/supervisor';

export const EXIT = { ok: 0, notSignedOff: 1, wrongUse: 2, interrupted: 130 } as const;

export function exitCodeOf({ status }: Pick<RunResult, 'status'>): number {
  if (status === 'finished') return EXIT.ok;
  return status === 'cancelled' ? EXIT.interrupted : EXIT.notSignedOff;
}

/** Aborts on Ctrl-C, a closed terminal or a polite kill. A second Ctrl-C does not wait for the run to end in order. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  const stop = (): void => {
    // npm and npx pass on the signal that the terminal has already sent, so two at once are one.
    if (controller.signal.aborted && Date.now() - firstAt > 200) process.exit(EXIT.interrupted);
    firstAt ||= Date.now();
    controller.abort();
  };
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, stop);
  return controller.signal;
}

async function explain(error: unknown): Promise<number> {
  if (!(error instanceof Error)) return explain(new Error(String(error)));
  // Commander has already printed its help or its complaint.
  if (error.name === 'CommanderError') return 'exitCode' in error && error.exitCode === 0 ? EXIT.ok : EXIT.wrongUse;
  if (error.name === 'AbortError') return EXIT.interrupted;
  const { plain } = await import('./view/plain.js');
  process.stderr.write(`signoff: ${plain((process.env.SIGNOFF_DEBUG && error.stack) || error.message)}\n`);
  return EXIT.wrongUse;
}

/** Runs a command, turns what it throws into a message, and exits once the output is written. */
export async function runAndExit(command: () => Promise<number>): Promise<void> {
  const outputs = [process.stdout, process.stderr];
  // A reader that has gone, such as `head`, is no reason to abandon a run.
  for (const output of outputs) output.on('error', () => {});
  const code = await command().catch(explain);
  await Promise.all(outputs.map((output) => new Promise((resolve) => output.write('', resolve))));
  process.exitCode = code;
  // Normally the process now winds down by itself. This only ends it if abandoned work still holds it open.
  setTimeout(() => process.exit(), code === EXIT.interrupted ? 100 : 5000).unref();
}
