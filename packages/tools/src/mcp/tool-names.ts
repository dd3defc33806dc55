import { createHash } from 'node:crypto';

const MAX_NAME_LENGTH = 64;
const MAX_PREFIX_LENGTH = 24;

const safe = (text: string): string => text.replace(/[^\w-]+/g, '_');

/**
 * `server__tool`, in the characters and length that every provider accepts. No built-in tool has a double
 * underscore. A name that had to be altered ends in a hash, so that `a.b` and `a/b` stay apart in any order.
 */
export function toolName(server: string, tool: string): string {
  const prefix = safe(server)
    .replace(/^(?![A-Za-z])/, 'mcp_')
    .slice(0, MAX_PREFIX_LENGTH);
  const name = `${prefix}__${safe(tool)}`;
  if (safe(tool) === tool && name.length <= MAX_NAME_LENGTH) return name;
  const hash = createHash('sha256').update(`${server}\0${tool}`).digest('hex').slice(0, 6);
  return `${name.slice(0, MAX_NAME_LENGTH - hash.length - 1)}_${hash}`;
}
