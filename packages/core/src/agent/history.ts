import type { Message } from '../models/model.js';
import { clip, oneLine } from '../text.js';

/** A turn's steps may fill this many characters, about 50,000 tokens, before the oldest are cleared. */
const ROOM = 200_000;
/** Clearing most of them at once means that the prefix a provider has cached breaks rarely. */
const KEPT_SHARE = 0.3;
const NOTES_KEPT = 60;
const MIN_RESULT_LENGTH = 1000;

interface Step {
  messages: Message[];
  size: number;
}

function toStep(messages: Message[]): Step {
  let size = 0;
  for (const message of messages) {
    size += message.content.length + 100;
    if (message.role === 'assistant') for (const call of message.toolCalls) size += call.arguments.length;
  }
  return { messages, size };
}

function notesOn({ messages: [reply] }: Step): string[] {
  if (reply?.role !== 'assistant') return [];
  const said = reply.content.trim() ? [`- you said: ${oneLine(reply.content, 300)}`] : [];
  return [...said, ...reply.toolCalls.map((call) => `- ${call.name} ${oneLine(call.arguments, 100)}`)];
}

/** The messages of one turn. The briefing always stays; old steps shrink to a line each. */
export class History {
  readonly #briefing: readonly Message[];
  #steps: Step[] = [];
  #size = 0;
  #room = ROOM;
  #notes: string[] = [];
  #digest: Message[] = [];

  constructor(briefing: readonly Message[], steps: readonly Message[][] = []) {
    this.#briefing = briefing;
    for (const step of steps) this.add(step);
  }

  /** All that came after the briefing, in the form that the constructor takes. */
  get steps(): Message[][] {
    return [this.#digest, ...this.#steps.map(({ messages }) => messages)].filter((step) => step.length > 0);
  }

  get messages(): Message[] {
    return [...this.#briefing, ...this.#digest, ...this.#steps.flatMap((step) => step.messages)];
  }

  /** Adds a reply with its answers. Returns how many old steps had to be cleared. */
  add(messages: Message[]): number {
    const step = toStep(messages);
    this.#steps.push(step);
    this.#size += step.size;
    return this.#size > this.#room ? this.#clearDownTo(this.#room * KEPT_SHARE) : 0;
  }

  /** After an overflow. Returns how many steps were cleared or shortened: 0 when nothing is left to give up. */
  shrink(): number {
    this.#room = this.#size * 0.8;
    return this.#clearDownTo(this.#size * KEPT_SHARE) || this.#shortenLatest();
  }

  #clearDownTo(size: number): number {
    let cleared = 0;
    for (; this.#size > size && this.#steps.length > 1; cleared += 1) {
      const oldest = this.#steps.shift()!;
      this.#size -= oldest.size;
      this.#notes.push(...notesOn(oldest));
    }
    if (cleared === 0) return 0;
    this.#notes = this.#notes.slice(-NOTES_KEPT);
    const lead = '[signoff] Your earlier steps in this turn were cleared to save room. Their effects remain.';
    const content = `${lead} Repeat a call if you need its result again. The latest were:\n${this.#notes.join('\n')}`;
    this.#digest = [{ role: 'user', content }];
    return cleared;
  }

  #shortenLatest(): number {
    const long = (message: Message): boolean => message.role === 'tool' && message.content.length > MIN_RESULT_LENGTH;
    const [latest] = this.#steps;
    if (!latest?.messages.some(long)) return 0;
    const shorter = toStep(
      latest.messages.map((message) =>
        long(message) ? { ...message, content: clip(message.content, message.content.length / 3) } : message,
      ),
    );
    this.#steps = [shorter];
    this.#size = shorter.size;
    return 1;
  }
}
