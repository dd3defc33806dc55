import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const CTRL_C = '\x03';
const SETTLE_MS = 50;

/** In raw mode the terminal sends no signal of its own. */
export const interrupt = (): void => void process.kill(process.pid, 'SIGINT');

/** Keys pressed before a question was on the screen are no answer to it. */
export async function dropTypeAhead(): Promise<void> {
  const { stdin } = process;
  if (stdin.readableEnded) return;
  const drop = (keys: Buffer | string): void => {
    if (keys.includes(CTRL_C)) interrupt();
  };
  stdin.setRawMode(true).on('data', drop).resume();
  await sleep(SETTLE_MS);
  stdin.off('data', drop).pause().setRawMode(false);
}

/** One line from the person, or undefined at the end of input. Rejects when the signal aborts, as on Ctrl-C. */
export async function readLine(prompt: string, editing: boolean, signal: AbortSignal): Promise<string | undefined> {
  const { stdin: input, stderr: output } = process;
  signal.throwIfAborted();
  if (input.readableEnded) return undefined;
  const reader = createInterface({ input, output, terminal: editing }).on('SIGINT', interrupt);
  const closed = new Promise<undefined>((resolve) => reader.once('close', () => resolve(undefined)));
  try {
    const line = await Promise.race([reader.question(prompt, { signal }), closed]);
    if (line === undefined) output.write('\n');
    return line?.trim();
  } finally {
    reader.close();
  }
}
