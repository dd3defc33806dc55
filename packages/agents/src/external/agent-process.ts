import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { PassThrough, type Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { SetupError, oneLine } from '@signoff/core';
import { AGENT_VARIABLE, killGroup, killMarked } from '@signoff/core/system';
import { type OutputPipe, openOutputPipe } from '@signoff/workspace';
import type { AgentProgram } from './programs.js';

/** With a cancelled prompt's wait, short enough for Ctrl-C to end a run in two seconds. */
const GRACE_MS = 300;
const DRAIN_MS = 250;
const KEPT_STDERR = 4000;
/** The shell's exit codes for a program that cannot be run, and for one that is not there. */
const NOT_STARTED = new Set<unknown>([126, 127]);

/** The first part kills the process group when a pipe from Signoff closes, as it does however Signoff dies. */
const GUARD = '( (trap "" TERM; read -r _ <&3; kill -9 0) >/dev/null 2>&1 & ); exec /bin/sh -c "$1" 3<&-';

interface Output {
  pipe: OutputPipe;
  stream: PassThrough;
}

async function openOutput(): Promise<Output> {
  const stream = new PassThrough();
  const pipe = await openOutputPipe((chunk) => stream.write(Buffer.from(chunk)));
  void pipe.ended.then(() => stream.end());
  return { pipe, stream };
}

/** An agent's program, with the user's environment and no sandbox, and all that it starts. */
export class AgentProcess {
  readonly stdin: Writable;
  readonly stdout: PassThrough;
  readonly stderr: PassThrough;
  /** Its exit code or signal, once what it left running has been ended too and its output has been read. */
  readonly ended: Promise<number | string>;
  readonly #child: ChildProcess;
  readonly #program: AgentProgram;
  #stderrTail = '';

  static async start(program: AgentProgram, cwd: string): Promise<AgentProcess> {
    return new AgentProcess(program, cwd, await openOutput(), await openOutput());
  }

  private constructor(program: AgentProgram, cwd: string, stdout: Output, stderr: Output) {
    const mark = randomUUID();
    const pipes = [stdout.pipe, stderr.pipe];
    const child = spawn('/bin/sh', ['-c', GUARD, 'sh', program.command], {
      cwd,
      env: { ...process.env, [AGENT_VARIABLE]: mark },
      stdio: ['pipe', stdout.pipe.writeEnd, stderr.pipe.writeEnd, 'pipe'],
      detached: true,
    });
    for (const { writeEnd } of pipes) fs.closeSync(writeEnd);
    this.#child = child;
    this.#program = program;
    // It may exit without reading its input.
    this.stdin = child.stdin!.on('error', () => {});
    this.stdout = stdout.stream;
    this.stderr = stderr.stream.setEncoding('utf8').on('data', (text: string) => {
      this.#stderrTail = (this.#stderrTail + text).slice(-KEPT_STDERR);
    });
    const exited = new Promise<number | string>((resolve) => {
      child
        .on('exit', (code, signal) => resolve(code ?? String(signal)))
        .on('error', ({ message }) => resolve(message));
    });
    this.ended = exited.then(async (how) => {
      killGroup(child.pid);
      killMarked(`${AGENT_VARIABLE}=${mark}`);
      // A process that got away may hold the pipes open for ever. The extra turn reads what a busy loop left in them.
      await Promise.race([Promise.all(pipes.map(({ ended }) => ended)), sleep(DRAIN_MS).then(() => sleep(10))]);
      for (const pipe of pipes) pipe.close();
      for (const stream of child.stdio) stream?.destroy();
      return how;
    });
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  async stop(): Promise<void> {
    this.stdin.end();
    if (this.isRunning) killGroup(this.#child.pid, 'SIGTERM');
    await Promise.race([this.ended, sleep(GRACE_MS)]);
    if (this.isRunning) killGroup(this.#child.pid);
    await this.ended;
  }

  /** Why it ended before it should have, and what to do. `stdout` is quoted when there is nothing on stderr. */
  async failure(stdout = ''): Promise<Error> {
    const how = await this.ended;
    const { name } = this.#program;
    const lines = stripVTControlCharacters(this.#stderrTail.trim() || stdout)
      .trim()
      .split('\n');
    const said = oneLine(lines.slice(-5).join(' '), 600);
    const quoted = said ? ` It said: ${said}` : '';
    if (NOT_STARTED.has(how)) {
      return new SetupError(
        `Could not start the agent ${name}. Check that its command is installed and on PATH.${quoted}`,
      );
    }
    const ending = typeof how === 'number' ? `exit code ${how}` : how;
    return new Error(
      `The agent ${name} stopped with ${ending}. Check that it works by itself and is logged in, then resume the run.${quoted}`,
    );
  }
}
