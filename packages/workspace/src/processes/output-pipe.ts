import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { runProgram } from '@signoff/core/system';
import { scratchHome } from '../files/scratch.js';

const MADE_AT_ONCE = 16;
let spare: string[] = [];

export interface OutputPipe {
  /** For the child. Close it once the child has it. */
  writeEnd: number;
  /** Resolves when the last writer is gone. */
  ended: Promise<void>;
  close(): void;
}

/**
 * A real pipe, read into one reused buffer. What Node gives a child is a socket, on which `echo > /dev/stderr` fails,
 * and Node allocates a buffer for every read of it.
 */
export async function openOutputPipe(onData: (chunk: Buffer) => void): Promise<OutputPipe> {
  const { Socket } = await import('node:net');
  const file = await namedPipe();
  const fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const writeEnd = fs.openSync(file, fs.constants.O_WRONLY);
  fs.unlinkSync(file);
  const buffer = Buffer.allocUnsafe(64 * 1024);
  const callback = (size: number): boolean => {
    onData(buffer.subarray(0, size));
    return true;
  };
  const options = { fd, readable: true, writable: false, onread: { buffer, callback } };
  const socket = new Socket(options);
  const ended = new Promise<void>((resolve) => socket.once('close', () => resolve()).on('error', () => resolve()));
  socket.resume();
  return { writeEnd, ended, close: () => socket.destroy() };
}

async function namedPipe(): Promise<string> {
  const ready = spare.pop();
  if (ready !== undefined && fs.existsSync(ready)) return ready;
  const [mine, ...others] = Array.from({ length: MADE_AT_ONCE }, () => path.join(scratchHome(), randomUUID()));
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const { exitCode, stderr } = await runProgram('mkfifo', ['-m', '600', mine!, ...others], { env });
  if (exitCode !== 0) throw new Error(`Could not make a pipe in ${scratchHome()}: ${stderr}`);
  spare = [...spare, ...others];
  return mine!;
}
