const OPEN = '<think>';
const CLOSE = '</think>';
/** Some templates put the opening tag in the prompt. After a space or a quote, the tag is only being mentioned. */
const LONE_CLOSE = /(?<![ `'"])<\/think>|<\/think>(?=\n)/;

/** What the model said, without the thoughts that a server with no reasoning parser leaves before it. */
export function withoutThoughts(text: string): string {
  if (text.trimStart().startsWith(OPEN)) {
    const end = text.indexOf(CLOSE);
    return end < 0 ? '' : withoutThoughts(text.slice(end + CLOSE.length).trimStart());
  }
  const end = text.search(LONE_CLOSE);
  const before = text.slice(0, Math.max(end, 0));
  // A call that writes the tag into a file is not a thought.
  if (end < 0 || before.includes(OPEN) || /^\s*(\{|```|<tool_call>|<function=)/.test(before)) return text;
  return text.slice(end + CLOSE.length).trimStart();
}

/** Passes text on as it arrives, but holds back a start that may turn out to be a thought or a call. */
export class TextFilter {
  readonly #emit: (text: string) => void;
  #state: 'start' | 'thinking' | 'held' | 'open' = 'start';
  #pending = '';

  constructor(emit: (text: string) => void) {
    this.#emit = emit;
  }

  add(piece: string): void {
    if (this.#state === 'open') return this.#emit(piece);
    if (this.#state === 'held') return;
    const text = this.#pending + piece;
    this.#pending = '';
    if (this.#state === 'thinking') {
      const end = text.indexOf(CLOSE);
      if (end < 0) {
        this.#pending = text.slice(-CLOSE.length);
        return;
      }
      this.#state = 'start';
      return this.add(text.slice(end + CLOSE.length));
    }
    const start = text.trimStart();
    if (OPEN.startsWith(start)) {
      this.#pending = start;
      return;
    }
    if (start.startsWith(OPEN)) this.#state = 'thinking';
    else this.#state = /^[<{[`]/.test(start) ? 'held' : 'open';
    this.add(start);
  }

  /** Emits the reply's final text if none of it has been passed on. */
  finish(text: string): void {
    if (this.#state !== 'open' && text) this.#emit(text);
  }
}
