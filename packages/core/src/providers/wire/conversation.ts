// What every wire does to a request before it gives it a shape of its own.
import { createHash } from 'node:crypto';
import type { AssistantMessage, Image, Message, ModelRequest, ToolCall, ToolSpec } from '../../models/model.js';
import { clip } from '../../text.js';
import { isRecord } from '../../tools/strict-schema.js';
import { parseJson } from './json.js';
import type { Echo, Target } from './wire.js';

export const PORTABLE_ID = /^[\w-]{1,40}$/;

export interface PortableReply extends AssistantMessage {
  /** Present only if the model that is being called wrote the message. */
  echo?: Echo;
}

export type PortableMessage = Exclude<Message, AssistantMessage> | PortableReply;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

function ownEcho({ echo }: AssistantMessage, origin: string): Echo | undefined {
  return isRecord(echo) && echo.origin === origin ? (echo as unknown as Echo) : undefined;
}

/** A provider gets its own ids back as they were. Those of others are put in a form that it accepts. */
function portableId(id: string, echo: Echo | undefined, { mistralTemplate }: Target): string {
  const isAccepted = mistralTemplate ? /^[A-Za-z\d]{9}$/.test(id) : echo || PORTABLE_ID.test(id);
  return isAccepted ? id : sha256(id).slice(0, 9);
}

function portableArguments(text: string): string {
  if (isRecord(parseJson(text))) return text.toWellFormed();
  return JSON.stringify(text.trim() ? { malformed_arguments: clip(text, 500).toWellFormed() } : {});
}

/** A model's own mistakes, sent back as they are, would make every later request a 400. */
function portableReply(message: AssistantMessage, echo: Echo | undefined, target: Target): PortableReply {
  const toolCalls = message.toolCalls.map((call): ToolCall => ({
    id: portableId(call.id, echo, target),
    name: call.name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed',
    arguments: portableArguments(call.arguments),
  }));
  const blank = toolCalls.length > 0 ? '' : '(no reply)';
  const content = message.content.trim() ? message.content.toWellFormed() : blank;
  return { role: 'assistant', content, toolCalls, echo };
}

function portableContent(
  { content, images = [] }: Exclude<Message, AssistantMessage>,
  target: Target,
): { content: string; images: readonly Image[] } {
  const text = content.trim() ? content.toWellFormed() : '(empty)';
  if (target.images || images.length === 0) return { content: text, images };
  return { content: `${text}\n[An image was left out: this model does not take it.]`, images: [] };
}

/** The messages in a form that any provider takes: no empty text, no half of a surrogate pair, no foreign echo. */
export function portableMessages(messages: readonly Message[], target: Target): PortableMessage[] {
  const portable: PortableMessage[] = [];
  let echo: Echo | undefined;
  for (const message of messages) {
    if (message.role === 'assistant') {
      echo = ownEcho(message, target.origin);
      portable.push(portableReply(message, echo, target));
      continue;
    }
    const { content, images } = portableContent(message, target);
    const previous = portable.at(-1);
    if (message.role === 'tool') {
      portable.push({ role: 'tool', callId: portableId(message.callId, echo, target), content, images });
    } else if (previous?.role === 'user') {
      // Many chat templates insist that roles alternate.
      previous.content += `\n\n${content}`;
      previous.images = [...(previous.images ?? []), ...images];
    } else {
      portable.push({ role: 'user', content, images });
    }
  }
  return portable;
}

export function dataUrl({ mediaType, data }: Image): string {
  return `data:${mediaType};base64,${data}`;
}

/** The same for all of one agent's requests about one task, so that they reach the machine that has them cached. */
export function cacheKey({ instructions, messages }: ModelRequest): string {
  return sha256(instructions + messages[0]?.content).slice(0, 32);
}

export interface ToolOffer {
  /** Undefined when there are none: an empty list is refused. */
  tools?: readonly ToolSpec[];
  /** The tool to force by name. */
  named?: string;
  /** Whether to force a call without naming the tool. */
  required?: boolean;
}

/** The tools to send, and the strongest way of forcing one that the server accepts. */
export function toolOffer({ tools, forceTool, severalCalls }: ModelRequest, target: Target): ToolOffer {
  if (tools.length === 0) return {};
  const forced = tools.find(({ name }) => name === forceTool);
  if (!forced || target.forceTool === 'none') return { tools };
  // Forcing by name gets exactly one call. "required" cannot name a tool, so the others are not offered.
  if (target.forceTool === 'required' || severalCalls) return { tools: [forced], required: true };
  return { tools, named: forced.name };
}
