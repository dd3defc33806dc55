import path from 'node:path';
import { plural } from '@signoff/core';
import parseDiff from 'parse-diff';
import type { ChangedFile } from '../view/changes.js';
import { count } from '../view/figures.js';
import type { Contents, ReviewComment } from './contents.js';

export interface DiffRow {
  kind: 'hunk' | 'add' | 'del' | 'normal';
  before?: number;
  after?: number;
  /** With its leading sign. */
  text: string;
  remarks: ReviewComment[];
}

export interface AnnotatedFile extends ChangedFile {
  rows: DiffRow[];
  /** Findings in this file whose line is not among the rows. */
  elsewhere: ReviewComment[];
  cut: boolean;
}

export interface Limits {
  files: number;
  /** Characters of diff, in all and for one file. */
  total: number;
  perFile: number;
}

const MAX_ROW_LENGTH = 2000;
/** Each row has markup around it, so a short one counts as this long. */
const MIN_ROW_COST = 20;
const MAX_COMMENTS = 500;

function rowsOf(hunks: string): DiffRow[] {
  return (parseDiff(hunks)[0]?.chunks ?? []).flatMap(({ content, changes }) => [
    { kind: 'hunk' as const, text: content, remarks: [] },
    ...changes.map((change): DiffRow => {
      const row = { kind: change.type, text: change.content.replace(/\r$/, ''), remarks: [] };
      if (row.text.startsWith('\\')) return { ...row, kind: 'hunk' };
      if (change.type === 'normal') return { ...row, before: change.ln1, after: change.ln2 };
      return { ...row, [change.type === 'add' ? 'after' : 'before']: change.ln };
    }),
  ]);
}

/** The lines that fit in `room` characters, with very long ones shortened. */
function within(hunks: string, room: number): { text: string; size: number; cut: boolean } {
  const lines: string[] = [];
  let [size, at, cut] = [0, 0, false];
  while (at < hunks.length && size < room) {
    const end = hunks.indexOf('\n', at) + 1 || hunks.length + 1;
    const long = end - 1 - at > MAX_ROW_LENGTH;
    lines.push(long ? `${hunks.slice(at, at + MAX_ROW_LENGTH)} [line cut]` : hunks.slice(at, end - 1));
    size += Math.max(MIN_ROW_COST, lines.at(-1)!.length);
    cut ||= long;
    at = end;
  }
  return { text: lines.join('\n'), size, cut: cut || at < hunks.length };
}

const fileOf = (remark: ReviewComment): string => path.posix.normalize(remark.path ?? '');

/** The diff with each finding at its line, as far as the limits reach. `omitted` says what they left out. */
export function annotate(
  { changes, remarks, result }: Contents,
  limits: Limits,
): { files: AnnotatedFile[]; omitted?: string } {
  const placed = remarks.toSorted((a, b) => Number(a.earlier) - Number(b.earlier)).slice(0, MAX_COMMENTS);
  const remarked = new Set(placed.map(fileOf));
  const wanted = changes.files.toSorted((a, b) => Number(remarked.has(b.path)) - Number(remarked.has(a.path)));
  let room = limits.total;
  const files = wanted.slice(0, limits.files).map((file) => {
    const { text, size, cut } = within(file.hunks, Math.min(room, limits.perFile));
    room -= size;
    const rows = rowsOf(text);
    const elsewhere: ReviewComment[] = [];
    for (const remark of placed.filter((remark) => fileOf(remark) === file.path)) {
      const row = rows.find(({ after }) => after !== undefined && after === remark.line);
      (row?.remarks ?? elsewhere).push(remark);
    }
    return { ...file, rows, elsewhere, cut };
  });
  const short = files.filter(({ cut }) => cut).length;
  const left = changes.files.length - files.length;
  const losses = [short > 0 && `${plural(short, 'file')} cut short`, left > 0 && `${count(left)} left out`].filter(
    Boolean,
  );
  if (losses.length === 0) return { files };
  const whole = `signoff show ${result.runId} --patch prints all of it.`;
  return { files, omitted: `The diff is too large to show whole: ${losses.join(', ')}. ${whole}` };
}
