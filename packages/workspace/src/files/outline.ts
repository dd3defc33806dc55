import { listLines, plural } from '@signoff/core';

interface Row {
  /** A folder's ends in a slash. */
  name: string;
  files: string[];
}

/** Lists `files`, all below `prefix`, in at most about `maxLines` lines. Folders that do not fit become one line. */
export function outline(files: readonly string[], maxLines: number, prefix = ''): string {
  const rows = childrenOf({ name: prefix, files: [...files] });
  // Breadth first, and within a level the hidden folders last.
  const queue = rows.toSorted((one, other) => Number(isHidden(one)) - Number(isHidden(other)));
  const shown = new Set(rows);
  for (const row of queue) {
    if (!row.name.endsWith('/') || (isHidden(row) && files.length > maxLines)) continue;
    const children = childrenOf(row);
    if (shown.size - 1 + children.length > maxLines) continue;
    shown.delete(row);
    for (const child of children) shown.add(child);
    queue.push(...children);
  }
  const foldersFirst = [...shown].sort(
    (one, other) => Number(other.name.endsWith('/')) - Number(one.name.endsWith('/')),
  );
  const lines = foldersFirst
    .map(({ name, files: inside }) => (name.endsWith('/') ? `${name} (${plural(inside.length, 'file')})` : name))
    .map((line) => line.replace(/\p{Cc}/gu, '?'));
  const sorted = [...lines.slice(0, maxLines).sort(), ...lines.slice(maxLines)];
  return listLines(sorted, maxLines).join('\n');
}

const isHidden = ({ name }: Row): boolean => /(^|\/)\.[^/]*\/$/.test(name);

function childrenOf(folder: Row): Row[] {
  const children = new Map<string, Row>();
  for (const file of folder.files) {
    const name = file.slice(0, file.indexOf('/', folder.name.length) + 1) || file;
    if (!children.has(name)) children.set(name, { name, files: [] });
    children.get(name)!.files.push(file);
  }
  return [...children.values()];
}
