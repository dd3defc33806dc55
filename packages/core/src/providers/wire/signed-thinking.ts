import { createHash } from 'node:crypto';
import type { Message, ModelRequest } from '../../models/model.js';
import { isRecord } from '../../tools/strict-schema.js';

/**
 * Claude's thinking is valid only while the instructions, the tools and every earlier message are as they were. So an
 * echo notes a hash of those, and is left out once they have changed, as they do when old steps are cleared.
 * `contextHash` is the one for the reply to this request.
 */
export function withoutStaleThinking(request: ModelRequest): { request: ModelRequest; contextHash: string } {
  const hash = createHash('sha256').update(JSON.stringify([request.instructions, request.tools]));
  const messages = request.messages.map((message): Message => {
    const isStale = message.role === 'assistant' && !hasContext(message.echo, hash.copy().digest('hex'));
    hash.update(JSON.stringify({ ...message, echo: undefined }));
    return isStale ? { ...message, echo: undefined } : message;
  });
  return { request: { ...request, messages }, contextHash: hash.digest('hex') };
}

function hasContext(echo: unknown, contextHash: string): boolean {
  return isRecord(echo) && echo.contextHash === contextHash;
}
