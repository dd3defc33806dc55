import type { ModelRequest } from '../../models/model.js';
import type { Row } from '../registry/row.js';
import type { Features } from '../wire/wire.js';
import type { CallFormat } from './call-format.js';
import { jsonFormat, taggedFormat } from './json-formats.js';
import { plainFormat } from './plain-format.js';

/** Undefined when the server's own tool calls are used. */
export function callFormatFor({ tools }: Features, row: Row): CallFormat | undefined {
  if (tools === 'native') return undefined;
  if (tools === 'text') return taggedFormat;
  return row.constraint === 'grammar' ? plainFormat : jsonFormat;
}

/** Whether the model has just answered in words where a call was needed, and is being asked again. */
export function failedToCall({ messages, needsCall }: ModelRequest): boolean {
  const lastReply = messages.findLast((message) => message.role === 'assistant');
  return needsCall === true && lastReply?.toolCalls.length === 0;
}
