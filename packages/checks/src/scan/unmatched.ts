/**
 * Pairs off the items of two lists, trying each key in turn from the strictest, and returns what is left of both.
 * Counts matter: a second copy of an old item is left over.
 */
export function unmatched<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly ((item: Item) => unknown[])[],
): { removed: Item[]; added: Item[] } {
  let removed = [...before];
  let added = [...after];
  for (const key of keys) {
    const waiting = new Map<string, Item[]>();
    for (const item of removed) {
      const id = JSON.stringify(key(item));
      const same = waiting.get(id) ?? [];
      same.push(item);
      waiting.set(id, same);
    }
    added = added.filter((item) => waiting.get(JSON.stringify(key(item)))?.pop() === undefined);
    removed = [...waiting.values()].flat();
  }
  return { removed, added };
}

/** Says where a line is by what it and its neighbours read, since its number changes with every edit above it. */
export interface Anchor {
  path: string;
  text: string;
  around: string;
}

export function anchorAt(path: string, lines: readonly string[], index: number): Anchor {
  const at = (offset: number): string => lines[index + offset]?.trim().slice(0, 500) ?? '';
  return { path, text: at(0), around: `${at(-1)}\n${at(1)}` };
}

/** The same line where it was, elsewhere in its file, or moved to another file. */
export const SAME_LINE: ((anchor: Anchor) => unknown[])[] = [
  ({ path, text, around }) => [path, text, around],
  ({ path, text }) => [path, text],
  ({ text }) => [text],
];
