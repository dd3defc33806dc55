import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { oneLine } from '../../text.js';

export interface Child {
  stop(): void;
  lastLines(count: number): string[];
}

/** Kills the program when our end of its input closes, which happens however this process ends, even by SIGKILL. */
const KILL_WITH_PARENT =
  'exec 3<&0; (trap "" INT HUP TERM; read _ <&3; kill -9 $$) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';
const KEPT_OUTPUT = 8000;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that neither outlives this process nor keeps it alive. */
export function startChild(command: string[], env: NodeJS.ProcessEnv, onEnd: () => void): Child {
  const [program = '', ...args] =
    process.platform === 'win32' ? command : ['/bin/sh', '-c', KILL_WITH_PARENT, 'sh', ...command];
  const child = spawn(program, args, { env, windowsHide: true });
  let output = '';
  const keep = (text: string): void => {
    output = (output + text).slice(-KEPT_OUTPUT);
  };
  const stop = (): void => void child.kill('SIGKILL');
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', keep);
  for (const stream of [child.stdin, child.stdout, child.stderr]) (stream as Socket).unref();
  child.unref();
  // Waiting for the end leaves no zombie in a container whose first process reaps nothing.
  const stopAndWait = (): void => {
    stop();
    child.ref();
  };
  process.once('exit', stop).once('beforeExit', stopAndWait);
  child.on('error', (error) => keep(error.message));
  child.on('close', () => {
    process.off('exit', stop).off('beforeExit', stopAndWait);
    onEnd();
  });
  return {
    stop,
    lastLines: (count) =>
      stripVTControlCharacters(output)
        .split(/[\r\n]+/)
        .map((line) => oneLine(line, 200))
        .filter(Boolean)
        .slice(-count),
  };
}
