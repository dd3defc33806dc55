import { stripVTControlCharacters } from 'node:util';
import { SetupError, type TurnOutcome, untilAborted } from '@signoff/core';
import { shellQuote } from '@signoff/core/system';
import { AgentProcess } from './agent-process.js';
import type { Driver, ExternalTurn, Prompt } from './external-turn.js';
import type { AgentProgram } from './programs.js';

/** Runs the command once for each turn. The prompt is its stdin, and its stdout is the summary. */
export class CommandDriver implements Driver {
  readonly remembers = false;
  readonly #program: AgentProgram;
  readonly #cwd: string;

  constructor(program: AgentProgram, cwd: string) {
    this.#program = program;
    this.#cwd = cwd;
  }

  async prompt({ text, images }: Prompt, turn: ExternalTurn): Promise<TurnOutcome> {
    if (images.length > 0) turn.warn('takes only text, so the images are left out.');
    // What Node gives a child is a socket, which a program cannot open as /dev/stdin.
    const command = `cat | /bin/sh -c ${shellQuote(this.#program.command)}`;
    const running = await AgentProcess.start({ ...this.#program, command }, this.#cwd);
    const { stdin, stdout, stderr } = running;
    let output = '';
    stdout.setEncoding('utf8').on('data', (piece: string) => {
      if (turn.signal.aborted) return;
      output += piece;
      turn.say(piece);
    });
    for (const stream of [stdout, stderr]) stream.on('data', () => turn.heard());
    stdin.end(`${text}\n`);
    let hasStarted = true;
    try {
      if ((await untilAborted(running.ended, turn.signal)) === 0) {
        return { ending: 'done', summary: stripVTControlCharacters(output) };
      }
      const failure = await running.failure(output);
      hasStarted = !(failure instanceof SetupError);
      throw failure;
    } finally {
      await running.stop();
      if (hasStarted) turn.spend({ inputTokens: 0, outputTokens: 0, costUsd: null });
    }
  }

  async close(): Promise<void> {}
}
