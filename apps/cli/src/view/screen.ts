import { type Output, type Style, writeLines } from './style.js';

const FRAME_MS = 100;

/** A log that only grows and, on a terminal, a few rows under it that are redrawn as things move. */
export class Screen {
  readonly #stream: Output;
  readonly #style: Style;
  readonly #footer: () => string[];
  #drawn = 0;
  #due = false;
  #timer: NodeJS.Timeout | undefined;
  #held: string[] | undefined;
  #stopped = false;

  constructor(stream: Output, style: Style, footer: () => string[]) {
    this.#stream = stream;
    this.#style = style;
    this.#footer = footer;
  }

  /** The footer comes back only after the caller's turn of the event loop, in which it may write to stdout too. */
  print(lines: readonly string[]): void {
    if (this.#stopped) return;
    if (this.#held) {
      this.#held = this.#held.concat(lines);
      return;
    }
    this.#erase();
    writeLines(this.#stream, lines);
    if (!this.#style.rich) return;
    if (!this.#due) setImmediate(() => this.#draw());
    this.#due = true;
    this.#timer ??= setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  /** Leaves the terminal to `use`. Lines that come meanwhile are printed after it. */
  async pauseFor<T>(use: () => Promise<T>): Promise<T> {
    this.#erase();
    this.#held = [];
    try {
      return await use();
    } finally {
      const held = this.#held;
      this.#held = undefined;
      if (held.length > 0) this.print(held);
    }
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#timer);
    this.#erase();
  }

  #eraser(): string {
    const up = this.#drawn > 1 ? `\x1b[${this.#drawn - 1}A` : '';
    return this.#drawn > 0 ? `\r${up}\x1b[J` : '';
  }

  #erase(): void {
    if (this.#drawn > 0) this.#stream.write(this.#eraser());
    this.#drawn = 0;
  }

  #draw(): void {
    this.#due = false;
    if (this.#stopped || this.#held) return;
    // A row that wraps or scrolls out of sight could not be erased. The last one leaves room for an echoed "^C".
    const rows = this.#footer().slice(-Math.max(1, (this.#stream.rows || 24) - 2));
    const fitted = rows.map((row, index) => this.#style.fit(row, index === rows.length - 1 ? 3 : 0));
    this.#stream.write(this.#eraser() + fitted.join('\n'));
    this.#drawn = rows.length;
  }
}
