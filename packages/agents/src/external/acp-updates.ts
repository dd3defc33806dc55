import type { ContentChunk, SessionUpdate, ToolCallContent, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { isRecord } from '@signoff/core';
import type { ExternalCall, ExternalTurn } from './external-turn.js';

function asCall({ toolCallId, kind, title, rawInput, locations }: ToolCallUpdate): ExternalCall {
  // A view shows a call by its first few arguments.
  const input = { path: locations?.[0]?.path, ...(isRecord(rawInput) ? rawInput : { input: rawInput }), title };
  return { id: toolCallId, tool: kind ?? 'tool', input };
}

function contentText(item: ToolCallContent): string {
  if (item.type === 'diff') return `${item.path}:\n${item.newText}`;
  return item.type === 'content' && item.content.type === 'text' ? item.content.text : '';
}

function resultText({ content, rawOutput }: ToolCallUpdate): string {
  const shown = (content ?? []).map(contentText).join('\n').trim();
  return shown || (typeof rawOutput === 'string' ? rawOutput : JSON.stringify(rawOutput)) || '(no output)';
}

/** Turns the updates of one prompt into events, and keeps the agent's last words. */
export class AcpUpdates {
  readonly #turn: ExternalTurn;
  /** The calls that are under way. An update holds only the fields that have changed. */
  readonly #calls = new Map<string, ToolCallUpdate>();
  readonly #messages: { id: ContentChunk['messageId']; text: string }[] = [];
  #isSpeaking = false;

  constructor(turn: ExternalTurn) {
    this.#turn = turn;
  }

  /** Where messages have ids, one without is a notice of the program's own, such as a warning. */
  get summary(): string {
    const said = this.#messages.filter(({ text }) => text.trim());
    return (said.findLast(({ id }) => id) ?? said.at(-1))?.text ?? '';
  }

  add(update: SessionUpdate): void {
    if (update.sessionUpdate === 'agent_message_chunk') this.#addText(update);
    else if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') this.#addCall(update);
  }

  /** All that a person needs to judge a call. */
  describe(update: ToolCallUpdate): string {
    const { title, rawInput, content, toolCallId } = this.#merged(update);
    const input = rawInput === undefined ? content?.map(contentText).join('\n') : JSON.stringify(rawInput, null, 2);
    return [title ?? toolCallId, input].filter(Boolean).join('\n');
  }

  /** Calls that the agent never closed are shown too. */
  end(): void {
    for (const call of this.#calls.values()) this.#turn.endCall(asCall(call), false, 'The turn ended with no result.');
    this.#calls.clear();
  }

  #merged(update: ToolCallUpdate): ToolCallUpdate {
    const given = Object.entries(update).filter(([, value]) => value != null);
    return { ...this.#calls.get(update.toolCallId), ...(Object.fromEntries(given) as ToolCallUpdate) };
  }

  #addText({ content, messageId: id }: ContentChunk): void {
    if (content.type !== 'text') return;
    const last = this.#messages.at(-1);
    const continues = last !== undefined && this.#isSpeaking && last.id === id;
    if (continues) last.text += content.text;
    else this.#messages.push({ id, text: content.text });
    this.#turn.say(this.#isSpeaking && !continues ? `\n${content.text}` : content.text);
    this.#isSpeaking = true;
  }

  #addCall(update: ToolCallUpdate): void {
    const call = this.#merged(update);
    if (!this.#calls.has(call.toolCallId)) {
      this.#isSpeaking = false;
      this.#turn.beginCall(asCall(call));
    }
    this.#calls.set(call.toolCallId, call);
    if (call.status !== 'completed' && call.status !== 'failed') return;
    this.#calls.delete(call.toolCallId);
    this.#turn.endCall(asCall(call), call.status === 'completed', resultText(call));
  }
}
