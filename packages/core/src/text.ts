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

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
