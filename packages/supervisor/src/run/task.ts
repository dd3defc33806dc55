import { type Image, type Message, SetupError, isRecord } from '@signoff/core';
import type { StartEntry } from '../rules/index.js';

export type TaskPart =
  | { type: 'text'; text: string }
  /** `image` is bytes, base64 or a `data:` URL, which brings its own media type. */
  | { type: 'image'; image: Uint8Array | string; mediaType?: string };

export interface TaskMessage {
  role: 'user' | 'assistant';
  content: string | readonly TaskPart[];
}

/** Text, or a conversation that ends with the user's request. */
export type TaskInput = string | readonly TaskMessage[];

const MAX_TEXT_LENGTH = 200_000;
const MAX_IMAGE_MEGABYTES = 20;
const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

export function checkText(what: 'task' | 'message' | 'conversation', text: string): void {
  if (typeof text !== 'string' || !text.trim()) {
    throw new SetupError(`The ${what} is empty. Say what the team should do.`);
  }
  if (text.length > MAX_TEXT_LENGTH) {
    throw new SetupError(
      `The ${what} has ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}. Put long material in a file, and name the file.`,
    );
  }
}

function imageOf({ image, mediaType }: TaskPart & { type: 'image' }): Image {
  const text = image instanceof Uint8Array ? Buffer.from(image).toString('base64') : String(image);
  const [prefix = '', type = mediaType] = /^data:([\w/+.-]+);base64,/.exec(text) ?? [];
  const data = text.slice(prefix.length);
  if (!data || /[^A-Za-z\d+/=]/.test(data)) {
    throw new SetupError('An image is given as bytes, base64 or a data: URL. Read a file or fetch an address first.');
  }
  if (type && IMAGE_TYPES.includes(type)) return { mediaType: type, data };
  throw new SetupError(`An image needs a mediaType, which is one of ${IMAGE_TYPES.join(', ')}.`);
}

function messageOf(given: TaskMessage, index: number): Message {
  const { role, content } = isRecord(given) ? given : ({} as Partial<TaskMessage>);
  if (role !== 'user' && role !== 'assistant') {
    throw new SetupError(
      `Message ${index + 1} needs the role 'user' or 'assistant'. A system prompt goes in an agent's instructions.`,
    );
  }
  const parts: readonly TaskPart[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content!;
  const fits = (part: TaskPart): boolean =>
    (part?.type === 'text' && typeof part.text === 'string') || (part?.type === 'image' && role === 'user');
  if (!Array.isArray(parts as unknown) || !parts.every(fits)) {
    throw new SetupError(
      `The content of message ${index + 1} must be text, or a list of { type: 'text', text } and, from the user, { type: 'image', image, mediaType }.`,
    );
  }
  const text = parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n');
  if (role === 'assistant') return { role, content: text.trim() ? text : '(no text)', toolCalls: [] };
  const images = parts.filter((part) => part.type === 'image').map(imageOf);
  return images.length > 0
    ? { role, content: text.trim() ? text : '(see the image)', images }
    : { role, content: text };
}

function checkImageSize(messages: readonly Message[]): void {
  const images = messages.flatMap((message) => (message.role === 'user' && message.images) || []);
  const bytes = images.reduce((sum, { data }) => sum + Buffer.byteLength(data, 'base64'), 0);
  if (bytes <= MAX_IMAGE_MEGABYTES * 1e6) return;
  throw new SetupError(
    `The images are over the limit of ${MAX_IMAGE_MEGABYTES} MB in all. Send fewer or smaller ones.`,
  );
}

/** Checks what the caller gave, and returns it as the journal keeps it. */
export function parseTask(
  input: TaskInput,
  redact: (text: string) => string,
): Pick<StartEntry, 'task' | 'images' | 'conversation'> {
  const given: TaskInput = typeof input === 'string' ? [{ role: 'user', content: input }] : input;
  if (!Array.isArray(given as unknown)) {
    throw new SetupError("The task is empty, or is not text or a list such as [{ role: 'user', content: '...' }].");
  }
  const messages = given.map(messageOf);
  const last = messages.at(-1);
  if (last?.role !== 'user')
    throw new SetupError("The messages must end with the user's. Say what the team should do.");
  checkText('task', last.content);
  checkText('conversation', messages.map(({ content }) => content).join(''));
  checkImageSize(messages);
  const conversation = messages.slice(0, -1).map((message) => ({ ...message, content: redact(message.content) }));
  return {
    task: redact(last.content),
    ...(last.images && { images: [...last.images] }),
    ...(conversation.length > 0 && { conversation }),
  };
}

/** The other way round, for a team that is given its task by an outer one. */
export function asTaskMessage(message: Message): TaskMessage {
  if (message.role === 'assistant') return { role: 'assistant', content: message.content };
  const images = (message.images ?? []).map(({ data, mediaType }): TaskPart => ({
    type: 'image',
    image: data,
    mediaType,
  }));
  return { role: 'user', content: [{ type: 'text', text: message.content }, ...images] };
}
