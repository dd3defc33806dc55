import { listInline } from '@signoff/core';

/** Spaces other than the plain one, and characters of no width. */
const INVISIBLE = /(?! )[\p{Zs}\p{Cf}]/gu;

const escaped = (character: string): string => `\\u${character.codePointAt(0)!.toString(16).padStart(4, '0')}`;

/** The text as it looks on a screen. */
function appearance(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\p{Cf}/gu, '');
}

/** Says how `sought` differs from a place in `text` that looks the same. Undefined if there is no such place. */
export function explainLookAlike(text: string, sought: string): string | undefined {
  const [seen, wanted] = [appearance(text), appearance(sought)];
  const at = wanted.trim() ? seen.indexOf(wanted) : -1;
  if (at < 0) return undefined;
  const first = seen.slice(0, at).split('\n').length;
  const lines = text.split('\n').slice(first - 1, first - 1 + wanted.replace(/\n$/, '').split('\n').length);
  const found = lines.join('\n');
  const hidden = [...new Set([...(found.match(INVISIBLE) ?? []), ...(sought.match(INVISIBLE) ?? [])])];
  const difference =
    hidden.length > 0
      ? `invisible characters, such as a no-break space (${listInline(hidden.map(escaped), 5)})`
      : 'the Unicode form of accented letters';
  const spelledOut = found.slice(0, 2000).replace(INVISIBLE, escaped).replace(/\p{M}/gu, escaped);
  return (
    `Line ${first} looks the same, but differs in ${difference}. With those written as escapes, the file has:\n` +
    `${spelledOut}\nSend the characters themselves, or quote only the text beside them.`
  );
}
