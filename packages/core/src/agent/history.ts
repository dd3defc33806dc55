import type { Message } from '../models/model.js';
import { clip } from '../text.js';
import { type Note, digestOf, notesOn, notesWithin } from './digest.js';

const CHARACTERS_PER_TOKEN = 4;
/** How many tokens a turn's steps may fill, unless the user says otherwise. */
const DEFAULT_TOKENS = { knownWindow: 150_000, unknownWindow: 50_000 };
/** The rest of a window is for the next result, the reply, and text that packs worse than usual. */
const WINDOW_SHARE = 0.6;
const MIN_ROOM = 2000;
/** Clearing many steps at once means that the prefix a provider has cached breaks rarely. */
const KEPT_SHARE = 0.45;
const KEPT_SHARE_AFTER_OVERFLOW = 0.3;
const NOTES_SHARE = 0.1;
const MIN_RESULT_LENGTH = 1000;
/** Providers count an image as about 1,500 tokens. */
const IMAGE_SIZE = 6000;

export const GUIDANCE_LABEL = '[guidance from the user]';
const CLEARING_SOON =
  '[signoff] Your older results will soon be cleared to save room. Your own words are kept, so with your next call, ' +
  'write down what you have learned and still need: names, paths, line numbers, and your plan.';

interface Step {
  messages: Message[];
  size: number;
}

function sizeOf(messages: readonly Message[]): number {
  let size = 0;
  for (const message of messages) {
    size += message.content.length + 100;
    if (message.role === 'assistant') for (const call of message.toolCalls) size += call.arguments.length;
    else size += IMAGE_SIZE * (message.images?.length ?? 0);
  }
  return size;
}

const toStep = (messages: Message[]): Step => ({ messages, size: sizeOf(messages) });

/** The messages of one turn. The briefing and the user's guidance always stay; old steps shrink to notes. */
export class History {
  /** The model's context window in tokens, once a reply has told it. */
  window: number | undefined;
  readonly #briefing: readonly Message[];
  readonly #maxTokens: number | undefined;
  #steps: Step[];
  #roomAfterOverflow = Infinity;
  #warned = false;
  #notes: Note[] = [];
  #digest: Message[] = [];

  constructor(briefing: readonly Message[], steps: readonly Message[][] = [], maxTokens?: number) {
    this.#briefing = briefing;
    this.#steps = steps.map(toStep);
    this.#maxTokens = maxTokens;
  }

  /** All that came after the briefing, in the form that the constructor takes. */
  get steps(): Message[][] {
    return [this.#digest, ...this.#steps.map(({ messages }) => messages)].filter((step) => step.length > 0);
  }

  get messages(): Message[] {
    return [...this.#briefing, ...this.#digest, ...this.#steps.flatMap((step) => step.messages)];
  }

  get #size(): number {
    return this.#steps.reduce((sum, { size }) => sum + size, 0);
  }

  /** In characters. */
  get #room(): number {
    const tokens = this.#maxTokens ?? (this.window ? DEFAULT_TOKENS.knownWindow : DEFAULT_TOKENS.unknownWindow);
    const inWindow = (this.window ?? Infinity) * WINDOW_SHARE * CHARACTERS_PER_TOKEN - sizeOf(this.#briefing);
    return Math.max(MIN_ROOM, Math.min(tokens * CHARACTERS_PER_TOKEN, inWindow, this.#roomAfterOverflow));
  }

  /** Adds a reply with its answers. Returns how many old steps were cleared, which the model is warned of first. */
  add(messages: Message[]): number {
    const step = toStep(messages);
    this.#steps.push(step);
    if (this.#warned) return this.#size > this.#room ? this.#clearDownTo(this.#room * KEPT_SHARE) : 0;
    if (this.#size + step.size > this.#room) {
      messages.at(-1)!.content += `\n${CLEARING_SOON}`;
      this.#warned = true;
    }
    return 0;
  }

  /** After an overflow. Returns how many steps were cleared or shortened: 0 when nothing is left to give up. */
  shrink(): number {
    this.#roomAfterOverflow = this.#size * 0.8;
    return this.#clearDownTo(this.#size * KEPT_SHARE_AFTER_OVERFLOW) || this.#shortenLatest();
  }

  #clearDownTo(size: number): number {
    const cleared: Step[] = [];
    while (this.#size > size && this.#steps.length > 1) cleared.push(this.#steps.shift()!);
    if (cleared.length === 0) return 0;
    const notes = [...this.#notes, ...cleared.flatMap(({ messages }) => notesOn(messages))];
    this.#notes = notesWithin(notes, this.#room * NOTES_SHARE);
    const guidance = [...this.#digest, ...cleared.flatMap(({ messages }) => messages)].filter(
      ({ role, content }) => role === 'user' && content.startsWith(GUIDANCE_LABEL),
    );
    this.#digest = [{ role: 'user', content: digestOf(this.#notes) }, ...guidance];
    this.#warned = false;
    return cleared.length;
  }

  #shortenLatest(): number {
    const long = (message: Message): boolean => message.role === 'tool' && message.content.length > MIN_RESULT_LENGTH;
    const [latest] = this.#steps;
    if (!latest?.messages.some(long)) return 0;
    const shorter = latest.messages.map((message) =>
      long(message) ? { ...message, content: clip(message.content, message.content.length / 3) } : message,
    );
    this.#steps = [toStep(shorter)];
    return 1;
  }
}
