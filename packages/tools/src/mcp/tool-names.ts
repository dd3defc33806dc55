import { createHash } from 'node:crypto';

const LONGEST = 64;
const LONGEST_PREFIX = 24;

const safe = (text: string): string => text.replace(/[^\w-]+/g, '_');

/**
 * `server__tool`, in the characters and length that every provider accepts. No built-in tool has a double
 * underscore. A name that had to be altered ends in a hash, so that `a.b` and `a/b` stay apart in any order.
 */
export function toolName(server: string, tool: string): string {
  const prefix = safe(server)
    .replace(/^(?![A-Za-z])/, 'mcp_')
    .slice(0, LONGEST_PREFIX);
  const name = `${prefix}__${safe(tool)}`;
  if (safe(tool) === tool && name.length <= LONGEST) return name;
  const hash = createHash('sha256').update(`${server}\0${tool}`).digest('hex').slice(0, 6);
  return `${name.slice(0, LONGEST - hash.length - 1)}_${hash}`;
}
