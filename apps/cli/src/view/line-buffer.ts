import { plain } from './plain.js';

/** A line with no end is passed on in pieces of about this size. */
const MAX_LINE_LENGTH = 20_000;

interface OpenReply {
  /** The start of a line that has not ended. */
  rest: string;
  hasText: boolean;
  afterBlank: boolean;
}

/** Gathers each agent's streamed text into whole lines, so that agents never mix and split sequences are seen whole. */
export class LineBuffer {
  readonly #open = new Map<string, OpenReply>();

  /** The lines that this chunk completes. Blank ones are kept only between others, and one at a time. */
  add(agent: string, chunk: string): string[] {
    const reply = this.#open.get(agent) ?? { rest: '', hasText: false, afterBlank: false };
    this.#open.set(agent, reply);
    const text = reply.rest + chunk;
    const end = text.length > MAX_LINE_LENGTH ? text.length : text.lastIndexOf('\n') + 1;
    reply.rest = text.slice(end);
    if (end === 0) return [];

    const lines: string[] = [];
    for (const line of plain(text.slice(0, end)).replace(/\n$/, '').split('\n')) {
      const blank = !line.trim();
      if (!blank) {
        if (reply.hasText && reply.afterBlank) lines.push('');
        lines.push(line);
        reply.hasText = true;
      }
      reply.afterBlank = blank;
    }
    return lines;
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
