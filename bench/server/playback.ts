import { type Call, RESULT_BYTES, type Turn } from './scripts.js';
import type { Reply } from './stream.js';

export interface ChatRequest {
  /** The role that is asking. */
  model: string;
  stream?: boolean;
  messages: { role: string; tool_call_id?: string; content?: unknown }[];
  tools?: { function: { name: string; parameters?: { properties?: object } } }[];
}

export interface Tally {
  requests: number;
  supervisorCalls: number;
  /** The coder's request bodies. */
  coderBytes: number;
  /** The coder's prompts (tools, then messages), and how much of each began as the one before did. */
  promptBytes: number;
  repeatedBytes: number;
}

const TASK_FIELDS = ['prompt', 'input'];

function sharedLength(parts: readonly string[], earlier: readonly string[]): number {
  const differs = parts.findIndex((part, index) => part !== earlier[index]);
  return parts.slice(0, differs < 0 ? undefined : differs).reduce((sum, part) => sum + part.length, 0);
}

/** One run of a script. It plays every model, and throws when the client strays from the script. */
export class Playback {
  readonly tally: Tally = { requests: 0, supervisorCalls: 0, coderBytes: 0, promptBytes: 0, repeatedBytes: 0 };
  readonly #turns: Turn[];
  readonly #mark: string;
  #step = 0;
  #owed: { id: string; text: string; bytes: number } | undefined;
  #prompt: string[] = [];

  constructor(turns: readonly Turn[], mark: string) {
    this.#turns = [...turns];
    this.#mark = mark;
  }

  get isOver(): boolean {
    return this.#turns.length === 0;
  }

  answer(request: ChatRequest, bytes: number): Reply {
    if (!request.stream) throw new Error('the request does not stream');
    const id = `call_${++this.tally.requests}`;
    if (request.model === 'coder') this.#weigh(request, bytes);
    const reply = request.model === 'supervisor' ? this.#route(request) : this.#work(request, id);
    return typeof reply === 'string' ? reply : { ...reply, id };
  }

  /** Each framework hands work over in its own way, which its tools show. */
  #route({ tools = [] }: ChatRequest): string | Call {
    if (this.#step > 0) throw new Error(`the ${this.#turns[0]?.agent} was cut short`);
    this.tally.supervisorCalls += 1;
    const next = this.#turns[0]?.agent;
    if (tools[0]?.function.name === 'route')
      return { name: 'route', input: { next: next ?? 'FINISH', reason: 'That is the next step.' } };
    if (!next) return `The work is done and approved. ${this.#mark}`;
    const tool = tools.find(({ function: { name } }) => name.includes(next))?.function;
    if (!tool) throw new Error(`the supervisor has no tool for the ${next}`);
    const field = TASK_FIELDS.find((name) => name in (tool.parameters?.properties ?? {}));
    return { name: tool.name, input: field ? { [field]: `Take the next step. ${this.#mark}` } : {} };
  }

  #work(request: ChatRequest, id: string): string | Call {
    const [turn] = this.#turns;
    if (turn?.agent !== request.model) throw new Error(`the ${request.model} spoke out of turn`);
    this.#collect(request);
    const step = this.#step++;
    if (typeof turn.calls === 'number' && step < turn.calls) {
      const path = `src/${this.#mark}/${id}.ts`;
      this.#owed = { id, text: path, bytes: RESULT_BYTES };
      return { name: 'read_file', input: { path } };
    }
    const call = typeof turn.calls === 'number' ? undefined : turn.calls[step];
    if (call) {
      this.#owed = { id, text: '', bytes: 1 };
      return call;
    }
    this.#turns.shift();
    this.#step = 0;
    return this.#lastWords(turn, request);
  }

  #collect({ messages }: ChatRequest): void {
    if (!this.#owed) return;
    const { id, text, bytes } = this.#owed;
    const result = JSON.stringify(messages.findLast((message) => message.tool_call_id === id)?.content) ?? '';
    if (result.length < bytes || !result.includes(text)) throw new Error(`the result of ${id} did not come back whole`);
    this.#owed = undefined;
  }

  #lastWords({ agent, approves }: Turn, { tools = [] }: ChatRequest): string | Call {
    if (agent === 'coder') return `I guarded divide() against zero, and added a test for it. ${this.#mark}`;
    const [verdict, summary] = approves
      ? ['APPROVE', 'The guard is right.']
      : ['REQUEST_CHANGES', 'A case is missing.'];
    const findings = approves ? [] : [{ severity: 'must_fix', message: 'Handle negative zero too.' }];
    const input = { verdict, summary, findings };
    const submits = tools.some((tool) => tool.function.name === 'submit_review');
    return submits ? { name: 'submit_review', input } : JSON.stringify(input);
  }

  #weigh({ tools, messages }: ChatRequest, bytes: number): void {
    const prompt = [tools, ...messages].map((part) => JSON.stringify(part));
    this.tally.coderBytes += bytes;
    this.tally.promptBytes += sharedLength(prompt, prompt);
    this.tally.repeatedBytes += sharedLength(prompt, this.#prompt);
    this.#prompt = prompt;
  }
}
