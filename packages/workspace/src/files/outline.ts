import { listLines, plural } from '@signoff/core';
import { isSource, isTestFile, isTestSupport } from '@signoff/ecosystems';

/** What gets room first. */
const RANKS = ['code', 'tests', 'samples', 'documents'] as const;
type Rank = (typeof RANKS)[number];

const SAMPLES = /(^|\/)(\.[^/]+|docs?|examples?|samples?|fixtures|vendor|third[-_]party)\//;

interface Row {
  /** A folder's ends in a slash. */
  name: string;
  files: string[];
  /** The place in RANKS of its most important file. */
  rank: number;
  /** Set when others of the folder's files have rows of their own. */
  isRest?: true;
}

function rankOf(file: string): Rank {
  if (!isSource(file)) return 'documents';
  if (SAMPLES.test(file)) return 'samples';
  return isTestFile(file) || isTestSupport(file) ? 'tests' : 'code';
}

const isFolder = ({ name }: Row): boolean => name.endsWith('/');
const isHidden = ({ name }: Row): boolean => /(^|\/)\.[^/]*\/$/.test(name);

/** Folders come first, and then the files by rank. */
function childrenOf(folder: Pick<Row, 'name' | 'files'>): Row[] {
  const children = new Map<string, Row>();
  for (const file of folder.files) {
    const name = file.slice(0, file.indexOf('/', folder.name.length) + 1) || file;
    const row = children.get(name) ?? { name, files: [], rank: RANKS.length };
    children.set(name, row);
    row.files.push(file);
    if (row.rank > 0) row.rank = Math.min(row.rank, RANKS.indexOf(rankOf(file)));
  }
  return [...children.values()].sort(
    (one, other) => Number(isFolder(other)) - Number(isFolder(one)) || one.rank - other.rank,
  );
}

/** Opens, breadth first, the folders of one rank that fit whole. */
function openFolders(rows: Set<Row>, rank: number, maxLines: number, withHidden: boolean): void {
  // A set's iteration reaches what is added on the way.
  for (const row of rows) {
    if (!isFolder(row) || row.isRest || row.rank !== rank || (isHidden(row) && !withHidden)) continue;
    const children = childrenOf(row);
    if (rows.size - 1 + children.length > maxLines) continue;
    rows.delete(row);
    for (const child of children) rows.add(child);
  }
}

/** Gives the lines that are left to the start of a folder of code that does not fit whole. */
function openPartly(rows: Set<Row>, maxLines: number): void {
  const folder = [...rows].find((row) => isFolder(row) && RANKS[row.rank] === 'code');
  const room = maxLines - rows.size;
  if (!folder || room <= 0) return;
  const children = childrenOf(folder);
  rows.delete(folder);
  for (const child of children.slice(0, room)) rows.add(child);
  rows.add({ ...folder, files: children.slice(room).flatMap(({ files }) => files), isRest: true });
}

function lineOf(row: Row): string {
  const count = plural(row.files.length, row.isRest ? 'more file' : 'file');
  return (isFolder(row) ? `${row.name} (${count})` : row.name).replace(/\p{Cc}/gu, '?');
}

/**
 * Lists `files`, all below `prefix`, in at most about `maxLines` lines. Code gets room before tests, and tests before
 * documents. Folders that do not fit become one line.
 */
export function outline(files: readonly string[], maxLines: number, prefix = ''): string {
  const top = childrenOf({ name: prefix, files: [...files] });
  // Loose documents at the top may take only a share of the room, until the code has had its turn.
  const waiting = top.filter((row) => !isFolder(row) && RANKS[row.rank] === 'documents').slice(maxLines / 3);
  const deferred = new Set(waiting);
  const rows = new Set(top.filter((row) => !deferred.has(row)));
  for (const [rank, name] of RANKS.entries()) {
    if (name === 'documents') for (const row of waiting) rows.add(row);
    openFolders(rows, rank, maxLines, files.length <= maxLines);
    if (name === 'tests') openPartly(rows, maxLines);
  }
  const lines = [...rows].map(lineOf);
  return listLines([...lines.slice(0, maxLines).sort(), ...lines.slice(maxLines)], maxLines).join('\n');
}
