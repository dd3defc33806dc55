import { plain } from './plain.js';

/** A line with no end is passed on in pieces of about this size. */
const MAX_LINE_LENGTH = 20_000;

/** Gathers each agent's streamed text into whole lines, so that agents never mix and split sequences are seen whole. */
export class LineBuffer {
  readonly #open = new Map<string, { rest: string; begun: boolean; gap: boolean }>();

  /** The lines that this chunk completes. Blank ones are kept only between others, and one at a time. */
  add(agent: string, chunk: string): string[] {
    const state = this.#open.get(agent) ?? { rest: '', begun: false, gap: false };
    this.#open.set(agent, state);
    const text = state.rest + chunk;
    const end = text.length > MAX_LINE_LENGTH ? text.length : text.lastIndexOf('\n') + 1;
    state.rest = text.slice(end);
    if (end === 0) return [];
    const lines = plain(text.slice(0, end)).replace(/\n$/, '').split('\n');
    return lines.flatMap((line) => {
      const { begun, gap } = state;
      state.gap = !line.trim();
      if (state.gap) return [];
      state.begun = true;
      return begun && gap ? ['', line] : [line];
    });
  }

  /** The agent's reply is over: returns what was left of it. */
  end(agent: string): string[] {
    const lines = this.add(agent, '\n');
    this.#open.delete(agent);
    return lines;
  }

  /** What each agent has said of a line that it has not ended. */
  unfinished(): [agent: string, text: string][] {
    return [...this.#open].map(([agent, { rest }]) => [agent, plain(rest)]);
  }
}
