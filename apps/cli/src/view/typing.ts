import { type Interface, createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { runProgram } from '@signoff/core/system';
import { interrupt } from './keyboard.js';

/** A job in the background is stopped if it touches the terminal's input. `ps` marks the foreground with a plus. */
async function isInBackground(): Promise<boolean> {
  const { exitCode, stdout } = await runProgram('ps', ['-o', 'stat=', '-p', String(process.pid)]);
  return exitCode === 0 && !stdout.includes('+');
}

/** Reads the lines that are typed during a run, which the shell would otherwise run afterwards. */
export class Typing {
  readonly #editing: boolean;
  readonly #onLine: (line: string) => void;
  #reader: Interface | undefined;
  #wanted = false;
  #draft = '';

  /** With `editing`, nothing is echoed: the caller draws `draft` where it suits. */
  constructor(editing: boolean, onLine: (line: string) => void) {
    this.#editing = editing;
    this.#onLine = onLine;
    // After Ctrl-Z, the job may go on in the foreground or in the background.
    process.on('SIGCONT', () => void this.#open());
  }

  /** The line that is being typed. */
  get draft(): string {
    return this.#reader?.line ?? this.#draft;
  }

  start(): void {
    this.#wanted = true;
    void this.#open();
  }

  /** Leaves the keyboard to others. The draft is kept for the next start. */
  stop(): void {
    this.#wanted = false;
    this.#close();
  }

  async #open(): Promise<void> {
    if (await isInBackground()) return;
    if (!this.#wanted || this.#reader || process.stdin.readableEnded) return;
    const output = new Writable({ write: (_chunk, _encoding, done): void => done() });
    const reader = createInterface({ input: process.stdin, output, terminal: this.#editing });
    this.#reader = reader;
    reader.write(this.#draft);
    reader.on('line', this.#onLine).on('SIGINT', interrupt);
    reader.on('SIGTSTP', () => {
      this.#close();
      process.kill(0, 'SIGTSTP');
    });
    // Ctrl-D on an empty line closes the reader, but the run goes on.
    reader.on('close', () => {
      if (this.#reader !== reader) return;
      this.#reader = undefined;
      this.#draft = '';
      void this.#open();
    });
  }

  #close(): void {
    const reader = this.#reader;
    this.#draft = this.draft;
    this.#reader = undefined;
    reader?.close();
  }
}
