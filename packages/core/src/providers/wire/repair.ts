import { createHash } from 'node:crypto';
import type { AssistantMessage } from '../../models/model.js';
import { clip } from '../../text.js';
import { isRecord } from '../../tools/strict-schema.js';
import { parseJson } from './json.js';
import type { Echo, Spoken } from './wire.js';

export const PORTABLE_ID = /^[\w-]{1,40}$/;

/** Some providers refuse half a surrogate pair. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

export function echoFor(author: string, message: AssistantMessage | undefined): Echo | undefined {
  const echo = message?.echo;
  return isRecord(echo) && echo.author === author ? (echo as unknown as Echo) : undefined;
}

/** A provider gets its own ids back as they were. Those of others are put in a form that all accept. */
export function replayedId(id: string, echo: Echo | undefined): string {
  return echo || PORTABLE_ID.test(id) ? id : `call_${createHash('sha256').update(id).digest('hex').slice(0, 24)}`;
}

function replayedArguments(text: string): string {
  if (isRecord(parseJson(text))) return wellFormed(text);
  return JSON.stringify(text.trim() ? { malformed_arguments: wellFormed(clip(text, 500)) } : {});
}

/** A model's own mistakes, sent back as they are, would make every later request a 400. */
export function repair(message: AssistantMessage, echo: Echo | undefined): Spoken {
  const calls = message.toolCalls.map((call) => ({
    id: replayedId(call.id, echo),
    name: call.name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed',
    arguments: replayedArguments(call.arguments),
  }));
  const blank = calls.length > 0 ? '' : '(no reply)';
  return { content: message.content.trim() ? wellFormed(message.content) : blank, calls, echo };
}
