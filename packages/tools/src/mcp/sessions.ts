import type { Client } from '@modelcontextprotocol/client';
import { messageOf, untilAborted } from '@signoff/core';
import { type Link, linkTo } from './link.js';
import type { McpServer } from './server-schema.js';

export const CONNECT_MS = 60_000;

interface Session {
  client: Client;
  link: Link;
  /** The server has exited, or has forgotten this session. */
  isOver: boolean;
}

export class InterruptedRequest extends Error {
  constructor(cause: unknown) {
    super(`${messageOf(cause)}. This call may or may not have been carried out. The next one reconnects.`, { cause });
  }
}

/** The sessions with one server. When one is over, the next request opens another. */
export class Sessions {
  readonly #server: McpServer;
  readonly #closing = new AbortController();
  /** An expired session stays open until the end, as other calls may still await their answers in it. */
  readonly #links: Link[] = [];
  #current: Session | undefined;
  #opening: Promise<Session> | undefined;
  #closed: Promise<unknown> | undefined;

  constructor(server: McpServer) {
    this.#server = server;
  }

  stderrTail(): string {
    return this.#links.at(-1)?.stderrTail() ?? '';
  }

  /** A request is made again only if the server is sure not to have run it. */
  async use<Result>(request: (client: Client) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    for (let attempt = 1; ; attempt += 1) {
      const session = await this.#session(signal);
      try {
        return await request(session.client);
      } catch (error) {
        const isExpired = session.link.isExpired(error);
        if (session.isOver && !isExpired) throw new InterruptedRequest(error);
        session.isOver ||= isExpired;
        if (!isExpired || attempt > 1) throw error;
      }
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error('The connection has been closed'));
    await (this.#closed ??= Promise.allSettled(this.#links.map((link) => link.close())));
  }

  async #session(signal?: AbortSignal): Promise<Session> {
    if (this.#current && !this.#current.isOver) return this.#current;
    this.#opening ??= this.#open().finally(() => (this.#opening = undefined));
    return untilAborted(this.#opening, signal);
  }

  async #open(): Promise<Session> {
    const { signal } = this.#closing;
    const link = await linkTo(this.#server);
    signal.throwIfAborted();
    this.#links.push(link);
    try {
      const session = { client: await link.connect({ signal, timeout: CONNECT_MS }), link, isOver: false };
      session.client.onclose = () => (session.isOver = true);
      this.#current = session;
      return session;
    } catch (error) {
      await link.close();
      throw error;
    }
  }
}
