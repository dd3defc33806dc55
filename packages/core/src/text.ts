/** Cuts the middle out of a text that is longer than `limit` characters, and says so. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  // A cut may fall inside a surrogate pair, and some providers refuse the half that is left.
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(-half).replace(/^[\udc00-\udfff]/, '');
  return `${head}\n[... ${text.length - 2 * half} characters left out ...]\n${tail}`;
}

/** The start of a text as one line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  const line = text
    .trimStart()
    .slice(0, limit * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length <= limit ? line : `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Text as it is, and any other value as JSON. Databases give BigInts, for which JSON has no form. */
export function asText(value: unknown, indent?: number): string {
  if (typeof value === 'string') return value;
  return JSON.stringify(value, (_key, item: unknown) => (typeof item === 'bigint' ? String(item) : item), indent) ?? '';
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b, c and 2 more` */
export function listInline(items: readonly (string | number)[], limit: number): string {
  const shown = items.slice(0, limit).join(', ');
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** The first `limit` lines and then, if there are others, `... and 2 more`. `prefix` replaces the dots. */
export function listLines(lines: readonly string[], limit: number, prefix = '... '): string[] {
  if (lines.length <= limit) return [...lines];
  return [...lines.slice(0, limit), `${prefix}and ${lines.length - limit} more`];
}

/** A pattern that matches exactly `text`. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A code block that its content cannot close. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}
