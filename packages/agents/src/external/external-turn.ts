import { type Image, type TurnContext, type TurnOutcome, type Usage, clip } from '@signoff/core';
import type { AgentProgram } from './programs.js';

const MAX_TEXT_MB = 16;
const MAX_TURN_HOURS = 4;
const MAX_CALL_TEXT = 60_000;

export interface Prompt {
  text: string;
  images: readonly Image[];
}

/** One way to talk to an agent's program. It lasts for a run. */
export interface Driver {
  /** Whether the agent still has the earlier prompts. */
  readonly remembers: boolean;
  /** Resolves when the turn has ended. If it rejects, as it does when the turn's signal aborts, no process is left. */
  prompt(prompt: Prompt, turn: ExternalTurn): Promise<TurnOutcome>;
  close(): Promise<void>;
}

export interface ExternalCall {
  id: string;
  tool: string;
  input: unknown;
}

/** Passes on what an agent does in one turn, and stops one that hangs, floods or spends too much. */
export class ExternalTurn {
  readonly signal: AbortSignal;
  readonly #name: string;
  readonly #context: TurnContext;
  readonly #stop = new AbortController();
  readonly #silence: NodeJS.Timeout;
  readonly #deadline: NodeJS.Timeout;
  #openQuestions = 0;
  #textLength = 0;
  #hasWarnedOfRefusal = false;

  constructor({ name }: AgentProgram, context: TurnContext, silenceSeconds: number) {
    this.#name = name;
    this.#context = context;
    this.signal = AbortSignal.any([context.signal, this.#stop.signal]);
    const raise = 'If it is only slow, raise --model-timeout (timeoutSeconds in the library) and resume the run.';
    this.#silence = setTimeout(() => {
      if (this.#openQuestions === 0) this.#fail(`was silent for ${silenceSeconds} s. ${raise}`);
    }, silenceSeconds * 1000);
    const tooLong = `took more than ${MAX_TURN_HOURS} hours for one turn. Resume the run to let it go on.`;
    this.#deadline = setTimeout(() => this.#fail(tooLong), MAX_TURN_HOURS * 3_600_000);
  }

  /** The agent has given a sign of life. */
  heard(): void {
    this.#silence.refresh();
  }

  say(text: string): void {
    this.#textLength += text.length;
    if (this.#textLength > MAX_TEXT_MB * 2 ** 20)
      this.#fail(`wrote more than ${MAX_TEXT_MB} MB in one turn. Make it quieter.`);
    else this.#context.emit({ type: 'text', agent: this.#context.agent, text });
  }

  warn(message: string): void {
    this.#context.emit({ type: 'warning', agent: this.#context.agent, message: `The agent ${this.#name} ${message}` });
  }

  beginCall(call: ExternalCall): void {
    this.#context.emit({ type: 'tool_call', ...this.#about(call) });
  }

  endCall(call: ExternalCall, ok: boolean, result: string): void {
    this.#context.emit({ type: 'tool_result', ...this.#about(call), ok, result: this.#shown(result) });
  }

  spend(usage: Usage): void {
    this.#context.emit({ type: 'usage', agent: this.#context.agent, model: `agent:${this.#name}`, usage });
  }

  /** Ends the turn if the budget is spent. */
  checkBudget(): void {
    try {
      this.#context.checkBudget();
    } catch (error) {
      this.#stop.abort(error);
    }
  }

  /** As for a command with no sandbox, a team with nobody to ask allows it. */
  async mayDo(details: string): Promise<boolean> {
    const { ask, redact } = this.#context;
    if (!ask) return true;
    const message = `The agent ${this.#name} asks for permission.`;
    this.#openQuestions += 1;
    try {
      const question = { kind: 'command', external: true, message, details: redact(details) } as const;
      const answer = await ask(question, { signal: this.signal });
      if (answer.unattended && !this.#hasWarnedOfRefusal) {
        this.#hasWarnedOfRefusal = true;
        this.warn('asks for permission, and nobody is there to give it. Pass --yes to allow each request once.');
      }
      return answer.approved === true;
    } finally {
      this.#openQuestions -= 1;
      this.heard();
    }
  }

  end(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#deadline);
    // Takes back a question that is still open.
    this.#stop.abort();
  }

  #fail(what: string): void {
    this.#stop.abort(new Error(`The agent ${this.#name} ${what}`));
  }

  #shown(text: string): string {
    return clip(this.#context.redact(text), MAX_CALL_TEXT);
  }

  #about({ id, tool, input }: ExternalCall): { agent: string; id: string; tool: string; arguments: string } {
    return { agent: this.#context.agent, id, tool, arguments: this.#shown(JSON.stringify(input ?? {})) };
  }
}
