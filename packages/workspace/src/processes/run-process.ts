import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { killGroup, killMarked } from '@signoff/core/system';
import type { CommandOptions, CommandResult } from '../workspace.js';
import { CappedOutput } from './capped-output.js';
import { openOutputPipe } from './output-pipe.js';

const DEFAULT_OUTPUT_LIMIT = 1024 * 1024;
const MAX_TIMER_MS = 2 ** 31 - 1;
const DRAIN_MS = 250;
const MARK = 'SIGNOFF_COMMAND';

/**
 * The first part waits on a pipe from this process, and kills the process group when that closes: Signoff has died,
 * perhaps by a signal that it cannot catch. The second becomes the command, with its input closed.
 */
const GUARD = 'exec 3<&0; ( (read -r _ <&3; kill -9 0) >/dev/null 2>&1 & ); exec "$@" 3<&- </dev/null';

export interface Launch {
  argv: readonly string[];
  cwd: string;
  env: Record<string, string>;
  /** A sandbox ends all its processes itself. */
  contained?: boolean;
}

/** Runs a program until it ends, and then ends whatever it started. */
export async function runProcess(
  { argv, cwd, env, contained }: Launch,
  { timeoutMs, signal, outputLimit = DEFAULT_OUTPUT_LIMIT }: CommandOptions,
  secrets: readonly string[],
): Promise<CommandResult> {
  signal?.throwIfAborted();
  const { execa } = await import('execa');
  const output = new CappedOutput(outputLimit);
  const pipe = await openOutputPipe((chunk) => output.add(chunk));
  const mark = randomUUID();
  const started = performance.now();
  let timedOut = false;
  let timer: NodeJS.Timeout | undefined;
  let group: number | undefined;
  const kill = (): void => killGroup(group);
  try {
    // Execa takes any descriptor here, though its types list only the first few.
    const descriptor = pipe.writeEnd as 3;
    const child = execa('/bin/sh', ['-c', GUARD, 'sh', ...argv], {
      cwd,
      env: contained ? env : { ...env, [MARK]: mark },
      extendEnv: false,
      stdio: ['pipe', descriptor, descriptor],
      detached: true,
      reject: false,
    });
    group = child.pid;
    const timeOut = (): void => {
      timedOut = true;
      kill();
    };
    timer = setTimeout(timeOut, Math.min(timeoutMs, MAX_TIMER_MS));
    signal?.addEventListener('abort', kill);
    if (signal?.aborted) kill();
    const { exitCode, signal: endedBy, shortMessage } = await child;
    if (exitCode === undefined && !endedBy) return notStarted(shortMessage);
    const durationMs = Math.round(performance.now() - started);
    kill();
    if (!contained) killMarked(`${MARK}=${mark}`);
    fs.closeSync(pipe.writeEnd);
    pipe.writeEnd = -1;
    // A process that got away may hold the pipe open for ever. The extra turn reads what a busy loop left in it.
    await Promise.race([pipe.ended, delay(DRAIN_MS, undefined, { ref: false }).then(() => delay(10))]);
    signal?.throwIfAborted();
    return { exitCode: exitCode ?? null, timedOut, output: output.text(secrets), durationMs };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
    if (pipe.writeEnd >= 0) fs.closeSync(pipe.writeEnd);
    pipe.close();
  }
}

export function notStarted(reason = ''): CommandResult {
  // Execa's message goes on to repeat the whole command, so its error code is enough.
  const code = /\bE[A-Z0-9]{3,}\b/.exec(reason.split(':')[0]!)?.[0];
  const output = `The command could not be started: ${code ?? reason}`;
  return { exitCode: 126, timedOut: false, output, durationMs: 0 };
}
